//! How a program did.

use crate::{Cause, End, Run, Symptom, Task, best_facings, exception_line};
use gamsi_grid::Grid;
use gamsi_solver::Solution;
use std::time::Duration;

/// How a program did.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// It was right on every grid.
    Passed {
        /// Its longest run.
        slowest: Duration,
    },
    /// Its launcher or its runtime gave up before the program ran.
    NotStarted(Run),
    /// It failed on a grid.
    Failed(Box<Failed>),
}

/// Where a program failed, and why.
#[derive(Clone, Debug)]
pub struct Failed {
    /// The first grid on which it failed, from 1.
    pub number: usize,
    /// The smallest failure that was found.
    pub counterexample: Counterexample,
    /// Whether the shrinking came to its end.
    pub shrunk: bool,
    /// Why, if that is known.
    pub cause: Option<Cause>,
}

/// A grid, its answer, and what the program did instead.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The input.
    pub grid: Grid,
    /// The right answer.
    pub solution: Solution,
    /// How long the program was given.
    pub time_limit: Duration,
    /// What it did.
    pub run: Run,
    /// What is wrong with that.
    pub symptom: Symptom,
}

impl Counterexample {
    /// Nothing if the run passed.
    pub(crate) fn of(Task { grid, time_limit }: &Task, run: &Run) -> Option<Self> {
        let solution = best_facings(grid);
        let symptom = Symptom::of(run, solution.blind)?;
        Some(Self {
            grid: grid.clone(),
            solution,
            time_limit: *time_limit,
            run: run.clone(),
            symptom,
        })
    }

    /// After a crash, the line of standard error that names the exception.
    pub fn exception(&self) -> Option<&str> {
        exception_line(&self.run.stderr).filter(|_| matches!(self.run.end, End::Crashed(_)))
    }
}
