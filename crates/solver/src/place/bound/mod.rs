//! Lower bounds.

mod certificate;
mod matching;
mod pricing;

pub use certificate::{Certificate, UNIT};
pub use matching::Matching;
pub use pricing::Pricing;
