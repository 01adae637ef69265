//! What to add, and where it may stand.

use crate::bits::Bits;
use crate::{Cell, Floor, Lens, PlanError};

/// The cameras to add.
#[derive(Clone, Debug, PartialEq)]
pub struct Add {
    /// Of every new camera.
    pub lens: Lens,
    /// What to minimise.
    pub goal: Goal,
    /// Where they may stand.
    pub mount: Mount,
}

/// What to minimise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// The added cameras, seeing all that is in reach.
    Cover,
    /// The added cameras, seeing the Must cells in reach and this share of the wanted cells, from 0
    /// to 1, or all that is in reach if that is less.
    Share(f64),
    /// The blind Must cells and then all blind cells, with at most this many added cameras.
    Count(u32),
}

/// The cells on which cameras may be added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mount {
    /// Wanted cells with a wall or the floor's edge among their four neighbours.
    #[default]
    Wall,
    /// Wanted cells.
    Anywhere,
    /// Those marked, in reading order, unless they are walls.
    Marked(Vec<bool>),
}

impl Goal {
    pub(crate) fn check(self) -> Result<(), PlanError> {
        match self {
            Self::Share(share) if !(0.0..=1.0).contains(&share) => Err(PlanError::BadShare),
            _ => Ok(()),
        }
    }
}

impl Mount {
    pub(crate) fn cells(&self, floor: &Floor) -> Result<Bits, PlanError> {
        let (cells, cols) = (floor.cells(), floor.cols());
        Ok(match self {
            Self::Anywhere => floor.wanted(),
            Self::Marked(marks) if marks.len() != cells.len() => {
                return Err(PlanError::BadMount { found: marks.len(), expected: cells.len() });
            }
            Self::Marked(marks) => Bits::of(marks, |&mark| mark).without(floor.walls()),
            Self::Wall => {
                let mut inner = vec![false; cells.len()];
                for level in (cols..cells.len() - cols).step_by(cols) {
                    for (at, is_inner) in (level..level + cols - 1).zip(&mut inner[level..]).skip(1)
                    {
                        let around = [at - cols, at - 1, at + 1, at + cols];
                        *is_inner = around.iter().all(|&to| cells[to] != Cell::Wall);
                    }
                }
                floor.wanted().without(&Bits::of(&inner, |&inner| inner))
            }
        })
    }
}
