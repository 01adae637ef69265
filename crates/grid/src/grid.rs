//! A rectangle of cells that is known to be valid.

use crate::locks::LockedCells;
use crate::{Camera, CameraType, Error, Fault, Lock};
use std::fmt;

/// A cell that should be seen.
pub const FLOOR: u8 = 0;
/// A cell that stops sight.
pub const WALL: u8 = 6;
/// The most rows, and the most columns, of a grid.
pub const MAX_SIDE: usize = 4096;
/// The most cells of a grid.
pub const MAX_CELLS: usize = 1 << 22;
/// The most text that is read, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 64 << 20;
/// The most grids of one text.
pub const MAX_GRIDS: usize = 100_000;

/// Floor, walls and cameras. Every cell is 0 to 6, and the size is within the limits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
}

impl Grid {
    /// Makes a grid from its cells in reading order.
    pub fn new(rows: usize, cols: usize, cells: Vec<u8>) -> Result<Self, Error> {
        Self::check_size(rows, cols)?;
        if cells.len() != rows * cols {
            let found = cells.len();
            return Err(Fault::CellCount { rows, cols, found }.into());
        }
        // A maximum compiles to vector code; a search that can stop early does not.
        if cells.iter().copied().fold(0, u8::max) > WALL {
            let at = cells.iter().take_while(|&&cell| cell <= WALL).count();
            let found = cells[at].to_string();
            return Err(Fault::BadCell { found }.at_cell(at / cols, at % cols));
        }
        Ok(Self { rows, cols, cells })
    }

    /// Refuses a size past the limits, so that callers can do so before they allocate.
    pub fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
        let side = 1..=MAX_SIDE;
        if side.contains(&rows) && side.contains(&cols) && rows * cols <= MAX_CELLS {
            Ok(())
        } else {
            Err(Fault::BadSize { rows, cols }.into())
        }
    }

    /// Refuses a lock that is not one of the facings of a camera of this grid, and two that
    /// disagree.
    pub fn check_locks(&self, locks: &[Lock]) -> Result<(), Error> {
        if !locks.is_empty() {
            let mut locked = LockedCells::new(self);
            locks.iter().try_for_each(|&lock| locked.add(lock))?;
        }
        Ok(())
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// One cell, or nothing off the grid.
    pub fn get(&self, row: usize, col: usize) -> Option<u8> {
        (row < self.rows && col < self.cols).then(|| self.cells[row * self.cols + col])
    }

    /// Every camera, in reading order.
    pub fn cameras(&self) -> impl Iterator<Item = Camera> {
        self.cells.iter().enumerate().filter_map(|(at, &cell)| {
            let kind = CameraType::from_cell(cell)?;
            Some(Camera { row: at / self.cols, col: at % self.cols, kind })
        })
    }
}

/// The problem's text form: a line `rows cols`, then the rows. Every line ends in a line feed.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows, self.cols)?;
        let mut line = vec![b' '; 2 * self.cols];
        line[2 * self.cols - 1] = b'\n';
        for row in self.cells.chunks_exact(self.cols) {
            for (pair, cell) in line.chunks_exact_mut(2).zip(row) {
                pair[0] = b'0' + cell;
            }
            f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
