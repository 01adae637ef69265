//! What every search shares: counted work, pausing, stepping and chance.

mod chance;
mod meter;
mod stepping;

pub use chance::{pick, shuffle, surprise};
pub use meter::{Meter, Pausable, at_once};
pub use stepping::{Progress, Search};
