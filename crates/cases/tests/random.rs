//! Random grids follow their recipe and their seed.

use gamsi_cases::{Recipe, mirror, turn};
use gamsi_grid::{CameraType, Grid, WALL};

const RECIPE: Recipe =
    Recipe { rows: 3, cols: 5, wall_percent: 20, cameras: 4, types: &CameraType::ALL };

fn walls(grid: &Grid) -> usize {
    grid.cells().iter().filter(|&&cell| cell == WALL).count()
}

#[test]
fn a_seed_always_gives_the_same_grid() {
    assert_eq!(RECIPE.grid(1).unwrap().cells(), [0, 0, 0, 1, 6, 0, 6, 0, 6, 4, 3, 0, 0, 0, 2]);
    assert_ne!(RECIPE.grid(1), RECIPE.grid(2));
}

#[test]
fn counts_and_types_are_exact() {
    let types = &[CameraType::Opposite, CameraType::ThreeWay];
    for seed in 0..100 {
        let grid = Recipe { types, ..RECIPE }.grid(seed).unwrap();
        assert_eq!((grid.cameras().count(), walls(&grid)), (4, 3));
        assert!(grid.cameras().all(|camera| types.contains(&camera.kind)));
    }
}

#[test]
fn a_recipe_that_cannot_be_met_is_cut_to_fit() {
    let counts = |wall_percent, cameras, types| {
        let recipe = Recipe { wall_percent, cameras, types, ..RECIPE };
        let grid = recipe.grid(0).unwrap();
        (grid.cameras().count(), walls(&grid))
    };
    assert_eq!(counts(20, usize::MAX, RECIPE.types), (15, 0));
    assert_eq!(counts(u32::MAX, 4, RECIPE.types), (4, 11));
    assert_eq!(counts(20, 4, &[]), (0, 3));
    assert!(Recipe { rows: 0, ..RECIPE }.grid(0).is_err());
}

#[test]
fn mirroring_and_turning_move_the_cells() {
    let grid = Grid::new(2, 3, vec![1, 2, 3, 4, 5, 6]).unwrap();
    assert_eq!(Ok(mirror(&grid)), Grid::new(2, 3, vec![3, 2, 1, 6, 5, 4]));
    assert_eq!(Ok(turn(&grid)), Grid::new(3, 2, vec![4, 1, 5, 2, 6, 3]));
}
