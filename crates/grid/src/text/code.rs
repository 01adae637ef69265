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
    let says = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let is_cameras = says(&["cam", "cctv", "dir"]);
    let is_grid = says(&["board", "grid", "map ", "office", "room"]) && !is_cameras;
    if is_code && !is_grid && may_be_directions(rows) {
        return refuse(first.text, Fault::AmbiguousList);
    }
    let is_tuple = first.text.starts_with('(') && !prose.ends_with(char::is_alphabetic);
    let are_records = !is_grid && first.width() <= 4 && (is_tuple || (is_code && is_cameras));
    if are_records { refuse(first.text, Fault::AmbiguousRecords) } else { Ok(()) }
}

/// There are four ways, and no number past 4. Only the first row may be all 0, for no camera.
fn may_be_directions(rows: &[Line]) -> bool {
    let is_ways = |row: &Line| match row.cells[..] {
        [a, b, c] if a == b || b == c || a == c => false,
        // No way is named twice, though 0 may pad the end.
        [0, 0, 2..=4, _] | [0, 0, _, 2..=4] | [0, _, 0, 2..=4] | [_, 0, 0, 2..=4] => false,
        _ => row.is_row() && row.width() <= 4 && !row.cells.iter().any(|it| matches!(it, 5 | 6)),
    };
    let is_floor = |row: &Line| row.width() > 1 && row.cells.iter().all(|&cell| cell == FLOOR);
    rows.len() + rows[0].width() > 2 && rows.iter().all(is_ways) && !rows[1..].iter().any(is_floor)
}
