//! What every search shares: counted work, pausing and stepping.

mod meter;
mod stepping;

pub use meter::{Meter, Pausable, at_once};
pub use stepping::{Progress, Search};
