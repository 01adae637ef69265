//! Judges a learner's program: grids, verdicts, shrinking and diagnosis.
//!
//! Nothing here has a clock, a process or a thread. A [`Trial`] says which input comes next, and
//! its host runs the program and tells it how the [`Run`] went.

mod diagnosis;
mod grids;
mod java;
mod mistakes;
mod outcome;
mod run;
mod stderr;
mod trial;
mod words;

pub use gamsi_cases::SUITE_SIZE;
pub use grids::{Settings, TimeLimits, best_facings, link};
pub use java::{MOST_JAVA_GRIDS, java_judge};
pub use outcome::{Counterexample, Failed, Outcome};
pub use run::{End, OUTPUT_LIMIT, Run, Symptom, Verdict};
pub use stderr::exception_line;
pub use trial::{Progress, Stage, Task, Trial};
pub use words::{Cause, Words};
