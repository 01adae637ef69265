//! Grids that the reductions do not settle, on which the bounds and the provers do the work.
//!
//! A line of `regular.tsv` is the value of the usual linear relaxation, the optimum, and the grid's
//! link. HiGHS found both numbers.

use super::{assert_honest, rules_without, seeded, solve_with, with_locks};
use crate::Solver;
use crate::aim::rules::Rules;
use gamsi_cases::Recipe;
use gamsi_grid::{CameraType, Document, Grid};
use gamsi_search::Search;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

fn regular() -> impl Iterator<Item = (f64, u32, Grid)> {
    include_str!("regular.tsv").lines().map(|line| {
        let [relaxed, optimum, link] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let (grid, _) = Document::from_link(link).unwrap().into_parts();
        (relaxed.parse().unwrap(), optimum.parse().unwrap(), grid)
    })
}

/// The bound of a part that is never branched on.
fn root_bound(grid: &Grid, cuts: bool) -> u32 {
    let plain = Rules { dynamic: false, local_search: false, small_part: 0, ..Rules::ALL };
    let rules = Rules { cuts, max_depth: 0, ..plain };
    Solver::with_rules(grid.clone(), &[], rules).unwrap().finish().lower_bound
}

fn tangled() -> impl Strategy<Value = Grid> {
    one_way(vec![0, 4, 10])
}

/// Mostly one-way cameras, which pair off and so make odd cycles.
pub fn one_way(wall_percents: Vec<u32>) -> impl Strategy<Value = Grid> {
    let mixes = prop::sample::select(vec![&[1][..], &[1], &[1, 1, 1, 1, 1, 2, 3, 4]]);
    (12..=22usize, prop::sample::select(wall_percents), mixes, any::<u64>()).prop_map(
        |(side, wall_percent, mix, seed)| {
            let types: Vec<_> = mix.iter().filter_map(|&it| CameraType::from_cell(it)).collect();
            let cameras = side * 3 / 2 + side * side * wall_percent as usize / 100;
            Recipe { rows: side, cols: side, wall_percent, cameras, types: &types }
                .grid(seed)
                .unwrap()
        },
    )
}

#[test]
fn tuning_reaches_the_linear_relaxation() {
    for (relaxed, optimum, grid) in regular() {
        let bound = root_bound(&grid, false);
        assert!(relaxed - 0.5 <= bound.into() && bound <= optimum, "{bound} for {relaxed}");
    }
}

#[test]
fn regular_layouts_are_proved_with_little_work() {
    for (_, optimum, grid) in regular() {
        let mut solver = Solver::new(grid.clone(), &[]).unwrap();
        assert!(solver.step(500_000), "no proof of {optimum}");
        let solution = solver.outcome();
        assert_eq!((solution.blind, solution.lower_bound), (optimum, optimum));
        assert_honest(&grid, &[], &solution);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_prover_alone_finds_the_same_optimum((grid, locks) in with_locks(tangled()), bits in 0..128u8) {
        let by_prices = solve_with(&grid, &locks, Rules { cuts: false, dynamic: false, ..Rules::ALL });
        let by_cuts = solve_with(&grid, &locks, Rules { prices: false, dynamic: false, ..rules_without(bits) });
        prop_assert_eq!((by_cuts.blind, by_cuts.lower_bound), (by_prices.blind, by_prices.blind));
        assert_honest(&grid, &locks, &by_cuts);
    }
}

#[test]
fn the_tangled_grids_include_ones_where_cuts_raise_the_bound() {
    let mut runner = TestRunner::new(seeded(0));
    let samples = (0..100).map(|_| tangled().new_tree(&mut runner).unwrap().current());
    let raised = samples.filter(|grid| root_bound(grid, true) > root_bound(grid, false)).count();
    assert!(raised >= 10, "only {raised}");
}
