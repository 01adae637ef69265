//! Good answers for a part, without proofs.

mod anneal;
mod rounding;
mod trial;

pub use anneal::{Annealing, descend};
pub use rounding::suggest;
pub use trial::{Start, Trial};
