//! A grid with its locks: what a saved file, an autosave and a link each hold.

use crate::locks::LockedCells;
use crate::{Error, Fault, Grid, Lock};
use std::fmt;

/// The format that is written. Every earlier one must stay readable.
pub(crate) const VERSION: usize = 1;
/// Starts a saved file, and is followed by its version.
pub(crate) const HEADER: &str = "gamsi document";

/// A grid, and locks that fit it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    grid: Grid,
    /// In reading order, and at most one for a camera.
    locks: Vec<Lock>,
}

impl Document {
    /// Checks the locks, and puts them in reading order.
    pub fn new(grid: Grid, locks: &[Lock]) -> Result<Self, Error> {
        if locks.is_empty() {
            return Ok(grid.into());
        }
        let mut locked = LockedCells::new(&grid);
        locks.iter().try_for_each(|&lock| locked.add(lock))?;
        let locks = locked.to_vec();
        Ok(Self { grid, locks })
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The locks, in reading order.
    pub fn locks(&self) -> &[Lock] {
        &self.locks
    }

    /// The grid and the locks, without a copy.
    pub fn into_parts(self) -> (Grid, Vec<Lock>) {
        (self.grid, self.locks)
    }
}

impl From<Grid> for Document {
    fn from(grid: Grid) -> Self {
        let locks = Vec::new();
        Self { grid, locks }
    }
}

/// The saved file. Its last line shows that no lock was cut off.
impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{HEADER} {VERSION}\n{}", self.grid)?;
        for Lock { row, col, facing } in &self.locks {
            writeln!(f, "lock {row} {col} {facing}")?;
        }
        f.write_str("end\n")
    }
}

/// Refuses a format from the future.
pub(crate) fn check_version(found: usize) -> Result<(), Fault> {
    let expected = VERSION;
    if found > expected {
        return Err(Fault::LaterVersion { found, expected });
    }
    Ok(())
}
