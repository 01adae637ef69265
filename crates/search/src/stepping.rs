//! A search as its hosts see it. They own the clock, and run it a step at a time.

/// Work that can be paused, and that always has a best answer so far.
pub trait Search {
    /// The answer, with its bound.
    type Outcome;

    /// Works for very roughly `budget` microseconds, and says whether the search is over.
    ///
    /// Work is counted, not timed, and the final outcome does not depend on the budgets.
    fn step(&mut self, budget: u32) -> bool;

    /// How far the search has got, once it has a first answer.
    fn progress(&self) -> Option<Progress>;

    /// The best so far, recounted on the original input. It never gets worse.
    ///
    /// Before there is any [`progress`](Search::progress), this makes up a quick answer.
    fn outcome(&self) -> Self::Outcome;

    /// Runs to the end, however long that takes.
    fn finish(mut self) -> Self::Outcome
    where
        Self: Sized,
    {
        while !self.step(u32::MAX) {}
        self.outcome()
    }
}

/// The best value so far of what is minimised, and a value that no answer is below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    best: u32,
    bound: u32,
}

impl Progress {
    /// Panics if the bound passes the answer, since no proof could be trusted then.
    pub fn new(best: u32, bound: u32) -> Self {
        assert!(bound <= best, "the bound {bound} passes the answer {best}");
        Self { best, bound }
    }

    /// The value of the best answer.
    pub fn best(self) -> u32 {
        self.best
    }

    /// No answer has a lower value.
    pub fn bound(self) -> u32 {
        self.bound
    }

    /// How far the best value is above the bound. It is 0 at a proof.
    pub fn slack(self) -> u32 {
        self.best - self.bound
    }
}
