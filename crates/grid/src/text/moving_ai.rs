//! Reads the `.map` files of the Moving AI pathfinding benchmarks, as floors with no cameras.

use super::field::number;
use super::refusal::{Read, Refusal, placed, refuse};
use super::token::trim_start;
use super::unwrap::Lines;
use crate::{FLOOR, Fault, Grid, WALL};

pub const HEADER: &str = "type octile";

/// By character. Ground, swamp and a warehouse's stations are floor; out of bounds, trees and
/// water are walls. A table, because a branch on floor or wall cannot be predicted.
static TERRAIN: [Option<u8>; 256] = {
    let (mut table, mut at) = ([None; 256], 0);
    while at < 8 {
        table[b".GSE@OTW"[at] as usize] = Some(if at < 4 { FLOOR } else { WALL });
        at += 1;
    }
    table
};

/// Reads a text that starts with a map.
pub fn read_alone(text: &str) -> Read<Grid> {
    let mut lines = Lines::new(text);
    read(expect(&mut lines, HEADER)?, &mut lines)
}

/// Reads what follows the line `header`.
pub fn read(header: &str, lines: &mut Lines) -> Read<Grid> {
    let (rows, cols) = (side(lines, "height")?, side(lines, "width")?);
    expect(lines, "map")?;
    placed(header, Grid::check_size(rows, cols))?;

    let terrain = |byte| TERRAIN[usize::from(byte)];
    let mismatch = |found_rows| Fault::SizeMismatch { rows, cols, found_rows, found_cols: cols };
    let mut cells = Vec::new();
    for count in 0..rows {
        let line = lines.take_if(|_| true).ok_or_else(|| Refusal::at(header, mismatch(count)))?;
        let row = trim_start(line.body);
        cells.extend(row.bytes().map_while(terrain));
        let rest = &row[cells.len() - count * cols..];
        if let Some(c) = rest.chars().next() {
            return Err(Refusal::unexpected(&rest[..c.len_utf8()], ". G S E @ O T W"));
        }
        if row.len() != cols {
            return refuse(row, Fault::RowLength { rows, cols, found: row.len() });
        }
    }
    let extra = lines.position().trim_ascii();
    if !extra.is_empty() && extra.bytes().all(|byte| terrain(byte).is_some()) {
        return refuse(extra, mismatch(rows + 1));
    }
    placed(header, Grid::new(rows, cols, cells))
}

fn side(lines: &mut Lines, name: &'static str) -> Read<usize> {
    let value = lines.peek().and_then(|line| line.fields().nth(1));
    let position = expect(lines, name)?;
    value.and_then(number).ok_or_else(|| Refusal::unexpected(value.unwrap_or(position), "1…4096"))
}

fn expect<'a>(lines: &mut Lines<'a>, words: &'static str) -> Read<&'a str> {
    let line = lines.take_if(|line| line.starts_with(words));
    line.map(|line| line.text).ok_or_else(|| Refusal::unexpected(lines.position(), words))
}
