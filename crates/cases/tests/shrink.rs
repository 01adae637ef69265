//! The shrinker ends on a small grid that still fails.

use gamsi_cases::{Recipe, Shrinker};
use gamsi_grid::{CameraType, Grid, WALL};
use gamsi_textbook::{backtracking, greedy};

fn shrink(failing: Grid, fails: fn(&Grid) -> bool) -> Grid {
    let mut shrinker = Shrinker::new(failing, 1);
    while let Some(grid) = shrinker.candidates().first() {
        shrinker.record(fails(grid));
    }
    shrinker.smallest().clone()
}

/// The first few random 8 by 8 grids that fail, shrunk.
fn shrunk(fails: fn(&Grid) -> bool) -> impl Iterator<Item = Grid> {
    let recipe = Recipe { rows: 8, cols: 8, wall_percent: 20, cameras: 6, types: &CameraType::ALL };
    let failing = (0..).map(move |seed| recipe.grid(seed).unwrap()).filter(fails);
    failing.take(10).map(move |grid| shrink(grid, fails))
}

#[test]
fn only_what_is_needed_stays() {
    for grid in shrunk(|grid| grid.cells().contains(&3) && grid.cells().contains(&WALL)) {
        assert!(matches!(grid.cells(), [3, WALL] | [WALL, 3]), "{grid:?}");
    }
    for grid in shrunk(|grid| grid.cols() == 8) {
        assert_eq!(grid.cells(), [0; 8]);
    }
}

#[test]
fn a_greedy_failure_shrinks_to_a_few_cells() {
    let fails = |grid: &Grid| greedy(grid).blind > backtracking(grid, &[]).blind;
    for grid in shrunk(fails) {
        assert!(fails(&grid) && grid.cells().len() <= 9, "{grid:?}");
    }
}

#[test]
fn a_smaller_failure_of_another_shape_is_found() {
    // From 4 by 4, no cut of one row or column fails.
    let fails = |grid: &Grid| matches!((grid.rows(), grid.cols()), (4, 4) | (2, 6));
    let square = Grid::new(4, 4, vec![0; 16]).unwrap();
    let grid = shrink(square, fails);
    assert_eq!((grid.rows(), grid.cols()), (2, 6));
}
