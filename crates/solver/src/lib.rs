//! Aims cameras to leave the fewest blind cells, and proves it.

mod sight;
mod solver;

pub use sight::{coverage, reach, seen_from};
pub use solver::{Solution, Solver, solve};
