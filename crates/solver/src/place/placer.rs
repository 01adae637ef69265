//! Placement as its hosts see it.

use super::campaign;
use super::local::stopgap;
use super::model::{Record, Score};
use crate::sight::{count_blind, coverage};
use crate::solution::Solution;
use gamsi_grid::{Camera, CameraType, Error, FLOOR, Facing, Grid, Lock};
use gamsi_search::{Pausable, Progress, Search};
use std::cell::RefCell;
use std::rc::Rc;

/// A grid with cameras added, and how they are all aimed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The grid with the new cameras in it.
    pub grid: Grid,
    /// The new cameras, in reading order. Each is alone in covering some cell, if only its own.
    pub added: Vec<(Camera, Facing)>,
    /// Of `grid`, except that its lower bound is on `value`.
    pub solution: Solution,
    /// What was minimised: the blind cells given a count, and otherwise the cameras added.
    pub value: u32,
}

impl Placement {
    /// Whether no placement can have a lower value.
    pub fn optimal(&self) -> bool {
        self.value == self.solution.lower_bound
    }
}

/// A search for where to add cameras, run in steps like a [`crate::Solver`].
pub struct Placer {
    record: Rc<Record>,
    work: Pausable,
    /// The best that was handed out before the search had an answer. Later ones must not be worse.
    early: RefCell<Option<Placement>>,
}

impl Placer {
    /// Checks the locks. The work is left to [`Search::step`].
    ///
    /// With a `count` it adds at most that many cameras, and with none it leaves no cell blind.
    pub fn new(
        grid: Grid,
        locks: &[Lock],
        kind: CameraType,
        count: Option<u32>,
    ) -> Result<Self, Error> {
        Self::with_seed(grid, locks, kind, count, 0)
    }

    /// Like [`Placer::new`], with another sequence of random choices.
    pub(super) fn with_seed(
        grid: Grid,
        locks: &[Lock],
        kind: CameraType,
        count: Option<u32>,
        seed: u64,
    ) -> Result<Self, Error> {
        grid.check_locks(locks)?;
        let record = Rc::new(Record::new(grid, locks, kind, count));
        Ok(Self {
            work: Pausable::new(|meter| campaign::run(record.clone(), seed, meter)),
            record,
            early: None.into(),
        })
    }
}

/// It ends only with a proof, which on a large grid may never come.
impl Search for Placer {
    type Outcome = Placement;

    fn step(&mut self, budget: u32) -> bool {
        self.work.resume(1000 * u64::from(budget));
        self.work.is_done()
    }

    fn progress(&self) -> Option<Progress> {
        let record = &self.record;
        let early = self.early.borrow().as_ref().map(|early| early.value);
        let found = record.score().map(|score| record.value(score));
        let known = early.into_iter().chain(found).min();
        Some(Progress::new(known?, record.lower_bound()))
    }

    fn outcome(&self) -> Placement {
        let record = &self.record;
        let current = match record.score() {
            Some(_) => recount(record, &record.facings.borrow()),
            None => recount(record, &stopgap(record)),
        };
        let mut early = self.early.borrow_mut();
        if let Some(early) = early.as_mut().filter(|early| early.value < current.value) {
            early.solution.lower_bound = current.solution.lower_bound;
            return early.clone();
        }
        *early = record.score().is_none().then(|| current.clone());
        current
    }
}

fn recount(record: &Record, by_cell: &[u8]) -> Placement {
    let (kind, cols) = (record.kind, record.grid().cols());
    let (mut added, mut facings, mut cells) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, &bits) in by_cell.iter().enumerate() {
        let Some(facing) = Facing::from_bits(bits) else {
            continue;
        };
        facings.push(facing);
        if record.grid().cells()[cell] == FLOOR {
            let (row, col) = (cell / cols, cell % cols);
            added.push((Camera { row, col, kind }, facing));
            cells.push(cell as u32);
        }
    }
    let grid = record.grid_with(&cells);
    let coverage = coverage(&grid, &facings);
    let score = Score { blind: count_blind(&grid, &coverage), added: added.len() as u32 };
    assert!(
        record.score().is_none_or(|expected| expected == score),
        "the board and the recount disagree"
    );
    Placement {
        grid,
        added,
        value: record.value(score),
        solution: Solution {
            blind: score.blind,
            lower_bound: record.lower_bound(),
            facings,
            coverage,
        },
    }
}
