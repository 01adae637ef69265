//! An answer in one pass, for when time runs out early.

use crate::place::model::{Record, facings_by_cell};
use crate::sight::seen_from;
use gamsi_grid::{Direction, FLOOR};

/// A camera on each cell that is still blind.
///
/// None is needless, since the new cameras face alike and so none can see an earlier one.
pub fn stopgap(record: &Record) -> Vec<u8> {
    let grid = record.grid();
    let mut aimed = record.aiming.solution();
    let mut by_cell = facings_by_cell(grid, &aimed.facings);
    let onward = Direction::East.bit() | Direction::South.bit();
    let facings = record.kind.facings().iter();
    let facing = facings.max_by_key(|facing| (facing.bits() & onward).count_ones());
    let facing = facing.expect("every type has a facing");
    let mut left = record.limit();
    for (cell, bits) in by_cell.iter_mut().enumerate() {
        if left > 0 && grid.cells()[cell] == FLOOR && aimed.coverage[cell] == 0 {
            left -= 1;
            *bits = facing.bits();
            for way in Direction::ALL.into_iter().filter(|&way| facing.looks(way)) {
                seen_from(grid, cell / grid.cols(), cell % grid.cols(), way)
                    .for_each(|seen| aimed.coverage[seen] = 1);
            }
        }
    }
    by_cell
}
