//! Proofs by search, where the bounds fall short.

mod exhaust;

pub use exhaust::{aim, exhaust, try_cells};
