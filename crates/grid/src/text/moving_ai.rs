//! Reads the `.map` files of the Moving AI pathfinding benchmarks, as floors with no cameras.

use super::field::{number, quote};
use super::line::Line;
use super::lines::Lines;
use super::scanner::{Scanner, Token};
use crate::{Error, FLOOR, Fault, Grid, WALL};

pub const HEADER: &str = "type octile";

/// By character. Ground and swamp are floor; out of bounds, trees and water are walls.
/// A table, because a branch on floor or wall cannot be predicted.
static TERRAIN: [Option<u8>; 128] = {
    let mut table = [None; 128];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = match byte as u8 {
            b'.' | b'G' | b'S' => Some(FLOOR),
            b'@' | b'O' | b'T' | b'W' => Some(WALL),
            _ => None,
        };
        byte += 1;
    }
    table
};

/// Reads the map that starts on `line`, and moves `lines` past it.
pub fn read<'a>(line: &Line<'a>, lines: &mut Lines<'a>) -> Result<Grid, Error> {
    let mut scanner = line.start;
    scanner.eat(HEADER);
    let rows = side(&mut scanner, "height")?;
    let cols = side(&mut scanner, "width")?;
    keyword(&mut scanner, "map")?;
    line.start.check_size(rows, cols)?;

    let mismatch = |found_rows| Fault::SizeMismatch { rows, cols, found_rows, found_cols: cols };
    let mut cells = Vec::new();
    for count in 0..rows {
        let (start, Token::Word(row)) = next_token(&mut scanner) else {
            return Err(line.start.error(mismatch(count)));
        };
        read_row(start, row, &mut cells)?;
        if row.len() != cols {
            return Err(start.error(Fault::RowLength { rows, cols, found: row.len() }));
        }
    }
    let mut ahead = scanner;
    if let (start, Token::Word(row)) = next_token(&mut ahead)
        && row.bytes().all(|byte| terrain(byte).is_some())
    {
        return Err(start.error(mismatch(rows + 1)));
    }
    lines.resume(scanner);
    Grid::new(rows, cols, cells)
}

fn read_row(mut start: Scanner, row: &str, cells: &mut Vec<u8>) -> Result<(), Error> {
    let before = cells.len();
    cells.extend(row.bytes().map_while(terrain));
    let good = cells.len() - before;
    start.at += good;
    row[good..].chars().next().map_or(Ok(()), |c| {
        let found = quote(c.encode_utf8(&mut [0; 4]));
        Err(start.error(Fault::Unexpected { found, expected: ". G S @ O T W" }))
    })
}

fn terrain(byte: u8) -> Option<u8> {
    *TERRAIN.get(usize::from(byte))?
}

fn side(scanner: &mut Scanner, name: &'static str) -> Result<usize, Error> {
    keyword(scanner, name)?;
    let (start, token) = next_token(scanner);
    let Token::Word(word) = token else {
        return Err(start.unexpected("1…4096"));
    };
    number(word).ok_or_else(|| start.unexpected("1…4096"))
}

fn keyword(scanner: &mut Scanner, expected: &'static str) -> Result<(), Error> {
    match next_token(scanner) {
        (_, Token::Word(word)) if word == expected => Ok(()),
        (start, _) => Err(start.unexpected(expected)),
    }
}

fn next_token<'a>(scanner: &mut Scanner<'a>) -> (Scanner<'a>, Token<'a>) {
    loop {
        match scanner.token() {
            (_, Token::LineBreak | Token::Separator(b'\t')) => {}
            token => return token,
        }
    }
}
