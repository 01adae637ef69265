//! The solver as its hosts see it.

use crate::job::Job;
use crate::rules::Rules;
use gamsi_grid::{Error, Facing, Grid, Lock};
use gamsi_search::{Pausable, Progress, Search};
use std::rc::Rc;

/// Facings, what they leave blind, and how few cells any facings could leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// What `facings` really leave blind, counted on the original grid.
    pub blind: u32,
    /// No facings leave fewer.
    pub lower_bound: u32,
    /// One for each camera, in reading order.
    pub facings: Vec<Facing>,
    /// For each floor cell, how many cameras see it, up to 255. Other cells hold 0.
    pub coverage: Vec<u8>,
}

impl Solution {
    /// Whether these facings are proved to leave the fewest blind cells.
    pub fn optimal(&self) -> bool {
        self.blind == self.lower_bound
    }
}

/// Solves a grid to a proof, however long that takes.
pub fn solve(grid: &Grid, locks: &[Lock]) -> Result<Solution, Error> {
    Ok(Solver::new(grid.clone(), locks)?.finish())
}

/// A search that its host runs in steps, so that the host owns the clock.
pub struct Solver {
    job: Rc<Job>,
    work: Pausable,
}

impl Solver {
    /// Checks the locks. The work is left to [`Search::step`].
    pub fn new(grid: Grid, locks: &[Lock]) -> Result<Self, Error> {
        Self::with_rules(grid, locks, Rules::ALL)
    }

    pub(crate) fn with_rules(grid: Grid, locks: &[Lock], rules: Rules) -> Result<Self, Error> {
        grid.check_locks(locks)?;
        let job = Rc::new(Job::new(grid, locks));
        let work = Pausable::new(|meter| job.clone().run(rules, meter));
        Ok(Self { job, work })
    }

    /// The grid being solved.
    pub fn grid(&self) -> &Grid {
        &self.job.grid
    }
}

impl Search for Solver {
    type Outcome = Solution;

    fn step(&mut self, budget: u32) -> bool {
        self.work.resume(1000 * u64::from(budget));
        self.work.is_done()
    }

    fn progress(&self) -> Option<Progress> {
        Some(Progress::new(self.job.blind()?, self.job.bound.get()))
    }

    fn outcome(&self) -> Solution {
        self.job.solution()
    }
}
