//! Which grids a program is given, for how long, and their answers.

use gamsi_cases::{Case, Oracle, SUITE_SIZE, suite};
use gamsi_grid::{Document, Grid, Lock};
use gamsi_solver::Solution;
use std::time::Duration;

/// What a program is judged on.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// Another seed gives other random grids.
    pub seed: u64,
    /// How many grids.
    pub count: usize,
    /// How long one run may take.
    pub time_limits: TimeLimits,
}

impl Default for Settings {
    fn default() -> Self {
        // A correct Python solution can take seconds over the 65,536 ways to aim 8 cameras.
        let [few_cameras, many_cameras] = [10, 30].map(Duration::from_secs);
        Self { seed: 1, count: SUITE_SIZE, time_limits: TimeLimits { few_cameras, many_cameras } }
    }
}

impl Settings {
    /// The grids, in the order in which they are tried.
    pub fn cases(&self) -> Vec<Case> {
        let optimum = |grid: &Grid, locks: &[Lock]| solve(grid, locks).blind;
        let greedy = |grid: &Grid| gamsi_textbook::greedy(grid).blind;
        suite(self.seed, self.count, Oracle { optimum, greedy })
    }
}

/// How long one run may take.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimits {
    /// With up to 6 cameras.
    pub few_cameras: Duration,
    /// With 7 or 8.
    pub many_cameras: Duration,
}

impl TimeLimits {
    pub(crate) fn on(&self, grid: &Grid) -> Duration {
        if grid.cameras().count() < 7 { self.few_cameras } else { self.many_cameras }
    }
}

/// The answer that a program must print, and facings that reach it.
pub fn best_facings(grid: &Grid) -> Solution {
    solve(grid, &[])
}

fn solve(grid: &Grid, locks: &[Lock]) -> Solution {
    gamsi_solver::solve(grid, locks).expect("the locks fit the grid")
}

/// A link that opens the grid in the page at `site`.
pub fn link(site: &str, grid: &Grid) -> String {
    let page = site.split_once('#').map_or(site, |(page, _)| page);
    format!("{page}#{}", Document::from(grid.clone()).to_link())
}
