//! A lower bound for a part, from prices on its cameras and crossings. Start at [`margins`].

mod chain;
mod margins;
mod min;
mod stakes;
mod sweep;
mod tuning;

pub use chain::{Message, NEVER};
pub use margins::{Margins, bound, headroom, round_up};
pub use min::Min;
pub use stakes::Stakes;
pub use sweep::{MAX_PRICE, Sweep};
pub use tuning::Tuning;
