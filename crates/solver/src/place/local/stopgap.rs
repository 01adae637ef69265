//! An answer in one pass, for when time runs out before the board has caught up with the aiming.

use crate::place::model::{Record, facings_by_cell};
use crate::sight::seen_from;
use gamsi_grid::{Direction, FLOOR, Facing, Grid};

/// The old cameras as they are best aimed so far, with new ones of which none is needless.
pub fn stopgap(record: &Record) -> Vec<u8> {
    let (grid, aimed) = (record.grid(), record.aiming.solution());
    let mut facings = facings_by_cell(grid, &aimed.facings);
    match record.score() {
        Some(_) => keep_added(record, &aimed.coverage, &mut facings),
        None => cover_blind(record, aimed.coverage, &mut facings),
    }
    facings
}

/// Each of the record's new cameras that can have a blind cell to itself.
fn keep_added(record: &Record, coverage: &[u8], facings: &mut [u8]) {
    let grid = record.grid();
    let (mut is_seen, mut is_claimed) = (vec![false; facings.len()], vec![false; facings.len()]);
    for (cell, &bits) in record.facings.borrow().iter().enumerate() {
        let is_added = bits != 0 && grid.cells()[cell] == FLOOR;
        let Some(facing) = is_added.then(|| Facing::from_bits(bits)).flatten() else { continue };
        let covered = || covered(grid, cell, facing);
        let own =
            covered().find(|&at| grid.cells()[at] == FLOOR && coverage[at] == 0 && !is_seen[at]);
        if let Some(own) = own.filter(|_| !covered().any(|at| is_claimed[at])) {
            (facings[cell], is_claimed[own]) = (bits, true);
            covered().for_each(|at| is_seen[at] = true);
        }
    }
}

/// A camera on each cell that is still blind. They face alike, so none can see an earlier one.
fn cover_blind(record: &Record, mut coverage: Vec<u8>, facings: &mut [u8]) {
    let (grid, onward) = (record.grid(), Direction::East.bit() | Direction::South.bit());
    let facing = record.kind.facings().iter().max_by_key(|f| (f.bits() & onward).count_ones());
    let facing = *facing.expect("every type has a facing");
    let mut left = record.limit();
    for (cell, bits) in facings.iter_mut().enumerate() {
        if left > 0 && grid.cells()[cell] == FLOOR && coverage[cell] == 0 {
            (left, *bits) = (left - 1, facing.bits());
            covered(grid, cell, facing).for_each(|at| coverage[at] = 1);
        }
    }
}

/// A camera's own cell, and those along its rays.
fn covered(grid: &Grid, cell: usize, facing: Facing) -> impl Iterator<Item = usize> {
    let ways = Direction::ALL.into_iter().filter(move |&way| facing.looks(way));
    let ray = move |way| seen_from(grid, cell / grid.cols(), cell % grid.cols(), way);
    [cell].into_iter().chain(ways.flat_map(ray))
}
