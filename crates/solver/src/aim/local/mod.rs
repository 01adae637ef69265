//! Good answers for a part, without proofs.

mod anneal;
mod rounding;
mod trial;

pub use anneal::{anneal, descend};
pub use rounding::suggest;
pub use trial::{Start, Trial};
