//! The question, and the best that is known of its answer. It can be read at every pause.

use crate::aim::pipeline::Pipeline;
use gamsi_grid::{CameraType, FLOOR, Facing, Grid, Lock, WALL};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Fewer blind cells are better, and then fewer cameras.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub blind: u32,
    pub added: u32,
}

pub struct Record {
    /// The solve of the grid as it is given.
    pub aiming: Rc<Pipeline>,
    pub locks: Vec<Lock>,
    pub kind: CameraType,
    pub count: Option<u32>,
    /// The best answer: by cell, the bits of the facing of the camera there, old or new, or 0.
    pub facings: RefCell<Vec<u8>>,
    score: Cell<Option<Score>>,
    /// What the aiming left blind when the board last took it up.
    pub aimed: Cell<u32>,
    /// The most cells that one new camera can cover.
    pub most_covered: Cell<u32>,
    bounds: Cell<Score>,
}

impl Record {
    pub fn new(grid: Grid, locks: &[Lock], kind: CameraType, count: Option<u32>) -> Self {
        Self {
            aiming: Rc::new(Pipeline::new(grid, locks)),
            locks: locks.to_vec(),
            kind,
            count,
            facings: RefCell::default(),
            score: None.into(),
            aimed: u32::MAX.into(),
            most_covered: u32::MAX.into(),
            bounds: Score { blind: 0, added: 0 }.into(),
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.aiming.grid
    }

    /// The grid with new cameras on some cells.
    pub fn grid_with(&self, added: &[u32]) -> Grid {
        let grid = self.grid();
        let mut cells = grid.cells().to_vec();
        for &cell in added {
            cells[cell as usize] = self.kind.cell();
        }
        Grid::new(grid.rows(), grid.cols(), cells).expect("a camera is a cell")
    }

    /// The most cameras that may be added.
    pub fn limit(&self) -> u32 {
        self.count.unwrap_or(u32::MAX)
    }

    /// That of `facings`, once there is an answer.
    pub fn score(&self) -> Option<Score> {
        self.score.get()
    }

    /// Takes a score that answers the question better. The caller then updates `facings`.
    pub fn accepts(&self, score: Score) -> bool {
        let answers = self.count.map_or(score.blind == 0, |most| score.added <= most);
        let is_better = answers && self.score().is_none_or(|best| score < best);
        if is_better {
            self.score.set(Some(score));
        }
        is_better
    }

    /// The most blind cells, and the most cameras, of the next better answer to look for.
    pub fn target(&self) -> Score {
        match self.score().expect("greedy has made an answer") {
            Score { blind: 0, added } => Score { blind: 0, added: added.saturating_sub(1) },
            Score { blind, .. } => Score { blind: blind - 1, added: self.limit() },
        }
    }

    /// What is being minimised.
    pub fn value(&self, score: Score) -> u32 {
        self.count.map_or(score.added, |_| score.blind)
    }

    /// The fewest blind cells within the count, and the fewest new cameras that leave none.
    pub fn bounds(&self) -> Score {
        // No new camera takes more from the aiming's own bound than all that it can cover.
        let most_taken = self.limit().saturating_mul(self.most_covered.get());
        let Score { blind, added } = self.bounds.get();
        Score { blind: blind.max(self.aiming.bound.get().saturating_sub(most_taken)), added }
    }

    pub fn lower_bound(&self) -> u32 {
        self.value(self.bounds())
    }

    /// Whether the aiming has improved since the board took it up.
    pub fn is_behind(&self) -> bool {
        self.aiming.blind().is_some_and(|blind| blind < self.aimed.get())
    }

    pub fn raise_bounds(&self, to: Score) {
        self.bounds.update(|bounds| Score {
            blind: bounds.blind.max(to.blind),
            added: bounds.added.max(to.added),
        });
    }

    /// Whether no answer has a better score.
    pub fn is_settled(&self) -> bool {
        let bounds = self.bounds();
        self.score().is_some_and(|best| match best.blind {
            0 => best.added == bounds.added,
            // With fewer cameras, one more on a blind cell would pass the bound.
            blind => blind == bounds.blind,
        })
    }
}

/// Spreads facings in reading order over the cells of their cameras.
pub fn facings_by_cell(grid: &Grid, facings: &[Facing]) -> Vec<u8> {
    let mut by_cell = vec![0; grid.cells().len()];
    let cameras = by_cell.iter_mut().zip(grid.cells()).filter(|&(_, &c)| c != FLOOR && c != WALL);
    cameras.zip(facings).for_each(|((bits, _), facing)| *bits = facing.bits());
    by_cell
}
