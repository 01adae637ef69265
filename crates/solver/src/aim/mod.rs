//! Aiming the cameras that a grid has.
//!
//! The folders are the steps, and each knows only those before it: [`model`], [`reduce`],
//! [`bound`], [`local`], [`cuts`], [`exact`], [`tables`], [`drafts`] and [`squeeze`]. [`pipeline`]
//! takes a grid through them.

mod bound;
mod cuts;
mod drafts;
mod exact;
mod local;
mod model;
mod order;
pub mod pipeline;
mod reduce;
pub mod rules;
mod solver;
mod squeeze;
mod tables;

#[cfg(test)]
pub mod tests;

pub use solver::{Solver, solve};
