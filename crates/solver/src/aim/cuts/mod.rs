//! A tighter and slower bound, which also knows what is odd and what is even.
//!
//! Prices alone let a run buy half of each of two cameras. Around a cycle of runs, such halves can
//! fit where no whole choices do, as five dancers can pair off by halves. A *cut* says so: it
//! lists some exceptions, of which at least one holds in every answer.
//!
//! [`blocks`] holds the states and their costs, [`network`] ties them together, and
//! [`balance`] raises the bound. [`cycles`] and [`elimination`] find cuts. [`advice`] says what
//! the search should make of it all.

mod advice;
mod balance;
mod blocks;
mod build;
mod chances;
mod cycles;
mod doubts;
mod elimination;
mod network;
mod tighten;

pub use network::Network;
pub use tighten::Cuts;
