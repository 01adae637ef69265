//! A rectangle of cells that is known to be valid.

use crate::{Camera, CameraType, Error, Lock};

/// A cell that should be seen.
pub const FLOOR: u8 = 0;
/// A cell that stops sight.
pub const WALL: u8 = 6;
/// The most rows, and the most columns, of a grid.
pub const MAX_SIDE: usize = 4096;
/// The most cells of a grid.
pub const MAX_CELLS: usize = 1 << 22;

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
            return Err(Error::CellCount {
                rows,
                cols,
                found: cells.len(),
            });
        }
        // A maximum compiles to vector code; a search that can stop early does not.
        if cells.iter().copied().fold(0, u8::max) > WALL {
            let at = cells.iter().take_while(|&&cell| cell <= WALL).count();
            return Err(Error::Cell {
                row: at / cols,
                col: at % cols,
                found: cells[at],
            });
        }
        Ok(Self { rows, cols, cells })
    }

    /// Refuses a size past the limits, so that callers can do so before they allocate.
    pub fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
        let side = 1..=MAX_SIDE;
        if side.contains(&rows) && side.contains(&cols) && rows * cols <= MAX_CELLS {
            Ok(())
        } else {
            Err(Error::Size { rows, cols })
        }
    }

    /// Refuses a lock that is not one of the facings of a camera of this grid.
    pub fn check_locks(&self, locks: &[Lock]) -> Result<(), Error> {
        for &Lock { row, col, facing } in locks {
            let kind = self.get(row, col).and_then(CameraType::from_cell);
            if !kind.is_some_and(|kind| kind.facings().contains(&facing)) {
                return Err(Error::Lock { row, col });
            }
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
            Some(Camera {
                row: at / self.cols,
                col: at % self.cols,
                kind,
            })
        })
    }
}
