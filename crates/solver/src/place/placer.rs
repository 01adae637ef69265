//! Placement as its hosts see it.

use super::campaign;
use super::local::stopgap;
use super::model::{Record, Score};
use crate::sight::{count_blind, coverage};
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
    /// One for each camera of `grid`, in reading order.
    pub facings: Vec<Facing>,
    /// For each floor cell, how many cameras see it, up to 255. Other cells hold 0.
    pub coverage: Vec<u8>,
    /// What `facings` really leave blind, counted on `grid`.
    pub blind: u32,
    /// What was minimised: the blind cells given a count, and otherwise the cameras added.
    pub value: u32,
    /// No placement has a lower value.
    pub lower_bound: u32,
}

impl Placement {
    /// Whether the value is proved to be the lowest.
    pub fn optimal(&self) -> bool {
        self.value == self.lower_bound
    }
}

/// A search for where to add cameras, run in steps like a [`crate::Solver`].
pub struct Placer {
    record: Rc<Record>,
    work: Pausable,
    /// The best stopgap that was handed out. Later ones must not be worse.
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
        Ok(Self { work: campaign::start(record.clone(), seed), record, early: None.into() })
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
        let known = early.into_iter().chain(found).min()?;
        // A count may go unused.
        let unaided = record.count.and(record.aiming.blind()).unwrap_or(known);
        Some(Progress::new(known.min(unaided), record.lower_bound()))
    }

    fn outcome(&self) -> Placement {
        let (record, mut early) = (&self.record, self.early.borrow_mut());
        let found = record.score().map(|score| record.value(score));
        if found.is_none() || (record.count.is_some() && record.is_behind()) {
            let new = recount(record, &stopgap(record));
            early.take_if(|early| new.value <= early.value);
            early.get_or_insert(new);
        }
        early.take_if(|early| found.is_some_and(|found| found <= early.value));
        let placement = early.clone().unwrap_or_else(|| {
            let placement = recount(record, &record.facings.borrow());
            let score = Score { blind: placement.blind, added: placement.added.len() as u32 };
            assert!(record.score() == Some(score), "the board and the recount disagree");
            placement
        });
        let lower_bound = Progress::new(placement.value, record.lower_bound()).bound();
        Placement { lower_bound, ..placement }
    }
}

/// Its bound is left at 0.
fn recount(record: &Record, by_cell: &[u8]) -> Placement {
    let (kind, cols) = (record.kind, record.grid().cols());
    let (mut added, mut facings, mut cells) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, &bits) in by_cell.iter().enumerate().filter(|&(_, &bits)| bits != 0) {
        let facing = Facing::from_bits(bits).expect("the bits are those of a facing");
        facings.push(facing);
        if record.grid().cells()[cell] == FLOOR {
            let (row, col) = (cell / cols, cell % cols);
            added.push((Camera { row, col, kind }, facing));
            cells.push(cell as u32);
        }
    }
    let grid = record.grid_with(&cells);
    let coverage = coverage(&grid, &facings);
    let blind = count_blind(&grid, &coverage);
    let value = record.value(Score { blind, added: added.len() as u32 });
    Placement { grid, added, facings, coverage, blind, value, lower_bound: 0 }
}
