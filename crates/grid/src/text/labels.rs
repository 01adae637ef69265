//! The row of labels above a table's columns, and the column of labels before its rows.

use super::field::{cell, number};
use super::line::Line;
use super::refusal::{Read, refuse};
use crate::{Fault, WALL};
use std::borrow::Cow;

/// Fewer cells than this count up by chance too often to be taken for labels.
const FEWEST_COUNTED: usize = 3;

/// The rows of a block without what are surely labels. `above` is the line before the block.
pub fn strip<'a, 'b>(above: Option<&Line>, block: &'b [Line<'a>]) -> Read<Cow<'b, [Line<'a>]>> {
    let headed = |header, rows: &'b [Line<'a>]| Some((rows, has_index(header, rows)?));
    let headed = headed(&block[0], &block[1..]).or_else(|| headed(above?, block));
    let (rows, indexed) = headed.unwrap_or((block, false));
    let index = first_column(rows);
    let only_cells = index.iter().all(|label| cell(label).is_some());
    let is_empty = index.iter().all(|label| label.is_empty());
    if indexed || (index.len() > 1 && (is_empty || (counts(&index) && !only_cells))) {
        return Ok(rows.iter().map(|row| row.skip_fields(1)).collect());
    }
    // Cells that count up may be labels or cameras.
    let counted = |cells: &[u8]| {
        let in_place = |(at, &cell): (usize, &u8)| cell <= WALL && cell == cells[0] + at as u8;
        cells.len() >= FEWEST_COUNTED && cells[0] <= 1 && cells.iter().enumerate().all(in_place)
    };
    let column: Vec<u8> = rows.iter().filter_map(|row| row.cells.first().copied()).collect();
    let is_header = |from| headed.is_none() && rows.len() > 1 && counted(&rows[0].cells[from..]);
    let is_both = || !index.is_empty() && is_header(1) && counts(&index[1..]);
    // Under a row of names, as in `id,left,right`, two are enough.
    let is_named = above.is_some_and(|line| line.body.matches(',').count() + 1 == rows[0].width());
    let is_index = index.len() > 1 && (counted(&column) || (is_named && counts(&index)));
    if rows.iter().all(Line::is_row) && (is_header(0) || is_index || is_both()) {
        return refuse(rows[0].text, Fault::AmbiguousLabels);
    }
    Ok(Cow::Borrowed(rows))
}

/// Whether a block is the line numbers of a text, copied apart from its lines.
pub fn are_line_numbers(block: &[Line]) -> bool {
    let numbers: Vec<_> = block.iter().map_while(Line::lone_number).collect();
    numbers.len() == block.len() && numbers[0] > 0 && numbers.is_sorted_by(|a, b| b - a.min(b) == 1)
}

/// If `header` surely labels the columns of `rows`, whether they also start with labels.
fn has_index(header: &Line, rows: &[Line]) -> Option<bool> {
    let first = rows.first().filter(|row| header.bad.is_some() || header.width() != row.width())?;
    let (labels, width): (Vec<_>, _) = (header.fields().collect(), first.fields().count());
    let no_cells = |labels: &[&str]| labels.iter().all(|label| cell(label).is_none());
    let fewest = |names: &[&str]| if no_cells(names) { 2 } else { FEWEST_COUNTED };
    let named = |names: &[&str]| counts(names) && names.len() >= fewest(names);
    let index = first_column(rows);
    let over_index = match labels.split_first()? {
        _ if labels.len() + 1 == width => named(&labels),
        _ if labels.len() != width => false,
        (&"", rest) => counts(rest) || no_cells(rest),
        _ if width > 1 && counts(&labels) => return Some(false),
        (_, rest) => named(rest),
    };
    // An empty corner over named columns leaves no doubt, whatever the rows are called.
    let is_index = counts(&index) && (rows.len() > 1 || !header.is_row() || index[0] == labels[0]);
    let is_sure = is_index || (labels[0].is_empty() && no_cells(&labels));
    (over_index && is_sure).then_some(true)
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
