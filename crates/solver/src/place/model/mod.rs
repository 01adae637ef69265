//! What the searches work on: the venue, which is fixed, a board that they change, and the record
//! of the best.

mod board;
mod choices;
mod record;
mod venue;

pub use board::{Board, Spot};
pub use record::{Record, Score, facings_by_cell};
pub use venue::{Sides, Use, Venue, in_sight, rays_of};
