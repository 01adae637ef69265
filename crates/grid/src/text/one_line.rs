//! A size and all the cells on one line, which can look just like a row.

use super::line::Line;
use super::refusal::{Read, refuse};
use super::rows;
use crate::{Fault, Grid, MAX_SIDE, PROBLEM_SIDE, WALL};

/// The grid on `line`, if it has exactly as many fields as its size says. If it has nearly that
/// many it is refused, lest it pass for one long row.
pub fn read(line: &Line) -> Option<Read<Grid>> {
    let (rows, cols) = line.two_numbers()?;
    let (wanted, rest) = (rows.saturating_mul(cols), line.skip_fields(2));
    let is_cells = rest.is_row() && !rest.packed;
    let found = if is_cells { rest.width() } else { line.fields().count() - 2 };
    // `1 2 3 4` counts, and an honest row often starts as `1 6` does.
    let like_size = rows.min(cols) > 1 || wanted > WALL.into();
    if found == wanted && found > 0 && line.cells[line.hashes..] != [1, 2, 3, 4] {
        let checked = if rest.packed { line.check_cells() } else { rest.check_cells() };
        return Some(checked.and_then(|()| rows::grid(line.text, rows, cols, rest.cells)));
    }
    let near = like_size && is_cells && found.abs_diff(wanted) <= wanted / 4;
    near.then(|| refuse(line.text, Fault::CellCount { rows, cols, found }))
}

/// The grids of a block whose lines are each a whole grid. Nothing if it is rather a table.
pub fn read_block(block: &[Line]) -> Read<Option<Vec<Grid>>> {
    let first = &block[0];
    let is_alike = |line: &Line| line.is_row() && line.width() == first.width();
    let (is_table, mut grids) = (block.len() > 1 && block.iter().all(is_alike), Vec::new());
    for line in block {
        // A row of the problem's size may fit by chance. A longer one is a grid.
        let may_be_row = |grid: &Grid| grid.cells().len() + 2 <= PROBLEM_SIDE;
        match read(line) {
            Some(Err(_)) | None if is_table => return Ok(None),
            Some(grid) => grids.push(grid),
            None if grids.iter().flatten().all(may_be_row) => return Ok(None),
            None => return line.check_cells().and(refuse(line.text, Fault::AmbiguousSize)),
        }
    }
    // So may every row of a table that is narrow, or whose rows all start with a thick wall.
    let walled = block.iter().all(|line| line.cells.starts_with(&[WALL; 2]));
    if is_table && (first.width() <= PROBLEM_SIDE || walled) && block.len() <= MAX_SIDE {
        return refuse(first.text, Fault::AmbiguousSize);
    }
    grids.into_iter().collect::<Read<_>>().map(Some)
}
