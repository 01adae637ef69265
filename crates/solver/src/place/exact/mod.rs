//! Proofs by search, where the bounds fall short.

mod apart;
mod drive;
mod exhaust;

pub use apart::Apart;
pub use drive::{drive, start_aiming};
pub use exhaust::{exhaust, try_cells};
