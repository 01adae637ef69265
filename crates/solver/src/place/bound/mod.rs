//! Lower bounds.

mod certificate;
mod halls;
mod matching;
mod pricing;
mod rooms;

pub use certificate::{Certificate, UNIT};
pub use halls::apply_halls;
pub use matching::Matching;
pub use pricing::Pricing;
pub use rooms::Rooms;
