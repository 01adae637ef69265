//! A recording of one method's search, in which any step can be looked up at once.

use crate::search::Action;
use crate::{backtracking, counter, greedy};
use gamsi_grid::{Facing, Grid, PROBLEM_CAMERAS, within_problem_limits};

/// One of the three methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// [`counter()`]. A step's index is the counter's value; the first camera has the lowest bits.
    Counter,
    /// [`backtracking()`]. A step's facings are the stack of choices.
    Backtracking,
    /// [`greedy()`].
    Greedy,
}

/// The state of a search just after one action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What was just done.
    pub action: Action,
    /// Those of the first cameras in reading order. The others are not aimed yet.
    pub facings: Vec<Facing>,
    /// How many floor cells `facings` leave blind.
    pub blind: u32,
    /// The fewest blind cells that were counted or tried up to here.
    pub best: Option<u32>,
}

/// Every step that a method takes on one grid. There is at least one.
pub struct Replay {
    records: Vec<Record>,
    improvements: Vec<usize>,
}

/// A step in few bytes: backtracking takes up to 174,761 of them.
struct Record {
    action: Action,
    /// [`Facing::bits`], and 0 for a camera that is not aimed.
    facings: [u8; PROBLEM_CAMERAS],
    blind: u8,
}

impl Replay {
    /// Runs the method and records it, if the grid is within the problem's limits.
    pub fn new(grid: &Grid, method: Method) -> Option<Self> {
        if !within_problem_limits(grid) {
            return None;
        }
        let (mut records, mut improvements) = (Vec::new(), Vec::new());
        let mut best = u32::MAX;
        let observe = &mut |action, facings: &[Facing], blind| {
            if matches!(action, Action::Count | Action::Try) && blind < best {
                best = blind;
                improvements.push(records.len());
            }
            records.push(Record {
                action,
                facings: std::array::from_fn(|i| facings.get(i).map_or(0, |f| f.bits())),
                blind: blind as u8,
            });
        };
        match method {
            Method::Counter => counter::search(grid, observe),
            Method::Backtracking => backtracking::search(grid, &[], observe),
            Method::Greedy => greedy::search(grid, observe),
        }
        Some(Self { records, improvements })
    }

    /// How many steps there are.
    pub fn step_count(&self) -> usize {
        self.records.len()
    }

    /// One step, or nothing past the last.
    pub fn step(&self, index: usize) -> Option<Step> {
        let record = self.records.get(index)?;
        let bits = record.facings.into_iter();
        let improvement = self.improvements.iter().rfind(|&&at| at <= index);
        Some(Step {
            action: record.action,
            facings: bits.map_while(Facing::from_bits).collect(),
            blind: record.blind.into(),
            best: improvement.map(|&at| self.records[at].blind.into()),
        })
    }

    /// The indices of the steps that set a new best, in order.
    pub fn improvements(&self) -> &[usize] {
        &self.improvements
    }
}
