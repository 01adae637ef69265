//! Reads a saved file: a header, a grid in the problem's format, its locks, and `end`.

use super::field::number;
use super::line::Line;
use super::refusal::{Read, Refusal, placed};
use super::size_line::{self, Size};
use super::unwrap::Lines;
use crate::document::{HEADER, check_version};
use crate::locks::LockedCells;
use crate::{Document, Facing, Lock};

/// Reads the file that starts on `header`. A lock there means that its start was cut off.
pub fn read<'a>(header: &Line<'a>, lines: &mut Lines<'a>) -> Read<Document> {
    let version = header.fields().nth(2).and_then(number).filter(|&version| version > 0);
    let version = version.filter(|_| header.starts_with(HEADER));
    let version = version.ok_or_else(|| Refusal::unexpected(header.text, "gamsi document 1"))?;
    check_version(version).map_err(|fault| Refusal::at(header.text, fault))?;

    let size = lines.take_if(|line| Size::of(line).is_some()).and_then(|line| Size::of(&line));
    let size = size.ok_or_else(|| Refusal::unexpected(lines.position(), "rows cols"))?;
    let grid = size_line::read_rows(size, lines.take_if(|_| true), lines)?;

    let mut locked = LockedCells::new(&grid);
    while let Some(line) = lines.take_if(|line| line.starts_with("lock")) {
        let lock =
            lock(&line).ok_or_else(|| Refusal::unexpected(line.text, "lock row col facing"))?;
        locked.add(lock).map_err(|fault| Refusal::at(line.text, fault))?;
    }
    if lines.take_if(|line| line.fields().eq(["end"])).is_none() {
        return Err(Refusal::unexpected(lines.position(), "end"));
    }
    let locks = locked.to_vec();
    placed(header.text, Document::new(grid, &locks))
}

/// The lock on a line such as `lock 0 4 EW`.
pub fn lock(line: &Line) -> Option<Lock> {
    let mut fields = line.starts_with("lock").then(|| line.fields().skip(1))?;
    let (row, col) = (number(fields.next()?)?, number(fields.next()?)?);
    let facing = Facing::from_name(fields.next()?)?;
    fields.next().is_none().then_some(Lock { row, col, facing })
}
