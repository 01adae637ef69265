//! Tables and drafts, each called on a part by itself and checked against the tree.

use super::hard::one_way;
use super::{grids, largest_part, seeded, with_locks};
use crate::aim::bound::{Tuning, round_up};
use crate::aim::drafts::{Route, pass};
use crate::aim::exact::{Node, Tree};
use crate::aim::local::{Start, Trial};
use crate::aim::model::{Index, ONE, Part};
use crate::aim::rules::Rules;
use crate::aim::tables::Tables;
use gamsi_grid::{Grid, Lock, WALL};
use gamsi_search::{Meter, at_once};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use std::cell::Cell;

/// A part with tuned prices.
struct Problem {
    part: Part,
    index: Index,
    bound: u32,
    optimum: u32,
}

impl Problem {
    async fn new(grid: &Grid, locks: &[Lock], meter: &Meter) -> Option<Self> {
        let mut part = largest_part(grid, locks, meter).await?;
        let (mut tuning, mut bound) = (Tuning::fresh(&part), 0);
        while !tuning.is_cold() {
            bound = tuning.improve(&mut part, meter).await;
        }
        let root = Node { part: part.clone(), bound, cuts: None };
        let best = Tree::new(Rules::ALL, meter).solve(root, u32::MAX).await.ok().flatten().unwrap();
        let index = Index::new(&part, meter).await;
        Some(Self { part, index, bound: round_up(bound), optimum: best.blind })
    }

    async fn recount(&self, answer: Option<Start>, meter: &Meter) -> Option<u32> {
        Some(Trial::new(&self.part, &self.index, answer?, meter).await.blind)
    }
}

/// Diagonals of type 1 in an L-shaped hall or among rooms, with a few cells changed at random.
fn patterned(rooms: bool) -> impl Strategy<Value = Grid> {
    let flaws = prop::collection::vec((any::<prop::sample::Index>(), 0..=WALL), 0..4);
    (12..=20usize, 12..=20usize, 5..=12usize, 4..=7usize, any::<bool>(), flaws).prop_map(
        move |(rows, cols, pitch, bay, is_cross, flaws)| {
            let cell = |at: usize| {
                let (row, col) = (at / cols, at % cols);
                let in_bay = [row % bay, col % bay];
                let is_wall = match rooms {
                    true => in_bay.contains(&(bay - 1)) && !in_bay.contains(&1),
                    false => 2 * row < rows && 2 * col >= cols,
                };
                let is_camera = match is_cross && !rooms {
                    true => row == col || row + col + 1 == cols,
                    false => (row + col) % pitch == 0,
                };
                if is_wall { WALL } else { is_camera.into() }
            };
            let mut cells: Vec<_> = (0..rows * cols).map(cell).collect();
            flaws.iter().for_each(|(at, cell)| *at.get_mut(&mut cells) = *cell);
            Grid::new(rows, cols, cells).unwrap()
        },
    )
}

fn halls() -> impl Strategy<Value = (Grid, Vec<Lock>)> {
    with_locks(prop_oneof![3 => patterned(false), 1 => grids(8..=14, 8..=16)])
}

fn rooms() -> impl Strategy<Value = (Grid, Vec<Lock>)> {
    with_locks(prop_oneof![2 => patterned(true), 1 => one_way(vec![15, 20])])
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn drafts_find_the_optimum_and_a_narrow_pass_claims_no_more((grid, locks) in halls()) {
        at_once(async |meter| {
            let Some(problem) = Problem::new(&grid, &locks, meter).await else { return };
            let Problem { part, index, optimum, .. } = &problem;
            let route = Route::new(part, index, meter).await.unwrap();
            let search = async |most, cutoff| {
                let found = pass(part, index, &route, most, &Cell::new(cutoff), meter).await.unwrap();
                (found.bound, problem.recount(found.answer, meter).await)
            };
            assert_eq!(search(usize::MAX, optimum + 2).await, (*optimum, Some(*optimum)));
            assert_eq!(search(usize::MAX, *optimum).await, (*optimum, None));
            for most in [1, 5] {
                let (bound, blind) = search(most, u32::MAX).await;
                assert!(bound <= *optimum && blind >= Some(*optimum));
            }
        });
    }

    #[test]
    fn tables_find_the_optimum_and_a_guess_keeps_to_its_cutoff((grid, locks) in rooms()) {
        at_once(async |meter| {
            let Some(problem) = Problem::new(&grid, &locks, meter).await else { return };
            let Problem { part, index, optimum, .. } = &problem;
            let tables = Tables::new(part, index, meter).await.ok().unwrap();
            for (cutoff, expected) in [(optimum + 2, Some(*optimum)), (*optimum, None)] {
                let answer = tables.solve(cutoff, meter).await.ok().unwrap();
                assert_eq!(problem.recount(answer, meter).await, expected);
            }
            let guess = tables.guess(optimum + 3, ONE.into(), meter).await.ok().unwrap();
            assert!(problem.recount(guess, meter).await.is_none_or(|blind| blind < optimum + 3));
        });
    }
}

#[test]
fn the_generated_grids_include_ones_that_prices_do_not_prove() {
    for strategy in [halls().boxed(), rooms().boxed()] {
        let mut runner = TestRunner::new(seeded(0));
        let samples = (0..200).map(|_| strategy.new_tree(&mut runner).unwrap().current());
        let problems = samples.filter_map(|(grid, locks)| {
            at_once(async |meter| Problem::new(&grid, &locks, meter).await)
        });
        let unproved = problems.filter(|problem| problem.bound < problem.optimum).count();
        assert!(unproved >= 10, "only {unproved}");
    }
}
