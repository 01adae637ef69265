//! The solver against the textbook methods, with each short cut on and off.

mod blend;
mod dynamic;
mod hard;
mod limits;

use crate::aim::model::{Aims, Index, Part, build};
use crate::aim::reduce::{Reduction, split};
use crate::aim::rules::Rules;
use crate::{Solution, Solver, solve};
use gamsi_cases::{Recipe, mirror, turn};
use gamsi_grid::{CameraType, Grid, Lock, WALL};
use gamsi_search::{Meter, Progress, Search};
use gamsi_textbook::{backtracking, count_blind, counter, coverage, greedy};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use std::ops::RangeInclusive;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(15683),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Weighted toward type 1 and few walls, which the reductions leave the most of.
pub fn grids(
    sides: RangeInclusive<usize>,
    cameras: RangeInclusive<usize>,
) -> impl Strategy<Value = Grid> {
    let mixes =
        vec![&[1][..], &[1], &[1, 2], &[2], &[3], &[1, 3, 4], &[1, 1, 1, 4], &[1, 2, 3, 4, 5]];
    let walls = prop::sample::select(vec![0, 0, 3, 10, 25]);
    (sides.clone(), sides, walls, cameras, prop::sample::select(mixes), any::<u64>()).prop_map(
        |(rows, cols, wall_percent, cameras, mix, seed)| {
            let types: Vec<_> =
                mix.iter().filter_map(|&cell| CameraType::from_cell(cell)).collect();
            Recipe { rows, cols, wall_percent, cameras, types: &types }.grid(seed).unwrap()
        },
    )
}

/// Half of the grids have about a quarter of their cameras locked.
pub fn with_locks(grids: impl Strategy<Value = Grid>) -> impl Strategy<Value = (Grid, Vec<Lock>)> {
    (grids, any::<bool>(), any::<u64>()).prop_map(|(grid, locked, seed)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let locks = grid.cameras().filter_map(|camera| {
            let facing = *rng.choice(camera.kind.facings())?;
            (locked && rng.u8(..4) == 0).then_some(Lock {
                row: camera.row,
                col: camera.col,
                facing,
            })
        });
        let locks = locks.collect();
        (grid, locks)
    })
}

/// Each bit turns one short cut off. The last forces the bound to run on the smallest parts.
fn rules_without(bits: u8) -> Rules {
    let on = |bit: u8| bits & 1 << bit == 0;
    let small_part = if on(6) { Rules::ALL.small_part } else { 0 };
    Rules {
        sides: on(0),
        axes: on(1),
        ends: on(2),
        margins: on(3),
        local_search: on(4),
        cycles: on(5),
        small_part,
        ..Rules::ALL
    }
}

fn solve_with(grid: &Grid, locks: &[Lock], rules: Rules) -> Solution {
    let mut solver = Solver::with_rules(grid.clone(), locks, rules).unwrap();
    assert!(solver.step(60_000_000), "no proof with {rules:?}");
    solver.outcome()
}

/// The largest that the reductions leave of a grid.
async fn largest_part(grid: &Grid, locks: &[Lock], meter: &Meter) -> Option<Part> {
    let mut aims = Aims::new(grid, locks, meter).await;
    let (whole, _) = build(grid, &aims.layout, &mut aims.cameras, meter).await;
    let index = Index::new(&whole, meter).await;
    let parts = split(&Reduction::run(&whole, &index, Rules::ALL, &[], meter).await, meter).await;
    parts.into_iter().max_by_key(|part| part.cameras.len())
}

/// Checks all but the bound, with the textbook's own rays.
pub fn assert_honest(grid: &Grid, locks: &[Lock], solution: &Solution) {
    assert_eq!(solution.facings.len(), grid.cameras().count());
    for (camera, facing) in grid.cameras().zip(&solution.facings) {
        assert!(camera.kind.facings().contains(facing));
        let lock = locks.iter().find(|lock| (lock.row, lock.col) == (camera.row, camera.col));
        assert!(lock.is_none_or(|lock| lock.facing == *facing));
    }
    assert_eq!(solution.blind, count_blind(grid, &solution.facings));
    assert_eq!(solution.coverage, coverage(grid, &solution.facings));
}

