//! Grids of walls and cameras: what they hold, how large they may be, and their text forms.

mod camera;
mod document;
mod error;
mod grid;
mod link;
mod locks;
mod problem;
mod text;

pub use camera::{Camera, CameraType, Direction, Facing, Lock};
pub use document::Document;
pub use error::{Coded, Detail, Error, Fault, Location};
pub use grid::{FLOOR, Grid, MAX_CELLS, MAX_GRIDS, MAX_SIDE, MAX_TEXT_BYTES, WALL};
pub use link::is_link;
pub use problem::{PROBLEM_CAMERAS, PROBLEM_SIDE, within_problem_limits};
pub use text::{parse, read, read_map, read_one};
