//! The grids on which a program is judged.

use crate::{Oracle, crafted, sifted};
use fastrand::Rng;
use gamsi_grid::Grid;
use std::collections::HashSet;

/// How many cases it takes to hold every crafted grid, and a full share of the other kinds.
pub const SUITE_SIZE: usize = 300;

/// What a case is built to catch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An extreme of size or content, or one camera put to one simple test.
    Edge,
    /// A ray must cross the whole grid.
    FullRay,
    /// A search must not stop before its last leaf.
    LastLeaf,
    /// Each of many cameras has only one facing that reaches the optimum.
    EveryCamera,
    /// Choosing greedily is wrong.
    GreedyTrap,
    /// Nothing in particular.
    Random,
}

/// A grid within the problem's limits, and why it was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// What it is built to catch.
    pub kind: Kind,
    /// The input.
    pub grid: Grid,
}

/// The rounds of a suite. Most mistakes show in the first, which takes a slow program a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Up to 4 cameras.
    Light,
    /// 5 cameras.
    Medium,
    /// The quickest grids on which a search that is cut off fails.
    LastLeaf,
    /// All others with 6 cameras or more.
    Heavy,
}

impl Case {
    /// The round in which it is tried.
    pub fn tier(&self) -> Tier {
        match self.grid.cameras().count() {
            _ if self.kind == Kind::LastLeaf => Tier::LastLeaf,
            0..=4 => Tier::Light,
            5 => Tier::Medium,
            _ => Tier::Heavy,
        }
    }

    /// About how long a program takes that copies its board for each of 4 turns of each camera.
    pub fn work(&self) -> u64 {
        (self.grid.cells().len() as u64 + 16) << (2 * self.grid.cameras().count())
    }
}

/// `count` different grids, tier by tier and the quickest first.
///
/// Below [`SUITE_SIZE`] every kind keeps its share. Above it, the drawn kinds grow.
pub fn suite(seed: u64, count: usize, oracle: Oracle) -> Vec<Case> {
    let mut rng = Rng::with_seed(seed);
    let mut suite = Suite { count, cases: Vec::new(), seen: HashSet::new() };
    suite.sample(Kind::Edge, &crafted::edges());
    suite.sample(Kind::FullRay, &crafted::full_rays());
    suite.sample(Kind::LastLeaf, &crafted::last_leaves());
    let mut cameras = [8, 5, 6, 5, 6, 5, 7, 5, 6, 5, 6, 5].into_iter().cycle();
    suite.draw(Kind::EveryCamera, 12, || {
        sifted::every_camera_matters(&mut rng, cameras.next().expect("a cycle has no end"), oracle)
    });
    suite.draw(Kind::GreedyTrap, 50, || sifted::greedy_trap(&mut rng, oracle));
    suite.draw(Kind::Random, SUITE_SIZE, || sifted::any(&mut rng));
    suite.cases.sort_by_cached_key(|case| (case.tier(), case.work()));
    suite.cases
}

struct Suite {
    count: usize,
    cases: Vec<Case>,
    seen: HashSet<Grid>,
}

impl Suite {
    /// How many to add of a kind that has `quota` cases in a suite of the usual size.
    fn share(&self, quota: usize) -> usize {
        let room = self.count - self.cases.len();
        (quota * self.count).div_ceil(SUITE_SIZE).min(room)
    }

    fn add(&mut self, kind: Kind, grid: Grid) {
        if self.seen.insert(grid.clone()) {
            self.cases.push(Case { kind, grid });
        }
    }

    /// Adds all of `grids`, or an even spread of them.
    fn sample(&mut self, kind: Kind, grids: &[Grid]) {
        let share = self.share(grids.len()).min(grids.len());
        for index in 0..share {
            self.add(kind, grids[index * grids.len() / share].clone());
        }
    }

    fn draw(&mut self, kind: Kind, quota: usize, mut next_grid: impl FnMut() -> Grid) {
        let end = self.cases.len() + self.share(quota);
        while self.cases.len() < end {
            self.add(kind, next_grid());
        }
    }
}
