//! Chooses and aims cameras that see a cone, with a bound.

mod bits;
mod camera;
mod error;
mod floor;
mod sight;

pub use camera::{Camera, Given, Lens, MAX_RANGE};
pub use error::PlanError;
pub use floor::{Cell, Floor};
pub use sight::{Recount, recount, seen_by};
