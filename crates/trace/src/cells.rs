//! Cuts a survey into cells.
//!
//! A cell is what its centre is. Where a wall runs between the centres of two neighbours, one of
//! them becomes wall. A line of sight passes from neighbour to neighbour, so no wall leaks however
//! thin it is, and yet a door stays open if it is wider than a cell.

use crate::TraceError;
use crate::scale::Scale;
use crate::survey::Survey;
use crate::tidy::tidy;
use gamsi_grid::Grid;
use gamsi_plan::{Cell, Floor};

/// The side of a cell that shows doors and keeps a search quick, for a picture of this size with
/// this much floor to watch. All are in metres.
pub fn default_cell(width: f64, height: f64, area: f64) -> f64 {
    let mut cell: f64 = if width.max(height) < 8.0 { 0.1 } else { 0.25 };
    while area / cell.powi(2) > 1e5 || width.max(height) / cell > 1024.0 {
        cell *= 2.0;
    }
    cell
}

/// `size` is the picture's width and height, and `cell` the side of a cell, in metres.
pub fn cut(
    survey: &Survey,
    scale: Scale,
    size: (f64, f64),
    cell: f64,
) -> Result<Floor, TraceError> {
    // A side that is a whole number of cells may come out a hair longer.
    let count = |metres: f64| ((metres / cell - 1e-6).ceil() as usize).max(1);
    let (cols, rows) = (count(size.0), count(size.1));
    Grid::check_size(rows, cols).or(Err(TraceError::TooManyCells { rows, cols }))?;
    let centre = |at: usize| ((at as f64 + 0.5) * cell / scale.pixel) as usize;
    let centres = || (0..rows).flat_map(|row| (0..cols).map(move |col| (centre(col), centre(row))));
    let kind = |(x, y)| match (survey.walls.has(x, y), survey.inside.has(x, y)) {
        (true, _) => Cell::Wall,
        (_, true) => Cell::Watch,
        _ => Cell::Skip,
    };
    let mut cells: Vec<_> = centres().map(kind).collect();
    for (at, (x, y)) in centres().enumerate() {
        let (row, col) = (at / cols, at % cols);
        if col + 1 < cols {
            separate(&mut cells, at, at + 1, (x..centre(col + 1)).map(|x| survey.walls.has(x, y)));
        }
        if row + 1 < rows {
            let line = (y..centre(row + 1)).map(|y| survey.walls.has(x, y));
            separate(&mut cells, at, at + cols, line);
        }
    }
    let unknown: Vec<_> = centres().map(|(x, y)| survey.unknown.has(x, y)).collect();
    tidy(&mut cells, cols, &unknown, Scale { pixel: cell, side: rows.max(cols) });
    Ok(Floor::new(rows, cols, cells)?)
}

/// Makes a wall of one of two neighbours, if the line between their centres meets one.
fn separate(
    cells: &mut [Cell],
    first: usize,
    second: usize,
    line: impl DoubleEndedIterator<Item = bool> + Clone,
) {
    if cells[first] == Cell::Wall || cells[second] == Cell::Wall {
        return;
    }
    let Some(from_first) = line.clone().position(|is_wall| is_wall) else { return };
    let from_second = line.rev().take_while(|is_wall| !is_wall).count();
    // An outer wall takes the outer cell, so that a room keeps its size.
    let cost = |at: usize, distance| (cells[at] == Cell::Watch, distance);
    let chosen = if cost(first, from_first) <= cost(second, from_second) { first } else { second };
    cells[chosen] = Cell::Wall;
}
