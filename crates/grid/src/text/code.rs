//! Lists that programs keep for other ends than a grid: directions, and records of cameras.

use super::field::WATCHED;
use super::line::Line;
use super::refusal::{Read, refuse};
use crate::{FLOOR, Fault};

/// Whether a list holds the steps to a cell's neighbours, and so is surely no grid.
pub fn are_steps(rows: &[Line]) -> bool {
    let cells = rows.iter().flat_map(|row| &row.cells);
    matches!((rows.len(), rows[0].width()), (2, 4..=9) | (4..=9, 2))
        && cells.filter(|&&cell| cell > 1).min() == Some(&WATCHED)
}

/// Refuses rows in brackets that may be no grid, given the `prose` that leads up to them.
pub fn check(prose: &str, rows: &[Line]) -> Read<()> {
    let (first, mut lines) = (&rows[0], prose.rsplit(['\n', '\r', ';']));
    let has_letter = |line: &str| line.contains(char::is_alphabetic);
    let is_code = prose.contains(['=', '{']) || lines.clone().next().is_some_and(has_letter);
    let name = lines.find(|line| has_letter(line)).unwrap_or("").to_ascii_lowercase();
    let is_grid = ["board", "grid", "map ", "office", "room"].iter().any(|it| name.contains(it));
    let is_tuple = first.text.starts_with('(') && !prose.ends_with(char::is_alphabetic);
    let (below, last) = (rows.len() - 1, &rows[rows.len() - 1].cells);
    let has_size = first.cells.iter().map(|&cell| usize::from(cell)).eq([below, last.len()]);
    // Even with no code: the four ways are equally common, or the fifth camera's marks end it.
    let count = |way| rows.iter().flat_map(|row| &row.cells).filter(|&&cell| cell == way).count();
    let are_usual = || (1..4).all(|way| count(way) == count(0)) || (below > 3 && last == &[1; 4]);
    let fault = match is_grid && !name.contains("cam") {
        _ if has_size => Fault::AmbiguousSize,
        false if may_be_directions(rows) && (is_code || are_usual()) => Fault::AmbiguousList,
        false if is_tuple && first.width() <= 4 => Fault::AmbiguousRecords,
        false if is_code && may_be_records(rows) => Fault::AmbiguousRecords,
        _ => return Ok(()),
    };
    refuse(first.text, fault)
}

/// There are four ways, and no number past 4. Only the first row may be all 0, for no camera.
fn may_be_directions(rows: &[Line]) -> bool {
    let is_ways = |row: &Line| match row.cells[..] {
        [a, b, c] if a == b || b == c || a == c => false,
        _ => row.is_row() && row.width() <= 4 && !row.cells.iter().any(|it| matches!(it, 5 | 6)),
    };
    let is_floor = |row: &Line| row.width() > 1 && row.cells.iter().all(|&cell| cell == FLOOR);
    rows.len() + rows[0].width() > 2 && rows.iter().all(is_ways) && !rows[1..].iter().any(is_floor)
}

/// A record is a row, a column and a type, which comes first or last and is never floor.
fn may_be_records(rows: &[Line]) -> bool {
    let is_type = |col: usize| rows.iter().all(|row| row.width() == 3 && row.cells[col] != FLOOR);
    let is_new = |at: usize| rows[..at].iter().all(|row| row.cells != rows[at].cells);
    (is_type(0) || is_type(2)) && (0..rows.len()).all(is_new)
}
