//! The files that no browser reads by itself.

mod pgm;
mod ros;
mod saved;
mod setup;

pub use pgm::read_pgm;
pub use ros::{RosMap, RosReading};
pub use saved::SavedPlan;
pub use setup::{Mounting, NamedCamera, Picture, RealLens, Setup, Target, Unit};
