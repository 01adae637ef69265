//! Random grids.
//!
//! No `usize` is ever drawn, so that a seed gives the same grid in wasm and natively.

use fastrand::Rng;
use gamsi_grid::{CameraType, Error, FLOOR, Grid, WALL};

/// What a random grid holds.
#[derive(Clone, Copy, Debug)]
pub struct Recipe<'a> {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
    /// The share of the cells that are walls, as far as the cameras leave room.
    pub wall_percent: u32,
    /// How many cameras, as far as they fit.
    pub cameras: usize,
    /// Each camera is one of these, at even odds. With none, there are no cameras.
    pub types: &'a [CameraType],
}

impl Recipe<'_> {
    /// The grid for this seed, unless the size is past the limits.
    pub fn grid(&self, seed: u64) -> Result<Grid, Error> {
        Grid::check_size(self.rows, self.cols)?;
        let mut rng = Rng::with_seed(seed);
        let area = self.rows * self.cols;
        let mut walls = (area * self.wall_percent.min(100) as usize + 50) / 100;
        let mut cameras = match self.types {
            [] => 0,
            _ => self.cameras,
        };
        // Each cell is drawn from what is left to place, so the counts are exact.
        let cells = (1..=area).rev().map(|cells_left| {
            let draw = below(&mut rng, cells_left);
            if draw < cameras {
                cameras -= 1;
                pick(&mut rng, self.types).cell()
            } else if draw - cameras < walls {
                walls -= 1;
                WALL
            } else {
                FLOOR
            }
        });
        Grid::new(self.rows, self.cols, cells.collect())
    }
}

pub(crate) fn below(rng: &mut Rng, end: usize) -> usize {
    rng.u32(..end as u32) as usize
}

pub(crate) fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[below(rng, items.len())]
}

/// Both ends are included.
pub(crate) fn between(rng: &mut Rng, first: usize, last: usize) -> usize {
    first + below(rng, last - first + 1)
}
