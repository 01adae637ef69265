//! The judge's grids are what their kinds promise.

use gamsi_cases::{Case, Kind, Oracle, SUITE_SIZE, Tier, mirror, suite, turn};
use gamsi_grid::{Lock, within_problem_limits};
use gamsi_textbook::{backtracking, counter, greedy};
use std::collections::HashSet;
use std::sync::LazyLock;

const ORACLE: Oracle = Oracle {
    optimum: |grid, locks| backtracking(grid, locks).blind,
    greedy: |grid| greedy(grid).blind,
};

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| suite(1, SUITE_SIZE, ORACLE));

fn of_kind(kind: Kind) -> Vec<&'static Case> {
    let cases: Vec<_> = CASES.iter().filter(|case| case.kind == kind).collect();
    assert!(cases.len() >= 4, "too few of {kind:?}");
    cases
}

#[test]
fn grids_are_different_and_within_the_limits() {
    let grids: HashSet<_> = CASES.iter().map(|case| &case.grid).collect();
    assert_eq!((CASES.len(), grids.len()), (SUITE_SIZE, SUITE_SIZE));
    assert!(grids.into_iter().all(within_problem_limits));
}

#[test]
fn the_seed_decides_the_grids() {
    assert_eq!(suite(7, 10, ORACLE), suite(7, 10, ORACLE));
    assert_ne!(suite(7, 10, ORACLE), suite(8, 10, ORACLE));
}

#[test]
fn a_short_suite_has_every_kind() {
    let kinds: Vec<_> = suite(1, 10, ORACLE).iter().map(|case| case.kind).collect();
    use Kind::*;
    for kind in [Edge, FullRay, LastLeaf, EveryCamera, GreedyTrap, Random] {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
    for count in 0..5 {
        assert_eq!(suite(1, count, ORACLE).len(), count);
    }
}

/// A usual Python solution takes up to 3 s on the heaviest grid. The page has 30 s for a pass,
/// and 5 s for a failure.
#[test]
fn the_suite_is_as_much_work_as_a_few_of_the_heaviest_grids() {
    let heaviest = CASES.iter().map(Case::work).max().unwrap() as f64;
    for (last, most) in [(Tier::Light, 0.25), (Tier::Medium, 0.8), (Tier::Heavy, 5.0)] {
        let work: u64 = CASES.iter().filter(|case| case.tier() <= last).map(Case::work).sum();
        assert!(work as f64 / heaviest < most, "{last:?}: {}", work as f64 / heaviest);
    }
}

#[test]
fn greedy_is_wrong_on_the_traps() {
    for Case { grid, .. } in of_kind(Kind::GreedyTrap) {
        assert!(greedy(grid).blind > counter(grid).blind, "{grid:?}");
    }
}

#[test]
fn turning_any_camera_away_loses_the_optimum() {
    for Case { grid, .. } in [Kind::EveryCamera, Kind::LastLeaf].into_iter().flat_map(of_kind) {
        let best = backtracking(grid, &[]);
        assert!(best.facings.len() >= 5);
        for (camera, aimed) in grid.cameras().zip(&best.facings) {
            let (row, col) = (camera.row, camera.col);
            for &facing in camera.kind.facings().iter().filter(|&other| other != aimed) {
                assert!(backtracking(grid, &[Lock { row, col, facing }]).blind > best.blind);
            }
        }
    }
}

#[test]
fn the_exact_methods_agree_however_a_grid_is_turned() {
    for Case { grid, .. } in CASES.iter() {
        let optimum = counter(grid).blind;
        for same in [grid.clone(), mirror(grid), turn(grid)] {
            assert_eq!(backtracking(&same, &[]).blind, optimum, "{same:?}");
        }
    }
}
