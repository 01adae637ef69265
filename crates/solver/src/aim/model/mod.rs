//! The grid as runs, gaps and crossings, and an answer as axes and sides. Start at [`part`].

mod answer;
mod build;
mod index;
mod part;
mod rays;

pub use answer::{Aims, Answer, Choice};
pub use build::build;
pub use index::Index;
pub use part::{Camera, Crossing, ONE, Part, Role, Slot, SlotId};
pub use rays::Rays;
