//! The labels of a table: a header above its columns, and an index before its rows.

use super::field::{counts, is_cell, is_word};
use super::line::Line;
use super::refusal::{Read, refuse};
use super::token::{ends_word, is_padding};
use crate::{Fault, MAX_SIDE, WALL};

/// Two cells count up by chance too often to be taken for labels.
const FEWEST: usize = 3;
const SEPARATORS: [char; 5] = [',', ';', '\t', '|', '│'];

/// The rows of a block, without what are surely labels. Refuses cells that may be labels.
pub fn strip<'a>(above: Option<&Line>, block: &[Line<'a>]) -> Read<Vec<Line<'a>>> {
    let (header, rows) = match has_index(&block[0], &block[1..]) {
        None => (above.and_then(|line| has_index(line, block)), block),
        own => (own, &block[1..]),
    };
    check_is_unnamed(above.filter(|_| header.is_none()), rows)?;
    let index = first_column(rows);
    let is_margin = index.iter().all(|label| label.is_empty());
    let is_index = counts(&index) && !index.iter().all(|label| is_cell(label));
    if header == Some(true) || (index.len() > 1 && (is_margin || is_index)) {
        return Ok(rows.iter().map(|row| row.skip_fields(1)).collect());
    }
    // Over an index, the header's corner may be a cell.
    let corner = usize::from(index.len() > 1 && counts(&index[1..]));
    let (top, bottom) = (&rows[0].cells, &rows[rows.len() - 1].cells);
    let in_row = counts_up(top) || top.get(corner..).is_some_and(counts_up) || counts_up(bottom);
    if (rows.len() >= FEWEST && are_numbered(rows)) || (in_row && header.is_none()) {
        return refuse(rows[0].text, Fault::AmbiguousLabels);
    }
    Ok(rows.to_vec())
}

/// If `header` surely labels the columns of `rows`, whether they also start with an index.
fn has_index(header: &Line, rows: &[Line]) -> Option<bool> {
    let first = rows.first().filter(|row| !header.is_row() || header.width() != row.width())?;
    let (labels, width) = (split(header), first.fields().count());
    let (corner, names) = labels.split_at_checked((labels.len() + 1).checked_sub(width)?)?;
    let is_sure = match corner {
        [_] if width > 1 && !header.is_row() && counts(&labels) => return Some(false),
        [""] => true,
        _ if !names.iter().any(|name| is_cell(name)) => names.len() > 1,
        [name, ..] if is_cell(name) => false,
        [name, ..] if is_word(name) => names.len() >= FEWEST,
        // It could else be a row that has lost its first cell, or has a slip there.
        _ => names.len().min(rows.len()) >= FEWEST || (width > 2 && header.indent > first.indent),
    };
    (is_sure && counts(names) && counts(&first_column(rows))).then_some(true)
}

/// Refuses rows under a line that names their columns. Records have such names, and grids do not.
pub fn check_is_unnamed(above: Option<&Line>, rows: &[Line]) -> Read<()> {
    let Some(line) = above else { return Ok(()) };
    let (names, width) = (split(line), rows[0].fields().count());
    let fits = names.len() == width || (names.len() + 1 == width && are_numbered(rows));
    let is_name = |name: &&str| name.chars().next().is_none_or(char::is_alphabetic);
    let [has_separator, rows_have] = [line, &rows[0]].map(|it| it.body.contains(SEPARATORS));
    let is_sentence = line.has_word() && line.gaps().contains(&" ");
    let is_title = if has_separator { !rows_have || names.len() != width } else { is_sentence };
    let words = format!(" {} ", line.all_fields().join(" ").to_ascii_lowercase());
    let has_place = width < 5 && [" row col", " x y ", "행 열"].iter().any(|it| words.contains(it));
    let is_header = fits && names.len() > 1 && names.iter().all(is_name) && !is_title;
    if is_header || has_place { refuse(line.text, Fault::AmbiguousRecords) } else { Ok(()) }
}

/// The labels on a line. Between separators they may hold spaces.
fn split<'a>(line: &Line<'a>) -> Vec<&'a str> {
    let labels = line.body.trim_start_matches(['|', '│', '[']).split(SEPARATORS).take(MAX_SIDE + 2);
    let labels = labels.map(|label| label.trim_matches(is_padding));
    if line.body.contains(SEPARATORS) { labels.collect() } else { line.all_fields() }
}

/// Whether the first or the last column counts the rows, from the top or from the bottom.
fn are_numbered<'a>(rows: &[Line<'a>]) -> bool {
    let last = |row: &Line<'a>| row.body.rsplit_once(ends_word).map_or("", |cut| cut.1);
    let reversed = |column: &[&'a str]| Vec::from_iter(column.iter().rev().copied());
    let columns = [first_column(rows), rows.iter().map(last).collect()];
    columns.iter().any(|column| counts(column) || counts(&reversed(column)))
}

fn counts_up(cells: &[u8]) -> bool {
    let from = |start| cells.iter().copied().eq((start..=WALL).take(cells.len()));
    cells.len() >= FEWEST && (from(0) || from(1))
}

/// The first field of each row. Nothing if the rows have no more, or start with differing `#`s.
fn first_column<'a>(rows: &[Line<'a>]) -> Vec<&'a str> {
    let first = |row: &Line<'a>| {
        let mut fields = row.fields();
        fields.next().filter(|_| fields.next().is_some() && row.hashes == rows[0].hashes)
    };
    rows.iter().map(first).collect::<Option<_>>().unwrap_or_default()
}
