//! Says why a program fails, if that can be known.
//!
//! A known mistake is named only if a solution with that mistake gives the program's very answer
//! on every grid that was run, right or wrong, and no other mistake does.

use crate::mistakes::{self, Answer, Fit, HUGE, Mistake};
use crate::stderr::missed_a_file;
use crate::{Cause, End, Run};
use gamsi_grid::Grid;
use std::collections::HashSet;

/// One answer to this many grids that have different answers is no accident.
const FEWEST_FOR_A_CONSTANT: usize = 5;

/// What the program answered so far.
#[derive(Clone, Default)]
pub(crate) struct Evidence {
    answers: Vec<Answer>,
    /// Whether it did something that no known mistake does, such as crash.
    void: bool,
}

impl Evidence {
    pub fn add(&mut self, grid: Grid, run: &Run, wrong: bool) {
        let blind = match run.stdout.trim() {
            "inf" | "Infinity" | "1000000000.0" => Some(HUGE),
            output => output.parse().ok(),
        };
        match blind.filter(|_| run.end == End::Exited && run.read_input) {
            Some(blind) => self.answers.push(Answer { grid, blind: blind.min(HUGE), wrong }),
            None => self.void = true,
        }
    }

    pub fn is_void(&self) -> bool {
        self.void
    }

    /// Whether more answers could lead to a cause.
    pub fn is_promising(&self) -> bool {
        !self.void && (self.has_one_answer() || self.fitting().next().is_some())
    }

    /// `failed` is the run that the learner is shown.
    pub fn cause(&self, failed: &Run) -> Option<Cause> {
        match failed.end {
            End::Exited if !failed.read_input => Some(Cause::ignores_input()),
            End::Crashed(_) if !failed.read_input => Some(match missed_a_file(failed) {
                true => Cause::ignores_input(),
                false => Cause::crashes_before_reading(),
            }),
            _ if self.void => None,
            _ if self.is_constant() => Some(Cause::constant_answer()),
            _ => sole(self.fitting().map(Mistake::cause)),
        }
    }

    fn has_one_answer(&self) -> bool {
        self.answers.iter().all(|answer| answer.blind == self.answers[0].blind)
    }

    fn is_constant(&self) -> bool {
        let optima = self.answers.iter().map(|answer| crate::best_facings(&answer.grid).blind);
        self.has_one_answer() && optima.collect::<HashSet<_>>().len() >= FEWEST_FOR_A_CONSTANT
    }

    fn fitting(&self) -> impl Iterator<Item = Mistake> {
        let fit = Fit::new(&self.answers);
        mistakes::all().into_iter().filter(move |&mistake| fit.fits(mistake))
    }
}

/// The cause, unless there are different ones to choose from.
pub(crate) fn sole(mut causes: impl Iterator<Item = Cause>) -> Option<Cause> {
    let first = causes.next()?;
    causes.all(|other| other == first).then_some(first)
}
