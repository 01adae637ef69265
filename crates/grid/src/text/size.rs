//! Recognises size lines. The problem's own format wins wherever a line could also be a row.

use super::field::cell;
use super::line::{Embedded, Line};
use super::prose::{Shape, is_nearly_extra_row, width_as_damaged_row};
use crate::{Error, Fault, WALL};

/// What a line says, if it is a size line.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
    pub tail: Tail,
}

/// What follows the two numbers on a size line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tail {
    Nothing,
    Note,
    /// Exactly as many fields as the grid has cells.
    Cells,
}

impl Size {
    /// By the line alone.
    pub fn of(line: &Line) -> Option<Self> {
        let (rows, cols) = line.two_numbers()?;
        let (fields, bad) = (line.tally.width() - 2, bad_after_head(line));
        let mostly_cells = line.tally.words == 0 || fields >= 2 * bad;
        let tail = match line.bad_after_head {
            _ if fields == 0 => Tail::Nothing,
            _ if mostly_cells && rows.checked_mul(cols) == Some(fields) => Tail::Cells,
            Some((2, _)) if !mostly_cells && rows > 0 && cols > 0 => Tail::Note,
            _ => return None,
        };
        Some(Self { rows, cols, tail })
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

/// How many fields after the first two are not cells.
fn bad_after_head(line: &Line) -> usize {
    let in_head = line.head.iter().filter(|word| cell(word).is_none());
    line.tally.bad - in_head.count()
}

/// What `line` says, if it is a size line between the prose `above` and the line `below`.
pub fn in_context(
    above: Option<&Line>,
    line: &Line,
    below: Option<&Line>,
) -> Result<Option<Size>, Error> {
    let Some(size) = Size::of(line) else {
        return check_one_line_grid(line, below).map(|()| None);
    };
    if size.tail == Tail::Note {
        // With no rows under it, it is a sentence that starts with two numbers.
        return Ok(below.is_some_and(|below| starts_rows(below, size)).then_some(size));
    }
    if !line.is_row() {
        return Ok(Some(size));
    }
    // Above a row of its own width that has no `#`, a `#` looks like a cell.
    let unmarked = |row: &Line| row.is_row() && !row.hash && row.width() == line.width();
    if line.hash && below.is_some_and(unmarked) {
        if size.tail == Tail::Nothing && size.cols == line.width() {
            return Err(line.start.error(Fault::AmbiguousHash));
        }
        return Ok(None);
    }
    // It may be the second row of a grid whose first row is damaged.
    if let Some(above) = above
        && (size.cols == 2 || size.tail == Tail::Cells)
        && above.bare_number().is_none()
        && is_nearly_extra_row(above, Shape::of(line))
    {
        above.check_cells()?;
    }
    Ok(Some(size))
}

/// Whether a line is meant as the first row of a grid of this size, rightly or not.
fn starts_rows(line: &Line, size: Size) -> bool {
    let is_size_line = Size::of(line).is_some_and(|other| other.tail == Tail::Nothing);
    match line.embedded {
        Some(embedded) => embedded == Embedded::NestedLists,
        None if line.is_row() => size.cols == 2 || !is_size_line || line.width() == size.cols,
        None => line.bracketed || width_as_damaged_row(line).is_some(),
    }
}

/// Refuses a grid on one line that has lost or gained some cells, lest it pass for one long row.
fn check_one_line_grid(line: &Line, below: Option<&Line>) -> Result<(), Error> {
    let Some((rows, cols)) = line.two_numbers().filter(|_| line.bad_after_head.is_none()) else {
        return Ok(());
    };
    let (found, cells) = (line.tally.width() - 2, rows.saturating_mul(cols));
    let fields = |line: &Line| line.tally.width() + usize::from(line.hash);
    let alone = below.is_none_or(|below| fields(below) != fields(line));
    // An honest row often starts as `1 6` does, and is about that long.
    let like_size = rows.min(cols) > 1 || cells > WALL.into();
    if alone && like_size && found.abs_diff(cells) <= cells / 4 {
        return Err(line.start.error(Fault::CellCount { rows, cols, found }));
    }
    Ok(())
}
