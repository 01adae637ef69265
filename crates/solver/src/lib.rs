//! Aims cameras to leave the fewest blind cells, and proves it.

mod aim;
mod attack;
mod bound;
mod branch;
mod branching;
mod chain;
mod index;
mod job;
mod layout;
mod local_search;
mod model;
mod part;
mod place;
mod reduce;
mod rules;
mod run_sets;
mod search;
mod sight;
mod solver;
mod split;
mod sweep;
mod trial;
mod tuning;
mod worth;

#[cfg(test)]
mod tests;

pub use place::{Placement, Placer};
pub use sight::{coverage, reach, seen_from};
pub use solver::{Solution, Solver, solve};
