//! How the command ends, and what it says on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// How a run that had usable input went. Each value is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    Failed = 1,
    Unproved = 3,
}

/// Why a run could not go on. The exit status is 2.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Bad input or usage, in words for the user.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Grid(#[from] gamsi_grid::Error),
    #[error(transparent)]
    Plan(#[from] gamsi_plan::PlanError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Reports a failure, and gives the exit status.
pub fn code(outcome: Result<Status, Failure>) -> ExitCode {
    match outcome {
        Ok(status) => ExitCode::from(status as u8),
        // The reader has all that it wants, as in `gamsi many.txt | head -1`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(failure);
            ExitCode::from(2)
        }
    }
}

/// Writes a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "gamsi: {message}");
}
