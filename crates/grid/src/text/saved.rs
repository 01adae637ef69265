//! Reads a saved file: a header, a grid in the problem's format, its locks, and `end`.

use super::field::number;
use super::line::Line;
use super::lines::Lines;
use super::scanner::{Scanner, Token};
use super::size::{Size, Tail};
use super::sized;
use crate::document::{HEADER, check_version};
use crate::locks::LockedCells;
use crate::{Document, Error, Facing, Lock};

/// Reads the file that starts on `line`, and moves `lines` past it.
pub fn read<'a>(line: &Line<'a>, lines: &mut Lines<'a>) -> Result<Document, Error> {
    let mut scanner = line.start;
    scanner.eat(HEADER);
    let version = word(&mut scanner).and_then(number).filter(|&version| version > 0);
    let version = version.ok_or_else(|| line.start.unexpected("gamsi document 1"))?;
    check_version(version).map_err(|fault| line.start.error(fault))?;
    lines.resume(scanner);

    let position = lines.position();
    let size = lines.peek().and_then(Size::of).filter(|size| size.tail == Tail::Nothing);
    let (size, header) = size.zip(lines.take()).ok_or_else(|| position.unexpected("rows cols"))?;
    position.check_size(size.rows, size.cols)?;
    let grid = sized::read_rows(&header, size, lines)?.into_grid()?;

    let mut locked = LockedCells::new(&grid);
    while let Some(line) = lines.take_if(|line| line.head[0] == "lock") {
        let lock = lock(&line).ok_or_else(|| line.unexpected("lock row col facing"))?;
        locked.add(lock).map_err(|fault| line.start.error(fault))?;
    }
    if lines.take_if(|line| line.text == "end").is_none() {
        return Err(lines.position().unexpected("end"));
    }
    let locks = locked.to_vec();
    Document::new(grid, &locks)
}

/// The lock on a line such as `lock 0 4 EW`.
pub fn lock(line: &Line) -> Option<Lock> {
    if line.head[0] != "lock" || line.tally.width() != 4 {
        return None;
    }
    let mut scanner = line.start;
    word(&mut scanner)?;
    Some(Lock {
        row: number(word(&mut scanner)?)?,
        col: number(word(&mut scanner)?)?,
        facing: Facing::from_name(word(&mut scanner)?)?,
    })
}

fn word<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    loop {
        match scanner.token().1 {
            Token::Word(word) => return Some(word),
            Token::Separator(_) => {}
            _ => return None,
        }
    }
}
