//! Reads rows that have no size line, and so nothing to check them against but each other.

use super::line::Line;
use super::prose::{is_rowlike, may_be_aside, may_be_row, stated_size};
use super::refusal::{Read, Refusal, refuse};
use super::unwrap::Lines;
use super::{labels, rows};
use crate::{Fault, Grid, MAX_SIDE};

/// Takes the rows, whole or damaged, that follow `first` as closely as they follow each other.
pub fn gather<'a>(first: Line<'a>, lines: &mut Lines<'a>) -> Vec<Line<'a>> {
    let mut rows = vec![first];
    while let Some(line) = lines.take_if(&|line| is_close(&rows, line) && goes_on(&rows, line)) {
        rows.push(line);
    }
    rows
}

/// One row does not show how far apart rows are.
fn is_close(rows: &[Line], line: &Line) -> bool {
    rows.get(1).is_none_or(|second| line.blanks <= second.blanks)
}

fn goes_on(rows: &[Line], line: &Line) -> bool {
    let last = &rows[rows.len() - 1];
    let difference = last.width().abs_diff(line.width());
    let has_digits = last.hashes < last.width() && line.hashes < line.width();
    let has_aside = may_be_aside(&rows[0]) || may_be_aside(line);
    let alike = match (has_aside, last.packed && line.packed) {
        // A size line ends a table of any other width.
        _ if line.pair().is_some() => difference == 0 && line.is_row() && !has_aside,
        (false, _) => difference == 0 || !line.divided || rows.len() == 1,
        (true, _) if !last.is_row() || !line.is_row() || last.commented != line.commented => false,
        // Among packed rows, two digits are an answer, unless they may be a row with a cell lost.
        (true, true) if has_digits => difference <= 1 || last.width().min(line.width()) > 2,
        (true, _) => difference == 0 && (has_digits || last.packed == line.packed),
    };
    alike && is_rowlike(line) && rows.len() <= MAX_SIDE + 1
}

/// Reads a block of rows. `above` and `below` are the lines around it.
pub fn read(above: Option<&Line>, block: &[Line], below: Option<&Line>) -> Read<Grid> {
    // A row that is the whole text labels nothing, but `1 2 3 4` may also start with a size.
    let is_alone = block.len() == 1 && above.or(below).is_none() && block[0].cells != [1, 2, 3, 4];
    let rows = if is_alone { block.to_vec() } else { labels::strip(above, block)? };
    let (first, is_labelled) = (&rows[0], rows[0].text.as_ptr() != block[0].text.as_ptr());
    first.check_cells()?;
    let above = above.filter(|_| !is_labelled);
    check_edges(above, &rows, below)?;
    let hashes = rows.iter().map(|row| row.hashes).min().unwrap_or(0);
    // `2 3` and `# 2 3` may be size lines.
    let size = first.pair().filter(|_| !is_labelled);
    let is_hashed = hashes > 0 && rows.iter().all(|row| row.is_row() && !row.commented);
    if is_hashed || (first.hashes == 1 && size == Some((rows.len() - 1, 3))) {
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
    Ok(grid)
}

/// Refuses a line that touches the rows and may be one more, or stands for rows left out.
pub fn check_edges(above: Option<&Line>, rows: &[Line], below: Option<&Line>) -> Read<()> {
    let (width, packed) = (rows[0].width(), rows[0].packed);
    // `2 x 3` is a size, unless it may be a row of three.
    let fits = |line: &Line| line.is_as_wide_as(width) || (packed && line.body.len() == width);
    let is_size = |it: &Line| stated_size(it.body).is_some() && (it.has_word() || !fits(it));
    let above = above.filter(|line| is_close(rows, &rows[0]) && !is_size(line));
    let mut edges = above.into_iter().chain(below.filter(|line| is_close(rows, line)));
    edges.try_for_each(|line| match line.body.trim_ascii() {
        dots @ ("..." | "…" | "⋮") if !packed => Err(Refusal::bad_cell(dots)),
        _ if may_be_row(line, width, packed) => line.check_cells(),
        _ => Ok(()),
    })
}

/// Refuses rows, or cells, that are set apart in a way that may or may not divide two grids.
fn check_gaps(rows: &[Line]) -> Read<()> {
    let (first, gaps) = (&rows[0], rows[0].gaps());
    if rows[1..].iter().any(|row| row.blanks != rows[1].blanks || row.packed != first.packed) {
        return refuse(first.text, Fault::AmbiguousRow);
    }
    let divides = |rows: &&[Line]| !rows[1].divided && rows[2].divided && !rows[3].divided;
    if let Some(rows) = rows.windows(4).find(divides) {
        return refuse(rows[2].text, Fault::AmbiguousGap);
    }
    // Two kinds of separator, as in `0 0; 0 6`, mean that the line is more than one row.
    let kind = |gap: &str| [",", ";", "|"].into_iter().find(|kind| gap.contains(*kind));
    if let Some(gap) = gaps.iter().find(|gap| kind(gap) != kind(gaps[0])) {
        return Err(Refusal::unexpected(gap, kind(gaps[0]).unwrap_or(" ")));
    }
    // A wider gap among single spaces is a slip, unless every row has one.
    let is_wide = |gap: &&str| *gap == "\t" || gap.chars().count() > 1;
    if rows.iter().map(Line::gaps).all(|gaps| gaps.contains(&" ") && gaps.iter().any(is_wide)) {
        return refuse(first.text, Fault::AmbiguousGap);
    }
    Ok(())
}
