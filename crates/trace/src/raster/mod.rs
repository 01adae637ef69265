//! Sets of pixels and grey pictures, and the morphology on them. Nothing here knows what a wall is.

mod mask;
mod morphology;
mod pieces;
#[cfg(test)]
mod tests;
mod tones;

pub use mask::{Mask, Run};
pub use pieces::{Bounds, Piece, Touch};
pub use tones::Tones;
