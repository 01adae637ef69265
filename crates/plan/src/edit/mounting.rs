//! Where a camera that is put down by hand stands, and which way it looks.

use crate::{Camera, Cell, Floor, PlanError, seen_by};

/// Where a camera goes when it is put on this cell, or a wall is put on it: the nearest cell that
/// is no wall. Of two as near, a wanted one wins, so a camera on an outer wall stays indoors.
pub fn nearest_open(floor: &Floor, index: usize) -> Option<usize> {
    let (cols, cells) = (floor.cols(), floor.cells());
    if cells[index] != Cell::Wall {
        return Some(index);
    }
    let distance = |other: usize| {
        (other / cols).abs_diff(index / cols).pow(2) + (other % cols).abs_diff(index % cols).pow(2)
    };
    let open = (0..cells.len()).filter(|&other| cells[other] != Cell::Wall);
    open.min_by_key(|&other| (distance(other), !cells[other].is_wanted()))
}

/// The heading, in steps of 15°, at which a camera sees the most wanted cells. Those with no
/// `coverage` yet come first.
pub fn best_heading(floor: &Floor, coverage: &[u8], camera: Camera) -> Result<u16, PlanError> {
    let mut best = ((0, 0), 0);
    for heading in (0..360).step_by(15) {
        let mut seen = seen_by(floor, Camera { heading, ..camera })?;
        seen.retain(|&index| floor.cells()[index as usize].is_wanted());
        let gain =
            (seen.iter().filter(|&&index| coverage[index as usize] == 0).count(), seen.len());
        if gain > best.0 {
            best = (gain, heading);
        }
    }
    Ok(best.1)
}
