//! Grids of walls and cameras: what they hold, how large they may be, and their text forms.

mod camera;
mod error;
mod grid;
mod problem;

pub use camera::{Camera, CameraType, Direction, Facing, Lock};
pub use error::Error;
pub use grid::{FLOOR, Grid, MAX_CELLS, MAX_SIDE, WALL};
pub use problem::{PROBLEM_CAMERAS, PROBLEM_SIDE, within_problem_limits};
