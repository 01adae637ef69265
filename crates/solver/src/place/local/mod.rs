//! Answers.

mod anneal;
mod greedy;
mod stopgap;
mod weighting;

pub use anneal::anneal;
pub use greedy::fill;
pub use stopgap::stopgap;
pub use weighting::shrink;
