//! A trial tries the grids until one fails, gathers answers for a diagnosis, and shrinks the grid.
//!
//! It takes one run at a time and in order, so its outcome does not depend on how many runs its
//! host starts ahead.

use crate::diagnosis::Evidence;
use crate::stderr::never_started;
use crate::{Counterexample, Failed, Outcome, Run, Settings, Symptom};
use gamsi_cases::{Case, Shrinker};
use gamsi_grid::Grid;
use serde::Serialize;
use std::time::Duration;

/// A run for the host to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// Its text form is the input.
    pub grid: Grid,
    /// When to stop the program.
    pub time_limit: Duration,
}

/// What a trial is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// No grid has failed.
    Judging,
    /// One has, and more answers are needed to say why.
    Diagnosing,
    /// Smaller grids are being tried.
    Shrinking,
}

/// How far a trial has come.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// How many of the grids have been tried.
    pub done: usize,
    /// How many there are.
    pub total: usize,
    /// Their share of the work, from 0 to 1. The last few grids are most of it.
    pub share: f64,
}

/// The judging of one program.
#[derive(Clone)]
pub struct Trial {
    settings: Settings,
    cases: Vec<Case>,
    /// For each number of cases, the work of running them.
    work: Vec<u64>,
    /// How many of the cases have been run.
    done: usize,
    /// The longest run that passed.
    slowest: Duration,
    evidence: Evidence,
    /// The number of the first case that failed, and the smallest failure under the full limit.
    failure: Option<(usize, Counterexample)>,
    step: Step,
}

#[derive(Clone)]
enum Step {
    Judging,
    /// Until this many cases have been run.
    Diagnosing(usize),
    Shrinking(Shrinker),
    /// Every cut of a time-out that still hangs would cost the whole limit, so it is shrunk under
    /// a short one.
    Hurrying(Shrinker, Duration),
    /// The result of that is believed only if it fails under the whole limit too.
    Confirming(Grid),
    Over,
}

impl Trial {
    /// Draws the grids.
    pub fn new(settings: Settings) -> Self {
        let cases = settings.cases();
        let mut work = vec![0];
        for case in &cases {
            work.push(work[work.len() - 1] + case.work());
        }
        Self {
            settings,
            cases,
            work,
            done: 0,
            slowest: Duration::ZERO,
            evidence: Evidence::default(),
            failure: None,
            step: Step::Judging,
        }
    }

    /// The next run, and those that are likely to follow it. With none, the trial is over.
    pub fn upcoming(&self) -> impl Iterator<Item = Task> {
        let (cases, grids): (&[Case], &[Grid]) = match &self.step {
            Step::Judging => (&self.cases[self.done..], &[]),
            Step::Diagnosing(end) => (&self.cases[self.done..*end], &[]),
            Step::Shrinking(shrinker) | Step::Hurrying(shrinker, _) => (&[], shrinker.candidates()),
            Step::Confirming(grid) => (&[], std::slice::from_ref(grid)),
            Step::Over => (&[], &[]),
        };
        let hurry = if let Step::Hurrying(_, limit) = self.step { limit } else { Duration::MAX };
        cases.iter().map(|case| &case.grid).chain(grids).map(move |grid| Task {
            grid: grid.clone(),
            time_limit: self.settings.time_limits.on(grid).min(hurry),
        })
    }

    /// Takes the run of the first [upcoming](Self::upcoming) task.
    pub fn record(&mut self, run: &Run) {
        let task = self.upcoming().next().expect("a run was asked for");
        let failure = Counterexample::of(&task, run);
        if failure.is_none() {
            self.slowest = self.slowest.max(run.time);
        }
        self.evidence.add(task.grid, run, failure.is_some());
        if self.stage() != Stage::Shrinking {
            self.done += 1;
        }
        match (&mut self.step, failure) {
            (Step::Judging, Some(first)) => self.begin_diagnosis(first),
            (Step::Hurrying(shrinker, _), failure) => shrinker.record(failure.is_some()),
            (Step::Shrinking(shrinker), failure) => {
                shrinker.record(failure.is_some());
                self.keep(failure);
            }
            (Step::Confirming(_), None) => self.step = Step::Shrinking(self.shrinker()),
            (Step::Confirming(_), failure) => {
                self.keep(failure);
                self.step = Step::Over;
            }
            _ => {}
        }
        self.move_on();
    }

    /// The rest of the failure's tier is the evidence: heavier grids would keep the learner waiting.
    fn begin_diagnosis(&mut self, first: Counterexample) {
        let tier = self.cases[self.done - 1].tier();
        self.step = if never_started(&first.run) {
            Step::Over
        } else if self.evidence.is_promising() {
            Step::Diagnosing(self.cases.partition_point(|case| case.tier() <= tier))
        } else {
            Step::Diagnosing(self.done)
        };
        self.failure = Some((self.done, first));
    }

    /// Leaves the steps that have nothing more to run.
    fn move_on(&mut self) {
        let Some((_, smallest)) = &self.failure else { return };
        if matches!(self.step, Step::Diagnosing(end) if self.done == end || self.evidence.is_void())
        {
            let hurry = (self.slowest * 4).max(Duration::from_millis(500));
            self.step = match smallest.symptom {
                Symptom::TimeOut => Step::Hurrying(self.shrinker(), hurry),
                _ => Step::Shrinking(self.shrinker()),
            };
        }
        if let Step::Hurrying(shrinker, _) = &self.step
            && shrinker.candidates().is_empty()
            && *shrinker.smallest() != smallest.grid
        {
            self.step = Step::Confirming(shrinker.smallest().clone());
        }
    }

    fn shrinker(&self) -> Shrinker {
        let grid = self.smallest().expect("a grid has failed").grid.clone();
        Shrinker::new(grid, self.settings.seed)
    }

    fn keep(&mut self, smaller: Option<Counterexample>) {
        if let (Some((_, smallest)), Some(smaller)) = (&mut self.failure, smaller) {
            *smallest = smaller;
        }
    }

    /// The smallest failure so far.
    pub fn smallest(&self) -> Option<&Counterexample> {
        self.failure.as_ref().map(|(_, smallest)| smallest)
    }

    /// What it is doing.
    pub fn stage(&self) -> Stage {
        match self.step {
            Step::Judging => Stage::Judging,
            Step::Diagnosing(_) => Stage::Diagnosing,
            _ => Stage::Shrinking,
        }
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        let share = self.work[self.done] as f64 / self.work[self.cases.len()] as f64;
        Progress { stage: self.stage(), done: self.done, total: self.cases.len(), share }
    }

    /// How the program did. Before the trial is over, that is known only once a grid has failed.
    pub fn outcome(&self) -> Option<Outcome> {
        let over = self.upcoming().next().is_none();
        let Some((number, smallest)) = &self.failure else {
            return over.then_some(Outcome::Passed { slowest: self.slowest });
        };
        if never_started(&smallest.run) {
            return Some(Outcome::NotStarted(smallest.run.clone()));
        }
        let diagnosed = self.stage() == Stage::Shrinking;
        Some(Outcome::Failed(Box::new(Failed {
            number: *number,
            counterexample: smallest.clone(),
            shrunk: over,
            cause: diagnosed.then(|| self.evidence.cause(&smallest.run)).flatten(),
        })))
    }
}
