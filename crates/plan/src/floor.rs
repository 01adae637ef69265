//! A floor: its cells, and what each kind means.

use crate::PlanError;
use crate::bits::Bits;
use gamsi_grid::{Fault, Grid, WALL};

/// What a square of a floor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Cell {
    /// Wanted.
    Watch = 0,
    /// Blocks sight.
    Wall = 1,
    /// Neither wanted nor in the way: the outside, a window, a private room.
    Skip = 2,
    /// Wanted before any `Watch` cell: a door, a till.
    Must = 3,
}

impl Cell {
    /// The kind with this number.
    pub fn from_byte(byte: u8) -> Option<Self> {
        [Self::Watch, Self::Wall, Self::Skip, Self::Must].get(usize::from(byte)).copied()
    }

    /// Whether it counts as blind while no camera sees it.
    pub fn is_wanted(self) -> bool {
        matches!(self, Self::Watch | Self::Must)
    }
}

/// Rows of cells, within the size limits of a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floor {
    rows: usize,
    cols: usize,
    cells: Vec<Cell>,
    walls: Bits,
}

impl Floor {
    /// Makes a floor from its cells in reading order.
    pub fn new(rows: usize, cols: usize, cells: Vec<Cell>) -> Result<Self, PlanError> {
        check_shape(rows, cols, cells.len())?;
        Ok(Self { rows, cols, walls: Bits::of(&cells, |&cell| cell == Cell::Wall), cells })
    }

    /// Like [`Floor::new`], from the cells' numbers.
    pub fn from_bytes(rows: usize, cols: usize, bytes: &[u8]) -> Result<Self, PlanError> {
        check_shape(rows, cols, bytes.len())?;
        let cells: Vec<_> = bytes.iter().map_while(|&byte| Cell::from_byte(byte)).collect();
        let at = cells.len();
        match bytes.get(at) {
            Some(&found) => Err(PlanError::BadCell { row: at / cols, col: at % cols, found }),
            None => Self::new(rows, cols, cells),
        }
    }

    /// Reads a Moving AI `.map`, whose passable cells are all wanted.
    pub fn from_map(text: &str) -> Result<Self, PlanError> {
        let grid = gamsi_grid::read_map(text)?;
        let kind = |&cell| if cell == WALL { Cell::Wall } else { Cell::Watch };
        Self::new(grid.rows(), grid.cols(), grid.cells().iter().map(kind).collect())
    }

    /// Its height in cells.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Its width in cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// In reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells' numbers, in reading order.
    pub fn bytes(&self) -> Vec<u8> {
        self.cells.iter().map(|&cell| cell as u8).collect()
    }

    pub(crate) fn wanted(&self) -> Bits {
        Bits::of(&self.cells, |cell| cell.is_wanted())
    }

    pub(crate) fn walls(&self) -> &Bits {
        &self.walls
    }
}

fn check_shape(rows: usize, cols: usize, found: usize) -> Result<(), gamsi_grid::Error> {
    Grid::check_size(rows, cols)?;
    if found == rows * cols { Ok(()) } else { Err(Fault::CellCount { rows, cols, found }.into()) }
}
