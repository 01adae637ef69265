//! The rows of one grid, as they are gathered from lines.

use super::line::{Field, Line};
use super::prose::Shape;
use crate::{Error, FLOOR, Fault, Grid};

pub struct Rows<'a> {
    pub shape: Shape,
    /// Whether the `#` that starts a row is a comment mark.
    pub commented: bool,
    /// Whether blank lines stand between the rows, as some blog editors make them.
    pub double_spaced: bool,
    /// The comment mark of the first row.
    mark: Option<Field<'a>>,
    cells: Vec<u8>,
}

impl<'a> Rows<'a> {
    /// No rows yet. `first` will be the first.
    pub fn new(shape: Shape, first: &Line<'a>, commented: bool) -> Self {
        Self { shape, commented, double_spaced: false, mark: first.line_mark(), cells: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.cells.len() / self.shape.width
    }

    /// How many cells a row would have in this grid.
    pub fn width_of(&self, row: &Line) -> usize {
        row.width() - usize::from(row.hash && self.commented)
    }

    /// Whether a line is as close to the last row as the rows are to each other.
    pub fn touches(&self, next: &Line) -> bool {
        !next.after_blank || self.double_spaced
    }

    /// Adds a row of the right width.
    pub fn push(&mut self, row: &Line<'a>) -> Result<(), Error> {
        // A row that is commented out among rows that are not may or may not belong.
        if let Some((at, mark)) = self.mark.xor(row.line_mark()) {
            return Err(at.bad_cell(mark));
        }
        if self.commented && !row.hash {
            return Err(row.start.unexpected("#"));
        }
        if !self.cells.is_empty() {
            self.double_spaced = row.after_blank;
        }
        row.start.check_size(self.count() + 1, self.shape.width)?;
        if row.hash && !self.commented {
            self.cells.push(FLOOR);
        }
        self.cells.extend_from_slice(&row.cells);
        Ok(())
    }

    /// The error for a row whose width is not that of the first.
    pub fn ragged(&self, row: &Line) -> Error {
        let (found, expected) = (self.width_of(row), self.shape.width);
        row.start.error(Fault::RaggedRow { found, expected })
    }

    pub fn into_grid(self) -> Result<Grid, Error> {
        Grid::new(self.count(), self.shape.width, self.cells)
    }
}
