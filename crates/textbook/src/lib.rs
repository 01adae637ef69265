//! The methods that learners write: lessons for the page, and an oracle for the tests.
//!
//! This crate casts its own rays and shares no sight code with the solver, so that one mistake
//! cannot fool both. It is written to be checked by eye, not to be fast.

mod backtracking;
mod board;
mod counter;
mod greedy;
mod replay;
mod search;

pub use backtracking::backtracking;
pub use board::{count_blind, coverage};
pub use counter::counter;
pub use greedy::greedy;
pub use replay::{Method, Replay, Step};
pub use search::{Action, Answer};
