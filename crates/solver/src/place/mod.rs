//! Where to add cameras: a number of them for the fewest blind cells, or the fewest for none.
//!
//! Answers come from [`local`] search, and proofs from a [`bound`] or an [`exact`] search.
//! [`campaign`] gives them turns until they meet.

mod bound;
mod campaign;
mod exact;
mod local;
mod model;
mod placer;

#[cfg(test)]
mod tests;

pub use placer::{Placement, Placer};
