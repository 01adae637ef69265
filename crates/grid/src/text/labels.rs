//! The row of labels above a table's columns, and the column of labels before its rows.

use super::field::{is_cell, number};
use super::line::Line;
use super::refusal::{Read, refuse};
use crate::{Fault, WALL};

/// Fewer cells than this count up by chance too often to be taken for labels.
const FEWEST_COUNTED: usize = 3;

/// The rows of a block between two lines, without what are surely labels.
pub fn strip<'a>(block: &[Line<'a>], [above, below]: [Option<&Line>; 2]) -> Read<Vec<Line<'a>>> {
    // A header of several rows has an empty corner in each.
    let is_open = |line: &Line| line.fields().next() == Some("");
    let top = block.iter().position(|row| !is_open(row)).unwrap_or(0);
    let is_stacked = top > 1 || (top > 0 && above.is_some_and(is_open));
    let headed = |header, at| Some((&block[at..], has_index(header, &block[at..], is_stacked)?));
    let own = headed(&block[top.max(1) - 1], top.max(1));
    let headed = own.or_else(|| headed(above.filter(|_| top == 0)?, 0));
    let (rows, indexed) = headed.unwrap_or((block, false));
    let (index, width) = (first_column(rows), rows[0].width());
    let is_index = index.len() > 1 && counts(&index);
    let is_empty = index.len() > 1 && index.iter().all(|label| label.is_empty());
    if indexed || is_empty || (is_index && !index.iter().all(|label| is_cell(label))) {
        return Ok(rows.iter().map(|row| row.skip_fields(1)).collect());
    }
    // Cells that count up may be labels or cameras. Beside the columns' names, two are enough.
    let is_aligned = |line: &Line| line.body.contains("  ") && line.fields().count() + 1 == width;
    let is_named = above.is_some_and(|it| it.body.split(',').count() == width || is_aligned(it));
    let in_column = is_index && (index.len() >= FEWEST_COUNTED || is_named);
    let is_both = !index.is_empty() && width > 0 && counts(&index[1..]);
    let edges = [&rows[0].cells[..], &rows[0].cells[is_both.into()..], &rows[rows.len() - 1].cells];
    let footer = Vec::from_iter(below.iter().flat_map(|line| line.fields().take(width)));
    let is_footed = width > 2 && footer.len() + 1 == width && counts(&footer);
    let is_alone = block.len() == 1 && above.or(below).is_none();
    let in_row = headed.is_none() && !is_alone && edges.into_iter().any(counted);
    if (in_column || in_row || is_footed) && rows.iter().all(Line::is_row) {
        return refuse(rows[0].text, Fault::AmbiguousLabels);
    }
    Ok(rows.to_vec())
}

/// Whether `line` is the name that pandas prints for its index, under the labels of the columns.
pub fn is_index_name(header: &Line, line: &Line) -> bool {
    let is_name = line.blanks + line.hashes == 0 && line.body.chars().all(char::is_alphabetic);
    let labels = || Vec::from_iter(header.fields().skip(1).take(FEWEST_COUNTED));
    is_name && labels().len() > 1 && counts(&labels())
}

/// If `header` surely labels the columns of `rows`, whether they also start with labels.
fn has_index(header: &Line, rows: &[Line], is_stacked: bool) -> Option<bool> {
    let first = rows.first().filter(|row| header.bad.is_some() || header.width() != row.width())?;
    let (labels, width): (Vec<_>, _) = (header.fields().collect(), first.fields().count());
    let (corner, names) = labels.split_at_checked((labels.len() + 1).checked_sub(width)?)?;
    let (index, no_cells) = (first_column(rows), !names.iter().any(|name| is_cell(name)));
    let over_index = match corner {
        // An empty corner over named columns leaves no doubt, whatever the rows are called.
        [""] if no_cells => return Some(true),
        [""] => counts(names) || is_stacked,
        [_] if width > 1 && counts(&labels) => return Some(false),
        [first, _, ..] if is_cell(first) => false,
        _ => counts(names) && names.len() >= if no_cells { 2 } else { FEWEST_COUNTED },
    };
    let is_sure = rows.len() > 1 || !header.is_row() || index.first() == labels.first();
    (over_index && counts(&index) && is_sure).then_some(true)
}

fn counted(cells: &[u8]) -> bool {
    let from = |start| cells.iter().copied().eq((start..=WALL).take(cells.len()));
    cells.len() >= FEWEST_COUNTED && (from(0) || from(1))
}

/// The first field of each row. Nothing if the rows have no more, or start with differing `#`s.
fn first_column<'a>(rows: &[Line<'a>]) -> Vec<&'a str> {
    let first = |row: &Line<'a>| {
        let mut fields = row.fields();
        fields.next().filter(|_| fields.next().is_some() && row.hashes == rows[0].hashes)
    };
    rows.iter().map(first).collect::<Option<_>>().unwrap_or_default()
}

/// Whether labels count from their start, as `0 1 2`, `A B C` and `c1 c2 c3` do.
fn counts(labels: &[&str]) -> bool {
    let Some(Some((before, start, after))) = labels.first().map(|l| place(l)) else { return false };
    let in_place = |(at, label): (usize, &&str)| place(label) == Some((before, start + at, after));
    start <= 1 && labels.iter().enumerate().all(in_place)
}

/// A label's number, with what stands before and after it. A letter counts from A.
fn place(label: &str) -> Option<(&str, usize, &str)> {
    if let [letter @ (b'A'..=b'Z' | b'a'..=b'z')] = label.as_bytes() {
        return Some(("A", usize::from(letter & 31), "A"));
    }
    let start = label.find(|c: char| c.is_ascii_digit())?;
    let end = start + label[start..].bytes().take_while(u8::is_ascii_digit).count();
    Some((&label[..start], number(&label[start..end])?, &label[end..]))
}
