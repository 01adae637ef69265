//! The optimum of a part, with a proof.

mod branch;
mod fork;
mod tree;

pub use branch::{Branch, Node};
pub use tree::{TooDeep, Tree};
