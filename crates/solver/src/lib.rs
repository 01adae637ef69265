//! Aims cameras to leave the fewest blind cells, says where to add more, and proves it.

mod aim;
mod layout;
mod place;
mod sight;
mod solution;

pub use aim::{Solver, solve};
pub use place::{Placement, Placer};
pub use sight::{coverage, seen_from};
pub use solution::Solution;
