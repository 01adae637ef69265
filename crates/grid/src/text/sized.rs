//! Reads the problem's own format: a size line, then that many rows.

use super::field::quote;
use super::line::{Embedded, Line};
use super::lines::Lines;
use super::nested;
use super::prose::{Shape, is_nearly_extra_row, is_nearly_row};
use super::rows::Rows;
use super::size::{Size, Tail};
use crate::{Error, Fault, Grid};

/// Reads the grid that `header` gives the size of, and checks that no row is left over.
pub fn read<'a>(header: &Line<'a>, size: Size, lines: &mut Lines<'a>) -> Result<Grid, Error> {
    header.start.check_size(size.rows, size.cols)?;
    if size.tail == Tail::Cells {
        if let Some((_, (at, field))) = header.bad_after_head {
            return Err(at.bad_cell(field));
        }
        let cells = header.cells[header.cells.len() - size.rows * size.cols..].to_vec();
        let shape = Shape { width: header.tally.width(), packed: false };
        check_end(size, &Rows::new(shape, header, header.hash), lines)?;
        return Grid::new(size.rows, size.cols, cells);
    }

    skip_introduction(size, lines)?;
    if let Some(line) = lines.take_if(|line| line.embedded == Some(Embedded::NestedLists)) {
        let grid = nested::read(&line, lines)?;
        if (grid.rows(), grid.cols()) != (size.rows, size.cols) {
            return Err(header.start.error(size.mismatch(grid.rows(), grid.cols())));
        }
        return Ok(grid);
    }
    let rows = read_rows(header, size, lines)?;
    check_end(size, &rows, lines)?;
    rows.into_grid()
}

/// Passes prose, such as `board = {`, between the size line and the first row.
fn skip_introduction(size: Size, lines: &mut Lines) -> Result<(), Error> {
    while let Some(line) = lines.take_if(|line| !line.is_row() && line.embedded.is_none()) {
        let width = size.cols;
        let like_row = |packed| is_nearly_row(&line, Shape { width, packed });
        if like_row(false) || like_row(line.packed) || line.two_numbers().is_some() {
            line.check_cells()?;
        }
    }
    Ok(())
}

/// Reads as many rows as the size says. The size must be within the limits.
pub fn read_rows<'a>(
    header: &Line<'a>,
    size: Size,
    lines: &mut Lines<'a>,
) -> Result<Rows<'a>, Error> {
    let missing = |found| header.start.error(size.mismatch(found, size.cols));
    let first = lines.peek().ok_or_else(|| missing(0))?;
    // The size settles whether a leading `#` is a cell or a comment mark.
    let commented = first.hash && (header.hash || first.cells.len() == size.cols);
    let (width, packed) = (size.cols, first.packed);
    let mut rows = Rows::new(Shape { width, packed }, first, commented);
    while rows.count() < size.rows {
        let line = lines.take_if(|line| line.embedded.is_none());
        let Some(line) = line.filter(|line| !ends_early(line, rows.shape, lines.peek())) else {
            return Err(missing(rows.count()));
        };
        line.check_cells()?;
        if rows.width_of(&line) != size.cols {
            return Err(wrong_width(header, size, &rows, &line, lines));
        }
        rows.push(&line)?;
    }
    Ok(rows)
}

/// Whether a line in the place of a row is rather what follows the grid: an answer, or prose.
fn ends_early(line: &Line, shape: Shape, below: Option<&Line>) -> bool {
    if line.is_row() {
        return line.packed && !shape.packed && shape.width > 1 && line.bare_number().is_some();
    }
    let more_rows = below.is_some_and(|below| below.is_row() && Size::of(below).is_none());
    line.first_bad.is_none() || !(more_rows || is_nearly_row(line, shape))
}

/// Blames the size line if all the rows agree with each other, and else the one row.
fn wrong_width<'a>(
    header: &Line,
    size: Size,
    rows: &Rows,
    line: &Line,
    lines: &mut Lines<'a>,
) -> Error {
    let found = rows.width_of(line);
    let count = 1 + skip_rows(rows, found, lines);
    let fitting_row_follows =
        lines.peek().is_some_and(|next| next.is_row() && rows.width_of(next) == size.cols);
    if rows.count() > 0 || fitting_row_follows {
        return line.start.error(Fault::RowLength { rows: size.rows, cols: size.cols, found });
    }
    match size.mismatch(count, found) {
        swapped @ Fault::SizeSwapped { .. } => header.start.error(swapped),
        mismatch => line.start.error(mismatch),
    }
}

fn skip_rows(rows: &Rows, width: usize, lines: &mut Lines) -> usize {
    std::iter::from_fn(|| lines.take_if(|line| line.is_row() && rows.width_of(line) == width))
        .count()
}

/// Refuses a line after the last row that may be one more row.
fn check_end(size: Size, rows: &Rows, lines: &mut Lines) -> Result<(), Error> {
    let Some(next) = lines.peek().filter(|next| rows.touches(next)) else {
        return Ok(());
    };
    let (start, width, shape) = (next.start, rows.width_of(next), rows.shape);
    let fits = next.is_row() && width == shape.width && next.packed == shape.packed;
    // In a grid of two columns, `0 0` is more likely a row than a size.
    if Size::of(next).is_some_and(|size| !fits || size.rows * size.cols > 0) {
        return Ok(());
    }
    if let Some(number) = next.bare_number() {
        if shape.width == 1 && next.hash == rows.commented && !next.bracketed {
            let found = quote(next.head[0]);
            return Err(start.error(Fault::AmbiguousNumber { rows: size.rows, found }));
        }
        // It is an answer, or a heading such as `#1`.
        if !fits && (next.hash || number <= size.rows * size.cols) {
            return Ok(());
        }
    }
    let is_banner = next.is_row() && next.tally.width() == 0;
    let has_cells = next.is_row() && next.tally.cells > 1;
    if !(fits || has_cells || (!is_banner && is_nearly_extra_row(next, shape))) {
        return Ok(());
    }
    next.check_cells()?;
    let found_rows = size.rows + skip_rows(rows, width, lines);
    Err(start.error(size.mismatch(found_rows, size.cols)))
}
