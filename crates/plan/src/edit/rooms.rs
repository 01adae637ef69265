//! Rooms as a person sees them: they end at a doorway, although it is open.
//!
//! Take a cell's depth to be its distance from the walls. Each room is then a basin, and a doorway
//! a shallow pass between two. The basins are filled from their deepest cells, and where two meet
//! they stay apart only if the pass is as narrow as a door, and narrower than both of them.

use super::spread::{STEP, depths, neighbours};
use crate::{Cell, Floor};
use std::cmp::Reverse;

/// Numbers the rooms among the cells of one kind, from 1, and gives every other cell 0.
/// `door` is the width in cells of the widest opening that still ends a room.
pub fn rooms(floor: &Floor, kind: Cell, door: u32) -> Vec<u32> {
    let depth = depths(floor, |index| floor.cells()[index] == kind);
    let mut order: Vec<_> = (0..depth.len()).filter(|&index| depth[index] > 0).collect();
    order.sort_by_key(|&index| Reverse(depth[index]));
    let deepest_door = door.div_ceil(2).saturating_mul(STEP);

    let mut basins = Basins(vec![DRY; depth.len()]);
    for &index in &order {
        let pass = depth[index];
        let wet = neighbours(floor, index).filter(|&next| basins.0[next] != DRY);
        let downhill = wet.max_by_key(|&next| depth[next]);
        basins.0[index] = downhill.unwrap_or(index);
        for next in neighbours(floor, index) {
            if basins.0[next] == DRY {
                continue;
            }
            let mut bottoms = [basins.bottom(index), basins.bottom(next)];
            bottoms.sort_by_key(|&bottom| depth[bottom]);
            let [shallower, deeper] = bottoms;
            if pass > deepest_door || depth[shallower] < pass + STEP {
                basins.0[shallower] = deeper;
            }
        }
    }
    let number = |index| if depth[index] > 0 { basins.bottom(index) as u32 + 1 } else { 0 };
    (0..depth.len()).map(number).collect()
}

const DRY: usize = usize::MAX;

/// For each cell another of its basin, on a way that ends at the basin's deepest cell.
struct Basins(Vec<usize>);

impl Basins {
    fn bottom(&mut self, mut index: usize) -> usize {
        while self.0[index] != index {
            self.0[index] = self.0[self.0[index]];
            index = self.0[index];
        }
        index
    }
}
