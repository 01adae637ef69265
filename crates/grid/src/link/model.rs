//! Turns a document into yes-or-no questions whose answers are easy to predict.
//!
//! For each cell: is it a wall, given which of four earlier neighbours are? If not, is it a
//! camera, and of which type? Then for each camera: is it locked, and to which of its facings?

use super::coder::{Coder, Decoder, Encoder, Odds};
use crate::{Document, Error, FLOOR, Fault, Grid, Lock, WALL};

/// Appends the coded cells and locks to `bytes`.
pub fn encode(document: &Document, bytes: Vec<u8>) -> Vec<u8> {
    let mut encoder = Encoder::new(bytes);
    let grid = document.grid();
    code_cells(&mut encoder, grid.cols(), &mut grid.cells().to_vec());
    code_locks(&mut encoder, grid, document.locks());
    encoder.finish()
}

/// The size must be within the limits, since it alone decides how much is allocated.
pub fn decode(rows: usize, cols: usize, bytes: &[u8]) -> Result<Document, Error> {
    let mut decoder = Decoder::new(bytes);
    let mut cells = vec![FLOOR; rows * cols];
    code_cells(&mut decoder, cols, &mut cells);
    let grid = Grid::new(rows, cols, cells)?;
    let locks = code_locks(&mut decoder, &grid, &[]);
    if !decoder.is_finished() {
        return Err(Fault::DamagedLink.into());
    }
    Document::new(grid, &locks)
}

fn code_cells(coder: &mut impl Coder, cols: usize, cells: &mut [u8]) {
    let (mut wall, mut camera, mut kind) = ([Odds::EVEN; 16], Odds::EVEN, [Odds::EVEN; 4]);
    // Whether each cell of the row above is a wall, and one more for beyond the edge.
    let mut above = vec![false; cols + 1];
    for row in cells.chunks_exact_mut(cols) {
        let (mut left, mut above_left) = (false, false);
        for (col, cell) in row.iter_mut().enumerate() {
            let context = [left, above_left, above[col], above[col + 1]]
                .into_iter()
                .fold(0, |bits, wall| bits << 1 | usize::from(wall));
            left = coder.code(&mut wall[context], *cell == WALL);
            above_left = std::mem::replace(&mut above[col], left);
            *cell = if left {
                WALL
            } else if coder.code(&mut camera, *cell != FLOOR) {
                1 + code_choice(coder, &mut kind, usize::from(cell.saturating_sub(1))) as u8
            } else {
                FLOOR
            };
        }
    }
}

fn code_locks(coder: &mut impl Coder, grid: &Grid, known: &[Lock]) -> Vec<Lock> {
    let (mut locked, mut turn) = (Odds::EVEN, [Odds::EVEN; 3]);
    let mut known = known.iter().peekable();
    let mut locks = Vec::new();
    for camera in grid.cameras() {
        let (row, col, facings) = (camera.row, camera.col, camera.kind.facings());
        let lock = known.next_if(|lock| (lock.row, lock.col) == (row, col));
        if coder.code(&mut locked, lock.is_some()) {
            let choice = lock.and_then(|lock| facings.iter().position(|&f| f == lock.facing));
            let odds = &mut turn[..facings.len() - 1];
            let facing = facings[code_choice(coder, odds, choice.unwrap_or(0))];
            locks.push(Lock { row, col, facing });
        }
    }
    locks
}

/// Codes a number up to `odds.len()` by asking "is it 0?", "is it 1?" and so on.
fn code_choice(coder: &mut impl Coder, odds: &mut [Odds], choice: usize) -> usize {
    (0..odds.len())
        .find(|&guess| coder.code(&mut odds[guess], guess == choice))
        .unwrap_or(odds.len())
}
