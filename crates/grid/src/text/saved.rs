//! Reads a saved file: a header, a grid in the problem's format, its locks, and `end`.

use super::field::number;
use super::line::Line;
use super::refusal::{Read, Refusal, placed};
use super::size_line;
use super::unwrap::Lines;
use crate::document::{HEADER, check_version};
use crate::locks::LockedCells;
use crate::{Document, Facing, Lock};

/// Reads the file that starts on `header`. A lock there means that its start was cut off.
pub fn read(header: &Line, lines: &mut Lines) -> Read<Document> {
    let version = header.fields().nth(2).and_then(number).filter(|&version| version > 0);
    let version = version.filter(|_| header.starts_with(HEADER));
    let version = version.ok_or_else(|| Refusal::unexpected(header.text, "gamsi document 1"))?;
    check_version(version).map_err(|fault| Refusal::at(header.text, fault))?;

    let size = lines.take_if(&|it| it.pair().is_some()).and_then(|it| size_line::find(&it, None));
    let size = size.ok_or_else(|| Refusal::unexpected(lines.position(), "rows cols"))?;
    let grid = size_line::read_rows(size, lines.take_if(&|_| true), lines)?;

    let mut locked = LockedCells::new(&grid);
    while let Ok(line) = lines.expect("lock") {
        let lock = lock(&line).ok_or_else(|| Refusal::unexpected(line.text, "lock row col facing"));
        locked.add(lock?).map_err(|fault| Refusal::at(line.text, fault))?;
    }
    lines.expect("end")?;
    let locks = locked.to_vec();
    placed(header.text, Document::new(grid, &locks))
}

/// The lock on a line such as `lock 0 4 EW`.
pub fn lock(line: &Line) -> Option<Lock> {
    let fields = line.starts_with("lock").then(|| line.all_fields())?;
    let [_, row, col, facing] = fields[..] else { return None };
    Some(Lock { row: number(row)?, col: number(col)?, facing: Facing::from_name(facing)? })
}
