//! Changing cells by hand. Each function takes the indices of cells, and ignores any off the floor.

use super::spread::{neighbours, spread};
use crate::{Cell, Floor};

fn on_floor(floor: &Floor, indices: &[u32]) -> impl Iterator<Item = usize> {
    indices.iter().map(|&index| index as usize).filter(|&index| index < floor.cells().len())
}

/// Gives these cells a kind, and leaves the walls among them standing.
pub fn paint(floor: &Floor, indices: &[u32], kind: Cell) -> Vec<Cell> {
    let mut cells = floor.cells().to_vec();
    for index in on_floor(floor, indices).filter(|&index| floor.cells()[index] != Cell::Wall) {
        cells[index] = kind;
    }
    cells
}

/// Takes away the walls and the Must marks among these cells. A wall becomes what is nearest to it,
/// so that a stray line outdoors does not turn into floor that needs a camera.
pub fn erase(floor: &Floor, indices: &[u32]) -> Vec<Cell> {
    let old = floor.cells();
    let mut cells = old.to_vec();
    let mut erased = vec![false; old.len()];
    let mut rim = Vec::new();
    for index in on_floor(floor, indices).filter(|&index| old[index] != Cell::Skip) {
        cells[index] = Cell::Watch;
        if old[index] == Cell::Wall {
            erased[index] = true;
            rim.extend(neighbours(floor, index).filter(|&next| old[next] != Cell::Wall));
        }
    }
    // Between a room and the outside, a tie goes to the outside, as it does for a traced window.
    rim.sort_by_key(|&index| old[index].is_wanted());
    spread(floor, rim, |from, to| {
        let is_new = std::mem::take(&mut erased[to]);
        if is_new {
            cells[to] = cells[from];
        }
        is_new
    });
    cells
}
