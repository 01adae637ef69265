//! Seeded grids that catch mistakes, and a shrinker for the ones that do.
//!
//! Nothing here knows what cameras see: whoever needs an answer takes it as an argument.

mod random;
mod reshape;

pub use random::Recipe;
pub use reshape::{mirror, turn};
