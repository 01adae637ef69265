//! Seeded grids that catch mistakes, and a shrinker for the ones that do.
//!
//! Nothing here knows what cameras see: whoever needs an answer takes it as an argument.

mod crafted;
mod random;
mod reshape;
mod shrink;
mod sifted;
mod suite;

pub use random::Recipe;
pub use reshape::{mirror, turn};
pub use shrink::Shrinker;
pub use sifted::Oracle;
pub use suite::{Case, Kind, SUITE_SIZE, Tier, suite};
