//! Reads the `.map` files of the Moving AI pathfinding benchmarks, as floors with no cameras.

use super::field::number;
use super::refusal::{Read, Refusal, placed, refuse};
use super::unwrap::Lines;
use crate::{FLOOR, Fault, Grid, WALL};
use std::array::from_fn;

pub const HEADER: &str = "type octile";

/// Reads what follows the line `header`.
pub fn read(header: &str, lines: &mut Lines) -> Read<Grid> {
    let (rows, cols) = (side(lines, "height")?, side(lines, "width")?);
    lines.expect("map")?;
    placed(header, Grid::check_size(rows, cols))?;

    // Ground, swamp and a warehouse's stations are floor; out of bounds, trees and water are walls.
    // A table, because a branch on floor or wall cannot be predicted.
    let cell = |byte| b".GSE@OTW".iter().position(|&it| usize::from(it) == byte);
    let table: [_; 256] = from_fn(|byte| cell(byte).map(|at| if at < 4 { FLOOR } else { WALL }));
    let terrain = |byte| table[usize::from(byte)];
    let mismatch = |found_rows| Fault::SizeMismatch { rows, cols, found_rows, found_cols: cols };
    let mut cells = Vec::new();
    for count in 0..rows {
        let Some(line) = lines.take_if(&|_| true) else { return refuse(header, mismatch(count)) };
        cells.extend(line.body.bytes().map_while(terrain));
        if let Some(other) = line.body[cells.len() - count * cols..].matches(|_| true).next() {
            return Err(Refusal::unexpected(other, ". G S E @ O T W"));
        }
        if line.body.len() != cols {
            return refuse(line.body, Fault::RowLength { rows, cols, found: line.body.len() });
        }
    }
    let extra = lines.position().trim_ascii();
    if !extra.is_empty() && extra.bytes().all(|byte| terrain(byte).is_some()) {
        return refuse(extra, mismatch(rows + 1));
    }
    placed(header, Grid::new(rows, cols, cells))
}

fn side(lines: &mut Lines, name: &'static str) -> Read<usize> {
    let line = lines.expect(name)?;
    let value = line.fields().nth(1).unwrap_or(line.text);
    number(value).ok_or_else(|| Refusal::unexpected(value, "1…4096"))
}
