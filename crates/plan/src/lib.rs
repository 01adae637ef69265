//! Chooses and aims cameras that see a cone, with a bound.

mod bits;
mod board;
mod camera;
mod campaign;
mod cover;
mod curve;
pub mod edit;
mod error;
mod floor;
mod partial;
mod planner;
mod record;
mod request;
mod scene;
mod sight;
mod survey;
#[cfg(test)]
mod tests;
mod together;

pub use camera::{Camera, Given, Lens, MAX_RANGE};
pub use curve::{Curve, CurvePoint, Curver};
pub use error::PlanError;
pub use floor::{Cell, Floor};
pub use planner::{Plan, Planner};
pub use request::{Add, Goal, Mount};
pub use sight::{Recount, recount, seen_by};
