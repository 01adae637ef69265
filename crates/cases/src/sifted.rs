//! Random grids, drawn again and again until an oracle says that they are hard in some way.

use crate::Recipe;
use crate::random::{between, pick};
use crate::reshape::turns;
use fastrand::Rng;
use gamsi_grid::{Camera, CameraType, Grid, Lock, PROBLEM_CAMERAS, PROBLEM_SIDE};

/// The answers that are needed to tell a hard grid from an easy one.
#[derive(Clone, Copy)]
pub struct Oracle {
    /// The fewest blind cells, with these cameras locked.
    pub optimum: fn(&Grid, &[Lock]) -> u32,
    /// How many blind cells a greedy choice leaves.
    pub greedy: fn(&Grid) -> u32,
}

const TURNING_TYPES: &[CameraType] = CameraType::ALL.split_at(4).0;

/// Each camera has only one facing that reaches the optimum.
pub(crate) fn every_camera_matters(rng: &mut Rng, cameras: usize, oracle: Oracle) -> Grid {
    loop {
        let grid = draw(rng, PROBLEM_SIDE, cameras, TURNING_TYPES);
        let optimum = (oracle.optimum)(&grid, &[]);
        let has_one_best_facing = |camera: Camera| {
            let (row, col) = (camera.row, camera.col);
            let facings = camera.kind.facings().iter();
            let locked =
                facings.map(|&facing| (oracle.optimum)(&grid, &[Lock { row, col, facing }]));
            locked.filter(|&blind| blind == optimum).nth(1).is_none()
        };
        if grid.cameras().all(has_one_best_facing) {
            return grid;
        }
    }
}

/// Greedy is wrong however the grid is turned, so other orders and tie-breaks rarely save it.
pub(crate) fn greedy_trap(rng: &mut Rng, oracle: Oracle) -> Grid {
    let cameras = between(rng, 3, 5);
    loop {
        let grid = draw(rng, 4, cameras, &CameraType::ALL);
        let optimum = (oracle.optimum)(&grid, &[]);
        if turns(grid.clone()).all(|turned| (oracle.greedy)(&turned) > optimum) {
            return grid;
        }
    }
}

/// Any grid within the limits. Few have many cameras, since each makes a run four times as long.
pub(crate) fn any(rng: &mut Rng) -> Grid {
    let cameras = match between(rng, 1, 150) {
        1 => {
            let cameras = between(rng, 7, PROBLEM_CAMERAS);
            return draw(rng, 5, cameras, &CameraType::ALL);
        }
        2..=15 => 6,
        _ => between(rng, 2, 5),
    };
    // A slip in one type shows best among cameras of few other types.
    let pair = [(); 2].map(|()| pick(rng, &CameraType::ALL));
    let types = pick(rng, &[&pair[..], &CameraType::ALL]);
    let shortest_side = pick(rng, &[1, 3, 5]);
    draw(rng, shortest_side, cameras, types)
}

fn draw(rng: &mut Rng, shortest_side: usize, cameras: usize, types: &[CameraType]) -> Grid {
    let [rows, cols] = [(); 2].map(|()| between(rng, shortest_side, PROBLEM_SIDE));
    let recipe = Recipe {
        rows,
        cols,
        wall_percent: pick(rng, &[0, 5, 10, 15, 20, 30]),
        cameras: cameras.min((rows * cols).div_ceil(3)),
        types,
    };
    recipe.grid(rng.u64(..)).expect("the size is valid")
}