/// Two grids of one width, with a row of walls between them.
fn stack(top: &Grid, bottom: &Grid) -> Grid {
    let cells = [top.cells(), &vec![WALL; top.cols()], bottom.cells()].concat();
    Grid::new(top.rows() + 1 + bottom.rows(), top.cols(), cells).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_the_counter(grid in grids(1..=8, 0..=6)) {
        prop_assert_eq!(solve(&grid, &[]).unwrap().blind, counter(&grid).blind);
    }

    #[test]
    fn agrees_with_backtracking_under_every_set_of_rules((grid, locks) in with_locks(grids(1..=11, 0..=8))) {
        let optimum = backtracking(&grid, &locks).blind;
        for bits in 0..128 {
            let solution = solve_with(&grid, &locks, rules_without(bits));
            prop_assert_eq!((solution.blind, solution.lower_bound), (optimum, optimum), "{:?}", rules_without(bits));
            assert_honest(&grid, &locks, &solution);
        }
    }

    #[test]
    fn the_rules_agree_past_the_reach_of_backtracking((grid, locks) in with_locks(grids(10..=24, 12..=36)), bits in 1..128u8) {
        let solution = solve_with(&grid, &locks, rules_without(bits));
        prop_assert_eq!(solution.blind, solve(&grid, &locks).unwrap().blind);
        assert_honest(&grid, &locks, &solution);
    }

    #[test]
    fn mirroring_or_turning_keeps_the_optimum(grid in grids(1..=30, 0..=50)) {
        let [plain, mirrored, turned] = [&grid, &mirror(&grid), &turn(&grid)].map(|grid| solve(grid, &[]).unwrap().blind);
        prop_assert_eq!((mirrored, turned), (plain, plain));
    }

    #[test]
    fn a_room_is_aimed_the_same_whatever_is_next_door(room in grids(24..=24, 5..=45), other in grids(24..=24, 0..=45)) {
        let alone = solve(&room, &[]).unwrap().facings;
        prop_assert!(solve(&stack(&room, &other), &[]).unwrap().facings.starts_with(&alone));
        prop_assert!(solve(&stack(&other, &room), &[]).unwrap().facings.ends_with(&alone));
    }

    #[test]
    fn every_pause_has_an_honest_answer_and_none_changes_the_last((grid, locks) in with_locks(grids(1..=30, 0..=50))) {
        let end = solve(&grid, &locks).unwrap();
        let mut solver = Solver::new(grid.clone(), &locks).unwrap();
        let (mut blind, mut bound) = (u32::MAX, 0);
        loop {
            let now = solver.outcome();
            assert_honest(&grid, &locks, &now);
            prop_assert_eq!(solver.progress(), Some(Progress::new(now.blind, now.lower_bound)));
            prop_assert!(now.blind <= blind && (bound..=end.blind).contains(&now.lower_bound));
            (blind, bound) = (now.blind, now.lower_bound);
            if solver.step(1) {
                break;
            }
        }
        prop_assert_eq!(solver.outcome(), end);
    }
}

#[test]
fn the_generated_grids_include_ones_that_fool_greedy() {
    let mut runner = TestRunner::new(seeded(0));
    let samples = (0..300).map(|_| grids(1..=11, 0..=8).new_tree(&mut runner).unwrap().current());
    let fooled =
        samples.filter(|grid| greedy(grid).blind > solve(grid, &[]).unwrap().blind).count();
    assert!(fooled >= 30, "only {fooled}");
}

#[test]
fn coverage_stops_counting_at_255() {
    let mut cells = vec![5; 600];
    cells[300] = 0;
    assert_eq!(solve(&Grid::new(1, 600, cells).unwrap(), &[]).unwrap().coverage[300], 255);
}
