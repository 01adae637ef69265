//! Where to add cameras: a number of them for the fewest blind cells, or the fewest for none.
//!
//! Answers come from local search on a [`board::Board`], and bounds from prices on the cells.
//! [`campaign`] gives them turns until they meet.

mod anneal;
mod board;
mod campaign;
mod certificate;
mod exhaust;
mod floor;
mod greedy;
mod matching;
mod pace;
mod placer;
mod pricing;
mod record;
mod spot;
mod weighting;

#[cfg(test)]
mod tests;

pub use placer::{Placement, Placer};
