//! What happens at the solver's own limits, and at the largest grids.

use super::{assert_honest, grids, seeded, solve_with, stack};
use crate::aim::rules::Rules;
use crate::{Solver, solve};
use gamsi_cases::Recipe;
use gamsi_grid::{CameraType, Grid, MAX_CELLS, MAX_SIDE, WALL};
use gamsi_search::Search;
use proptest::prelude::*;

fn hall(rows: usize, cols: usize, cameras: usize, types: &[u8], seed: u64) -> Grid {
    let types: Vec<_> = types.iter().filter_map(|&cell| CameraType::from_cell(cell)).collect();
    Recipe { rows, cols, wall_percent: 0, cameras, types: &types }.grid(seed).unwrap()
}

#[test]
fn a_search_that_is_past_proving_ends_unproved() {
    let grid = hall(40, 40, 60, &[1], 1);
    let optimum = solve(&grid, &[]).unwrap().blind;
    let solution =
        solve_with(&grid, &[], Rules { max_depth: 1, dynamic: false, small_part: 0, ..Rules::ALL });
    assert!(solution.lower_bound < optimum && optimum <= solution.blind, "{solution:?}");
    assert_honest(&grid, &[], &solution);
}

/// Tests are built with overflow checks.
#[test]
fn the_largest_grids_overflow_nothing() {
    let short = MAX_CELLS / MAX_SIDE;
    // The longest runs with the highest prices, and then with the most cameras.
    for grid in [hall(short, MAX_SIDE, 700, &[1], 1), hall(MAX_SIDE, short, 1_000_000, &[1, 2], 1)]
    {
        let mut solver = Solver::new(grid, &[]).unwrap();
        solver.step(600_000);
        let progress = solver.progress().expect("there is an answer by now");
        assert_eq!(solver.outcome().blind, progress.best());
    }
}

#[test]
fn a_part_that_waits_for_the_tables_of_another_is_aimed_as_if_alone() {
    // Diagonals among rooms, whose tables take many turns and 40 MB.
    let (side, bay, pitch) = (98, 7, 11);
    let cell = |at: usize| {
        let (row, col) = (at / side, at % side);
        let in_bay = [row % bay, col % bay];
        let is_wall = in_bay.contains(&(bay - 1)) && !in_bay.contains(&1);
        if is_wall { WALL } else { ((row + col) % pitch == 0).into() }
    };
    let floor = Grid::new(side, side, (0..side * side).map(cell).collect()).unwrap();
    let alone = solve(&floor, &[]).unwrap();
    let both = solve(&stack(&floor, &floor), &[]).unwrap();
    assert_eq!((both.blind, both.lower_bound), (2 * alone.blind, 2 * alone.blind));
    assert_eq!(both.facings, alone.facings.repeat(2));
}

#[test]
fn passing_over_a_crowded_run_keeps_the_optimum() {
    for seed in 0..20 {
        let grid = hall(4, 150, 160, &[1, 1, 1, 2], seed);
        let in_row = |row| grid.cameras().filter(|camera| camera.row == row).count() as u32;
        assert!((0..4).any(|row| in_row(row) > Rules::ALL.crowd));
        let thorough = solve_with(&grid, &[], Rules { crowd: u32::MAX, ..Rules::ALL });
        assert_eq!(solve(&grid, &[]).unwrap().blind, thorough.blind);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_optimum_does_not_depend_on_what_counts_as_a_crowd(grid in grids(4..=16, 8..=30), crowd in 0..4u32) {
        let solution = solve_with(&grid, &[], Rules { crowd, ..Rules::ALL });
        prop_assert_eq!(solution.lower_bound, solve(&grid, &[]).unwrap().blind);
        assert_honest(&grid, &[], &solution);
    }
}
