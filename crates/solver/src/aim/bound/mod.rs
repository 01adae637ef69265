//! A lower bound for a part, from prices on its cameras and crossings. Start at [`margins`].

mod chain;
mod margins;
mod sweep;
mod tuning;

pub use chain::{Min, NEVER};
pub use margins::{Margins, bound, headroom, round_up};
pub use sweep::Sweep;
pub use tuning::Tuning;
