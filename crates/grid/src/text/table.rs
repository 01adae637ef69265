//! Reads rows that have no size line, and so nothing to check them against but each other.

use super::line::Line;
use super::prose::{is_label, is_mostly_cells, is_partly_cells};
use super::refusal::{Read, Refusal, refuse};
use super::size_line::{self, Size};
use super::token::between;
use super::unwrap::Lines;
use super::{labels, rows};
use crate::{Fault, Grid, MAX_SIDE};

/// Takes the rows, whole or damaged, that follow `first` as closely as they follow each other.
pub fn gather<'a>(first: Line<'a>, lines: &mut Lines<'a>) -> Vec<Line<'a>> {
    let mut block = vec![first];
    while let Some(line) = lines.take_if(|line| is_close(&block, line) && goes_on(&block, line)) {
        block.push(line);
    }
    block
}

/// One row does not show how far apart rows are.
fn is_close(rows: &[Line], line: &Line) -> bool {
    rows.get(1).is_none_or(|second| line.blanks <= second.blanks)
}

fn goes_on(block: &[Line], line: &Line) -> bool {
    let last = &block[block.len() - 1];
    let difference = last.width().abs_diff(line.width());
    let has_digits = last.hashes < last.width() && line.hashes < line.width();
    let has_label = is_label(last) || is_label(line);
    let alike = match (has_label, last.packed && line.packed) {
        // A size line ends a table of any other width.
        _ if Size::of(line).is_some() => difference == 0 && line.is_row() && !has_label,
        (false, _) => difference == 0 || !line.divided || block.len() == 1,
        (true, _) if !last.is_row() || !line.is_row() || last.commented != line.commented => false,
        (true, true) if has_digits => difference <= 1 || last.width().min(line.width()) > 2,
        (true, _) => difference == 0 && (has_digits || last.packed == line.packed),
    };
    alike && is_mostly_cells(line) && block.len() <= MAX_SIDE + 1
}

/// Reads a block of rows. `above` and `below` are the lines around it.
pub fn read(above: Option<&Line>, block: &[Line], below: Option<&Line>) -> Read<Grid> {
    let rows = labels::strip(block, [above, below])?;
    let (first, is_labelled) = (&rows[0], rows[0].text.as_ptr() != block[0].text.as_ptr());
    first.check_cells()?;
    let above = above.filter(|_| !is_labelled);
    check_edges(above.filter(|line| Size::stated(line).is_none()), &rows, below)?;
    let hashes = rows.iter().map(|row| row.hashes).min().unwrap_or(0);
    // `2 3` and `# 2 3` may be size lines.
    let size = Size::of(first).filter(|_| !is_labelled);
    let fits = |size: Size| (size.rows + 1, size.cols, size.hashes) == (rows.len(), 3, 1);
    let is_hashed = hashes > 0 && rows.iter().all(|row| row.is_row() && !row.commented);
    if is_hashed || size.is_some_and(fits) {
        return refuse(first.text, Fault::AmbiguousHash);
    }
    if size.is_some() && first.hashes == hashes {
        return refuse(first.text, Fault::AmbiguousSize);
    }
    let grid = rows::join(&rows, hashes, None)?;
    check_gaps(&rows)?;
    // A list of one row or one column is flat. If it is a grid, it has lost its shape.
    let is_opened = above.is_some_and(|line| line.text.trim_ascii_end().ends_with(['[', '{']));
    let is_flat = grid.cols() == 1 || (grid.rows() == 1 && is_opened);
    if is_flat && !first.bracketed && first.text.contains(',') {
        return refuse(first.text, Fault::NoGrid);
    }
    size_line::check_stated(above, grid)
}

/// Refuses a line that touches the rows and is partly cells, or stands for rows left out.
pub fn check_edges(above: Option<&Line>, rows: &[Line], below: Option<&Line>) -> Read<()> {
    let above = above.filter(|_| is_close(rows, &rows[0]));
    let mut edges = above.into_iter().chain(below.filter(|below| is_close(rows, below)));
    let (width, packed) = (rows[0].width(), rows[0].packed);
    edges.try_for_each(|line| match line.body.trim_ascii() {
        dots @ ("..." | "…" | "⋮") if !packed => Err(Refusal::bad_cell(dots)),
        _ if is_partly_cells(line, width, packed) => line.check_cells(),
        _ => Ok(()),
    })
}

/// Refuses rows, or cells, that are set apart in a way that may or may not divide two grids.
fn check_gaps(rows: &[Line]) -> Read<()> {
    let first = &rows[0];
    if rows[1..].iter().any(|row| row.blanks != rows[1].blanks || row.packed != first.packed) {
        return refuse(first.text, Fault::AmbiguousRow);
    }
    let divides = |rows: &&[Line]| !rows[1].divided && rows[2].divided && !rows[3].divided;
    if let Some(rows) = rows.windows(4).find(divides) {
        return refuse(rows[2].text, Fault::AmbiguousGap);
    }
    let pairs = || first.fields().zip(first.fields().skip(1));
    let gaps = || pairs().map(|(left, right)| between(first.body, left, right));
    // Two kinds of separator, as in `0 0; 0 6`, mean that the line is more than one row.
    let kind = |gap: &str| [",", ";", "|"].into_iter().find(|kind| gap.contains(*kind));
    let usual = gaps().next().and_then(kind);
    if let Some(gap) = gaps().find(|gap| kind(gap) != usual) {
        return Err(Refusal::unexpected(gap, usual.unwrap_or(" ")));
    }
    // Two spaces are a slip, or line up a `-1`, unless every row has them.
    let is_split = |row: &Line| row.body.trim_ascii().contains("  ") && !row.body.contains('-');
    let is_wide = gaps().any(|gap| gap.contains('\t') || gap.contains("   "));
    if (is_wide || rows.iter().all(is_split)) && gaps().take(2).any(|gap| gap == " ") {
        return refuse(first.text, Fault::AmbiguousGap);
    }
    Ok(())
}
