//! Good answers for a part, without proofs.

mod anneal;
mod blend;
mod rounding;
mod trial;

pub use anneal::{Annealing, descend};
pub use blend::blend;
pub use rounding::suggest;
pub use trial::{Start, Trial};
