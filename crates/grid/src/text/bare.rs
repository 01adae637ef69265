//! Reads rows that have no size line, and so nothing to check them against but each other.

use super::line::Line;
use super::lines::Lines;
use super::prose::{Shape, is_nearly_row};
use super::rows::Rows;
use crate::{Error, Fault, Grid};

/// Whether a row could as well be a count, an answer, a heading such as `# 1` or `[1]`, or a
/// banner of `#`.
pub fn is_label(row: &Line) -> bool {
    row.bare_number().is_some()
        || row.width() <= 2 && (row.bracketed || !row.packed && row.tally.width() <= 1)
        || !row.text.contains(|c: char| c.is_ascii_digit())
}

/// Whether `next` carries on a grid whose rows have this shape, be it as a row of the wrong width.
fn continues(shape: Shape, next: &Line) -> bool {
    let alike = shape.is_about(next.width())
        && (next.packed == shape.packed || shape.width.min(next.width()) == 1);
    next.is_row() && (!is_label(next) || alike)
}

/// Reads the grid that starts with the row `first`. `above` is the prose before it.
pub fn read<'a>(
    above: Option<&Line<'a>>,
    first: &Line<'a>,
    lines: &mut Lines<'a>,
) -> Result<Grid, Error> {
    let shape = Shape::of(first);
    let mut rows = Rows::new(shape, first, false);
    let mut all_hashed = first.hash;
    push(&mut rows, first)?;
    while let Some(row) =
        lines.take_if(|next| continues(shape, next) && (rows.count() == 1 || rows.touches(next)))
    {
        if rows.double_spaced && !row.after_blank {
            return Err(first.start.error(Fault::AmbiguousRow));
        }
        push(&mut rows, &row)?;
        all_hashed &= row.hash;
    }

    // A lone cell right under the rows is an answer. If more rows follow, it may be one cut short.
    let goes_on =
        |row: Line| !row.after_blank && (row.is_lone_cell() || row.width() == shape.width);
    if let Some(next) = lines.peek()
        && next.is_lone_cell()
        && !next.after_blank
        && lines.second().is_some_and(goes_on)
    {
        return Err(rows.ragged(next));
    }

    let single = rows.count() == 1;
    // One row does not show how far apart rows are.
    let close = |after_blank: bool| !after_blank || rows.double_spaced || single;
    let above = above.filter(|_| close(first.after_blank));
    let below = lines.peek().filter(|next| close(next.after_blank) && !next.is_row());
    for line in above.into_iter().chain(below).filter(|line| is_nearly_row(line, shape)) {
        line.check_cells()?;
        if !line.hash && line.packed == shape.packed {
            return Err(rows.ragged(line));
        }
    }
    if all_hashed {
        return Err(first.start.error(Fault::AmbiguousHash));
    }
    match first.mark {
        Some((at, mark)) if single && mark.len() == 1 => Err(at.bad_cell(mark)),
        _ => rows.into_grid(),
    }
}

fn push<'a>(rows: &mut Rows<'a>, row: &Line<'a>) -> Result<(), Error> {
    if row.width() != rows.shape.width {
        return Err(rows.ragged(row));
    }
    // Two kinds of separator, as in `0 0; 0 6`, mean that the line is more than one row.
    if let Some(at) = row.odd_separator {
        return Err(at.unexpected(match row.separator {
            b',' => ",",
            b';' => ";",
            b'|' => "|",
            _ => " ",
        }));
    }
    // One value a line, each with a comma, is a flat list that has lost its shape.
    if row.width() == 1 && !row.bracketed && row.start.rest()[row.text.len()..].starts_with(',') {
        return Err(row.start.error(Fault::NoGrid));
    }
    rows.push(row)
}
