//! The solver as its hosts see it.

use super::pipeline::Pipeline;
use super::rules::Rules;
use crate::solution::Solution;
use gamsi_grid::{Error, Grid, Lock};
use gamsi_search::{Pausable, Progress, Search};
use std::rc::Rc;

/// Solves a grid to a proof, however long that takes, unless the search outgrows its limits.
pub fn solve(grid: &Grid, locks: &[Lock]) -> Result<Solution, Error> {
    Ok(Solver::new(grid.clone(), locks)?.finish())
}

/// A search that its host runs in steps, so that the host owns the clock.
pub struct Solver {
    pipeline: Rc<Pipeline>,
    work: Pausable,
}

impl Solver {
    /// Checks the locks. The work is left to [`Search::step`].
    pub fn new(grid: Grid, locks: &[Lock]) -> Result<Self, Error> {
        Self::with_rules(grid, locks, Rules::ALL)
    }

    pub(crate) fn with_rules(grid: Grid, locks: &[Lock], rules: Rules) -> Result<Self, Error> {
        grid.check_locks(locks)?;
        let pipeline = Rc::new(Pipeline::new(grid, locks));
        let work = Pausable::new(|meter| pipeline.clone().run(rules, meter));
        Ok(Self { pipeline, work })
    }

    /// The grid being solved.
    pub fn grid(&self) -> &Grid {
        &self.pipeline.grid
    }
}

impl Search for Solver {
    type Outcome = Solution;

    fn step(&mut self, budget: u32) -> bool {
        self.work.resume(1000 * u64::from(budget));
        self.work.is_done()
    }

    fn progress(&self) -> Option<Progress> {
        Some(Progress::new(self.pipeline.blind()?, self.pipeline.bound.get()))
    }

    fn outcome(&self) -> Solution {
        self.pipeline.solution()
    }
}
