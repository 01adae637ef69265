//! Puts rows together as a grid.

use super::field::{WATCHED, is_word, number};
use super::line::Line;
use super::refusal::{Read, Refusal, placed, refuse};
use super::token::between;
use crate::{FLOOR, Fault, Grid, WALL};

/// A size, and the piece of text that gives it.
#[derive(Clone, Copy)]
pub struct Size<'a> {
    pub rows: usize,
    pub cols: usize,
    pub text: &'a str,
    /// How many `#` its line starts with.
    pub hashes: usize,
}

impl Size<'_> {
    /// Refuses a grid of another size.
    pub fn check(self, grid: Grid) -> Read<Grid> {
        let fits = (grid.rows(), grid.cols()) == (self.rows, self.cols);
        if fits { Ok(grid) } else { refuse(self.text, self.mismatch(grid.rows(), grid.cols())) }
    }

    /// The fault of rows that make a grid of another size.
    pub fn mismatch(self, found_rows: usize, found_cols: usize) -> Fault {
        let Self { rows, cols, .. } = self;
        if (found_rows, found_cols) == (cols, rows) {
            return Fault::SizeSwapped { rows, cols };
        }
        Fault::SizeMismatch { rows, cols, found_rows, found_cols }
    }
}

/// The grid of rows that each start with `hashes` comment marks. They must be as wide as a size
/// line says, or else as the first.
pub fn join(rows: &[Line], hashes: usize, size: Option<Size>) -> Read<Grid> {
    let cols = size.map_or(rows[0].width().saturating_sub(hashes), |size| size.cols);
    let mut cells = Vec::with_capacity(rows.iter().map(Line::width).sum());
    for (at, row) in rows.iter().enumerate() {
        let answered = (at + 1 == rows.len()).then(|| without_answer(row, hashes + cols)).flatten();
        let own = answered.map_or_else(|| row.check_cells().map(|()| &row.cells[..]), Ok)?;
        // A row that is commented out among rows that are not may or may not belong.
        if row.marks.0 != rows[0].marks.0 {
            return Err(Refusal::bad_cell(row.marks.max(rows[0].marks).1));
        }
        if row.hashes < hashes || (row.commented && hashes == 0) {
            return Err(Refusal::unexpected(row.text, if hashes > 0 { "#" } else { "0…6" }));
        }
        let found = own.len() - hashes;
        if found != cols {
            let fault = size.map(|size| Fault::RowLength { rows: size.rows, cols, found });
            return refuse(row.text, fault.unwrap_or(Fault::RaggedRow { found, expected: cols }));
        }
        cells.extend_from_slice(&own[hashes..]);
    }
    grid(rows[0].text, rows.len(), cols, cells)
}

/// The cells of a last row that has its answer beside it: after a word, or a gap of another kind.
pub fn without_answer<'a>(row: &'a Line, width: usize) -> Option<&'a [u8]> {
    let cells = row.cells.get(..width).filter(|_| !row.is_row() || row.width() == width + 1)?;
    let mut fields = row.fields().skip(width.checked_sub(row.hashes + 2)?);
    let (before, last, next) = (fields.next()?, fields.next()?, fields.next()?);
    let gap = |left, right| between(row.body, left, right);
    let is_number = number(next).is_some() && fields.next().is_none();
    let set_off = gap(before, last) == " " && gap(last, next) != " ";
    (is_word(next) || (is_number && set_off)).then_some(cells)
}

/// Turns the watched marks into floor. With no camera to watch them, they mean something else.
pub fn grid(piece: &str, rows: usize, cols: usize, mut cells: Vec<u8>) -> Read<Grid> {
    if cells.contains(&WATCHED) {
        if !cells.iter().any(|&cell| cell > FLOOR && cell < WALL) {
            return refuse(piece, Fault::NoCamera);
        }
        cells.iter_mut().for_each(|cell| *cell = if *cell == WATCHED { FLOOR } else { *cell });
    }
    placed(piece, Grid::new(rows, cols, cells))
}
