//! The blind cells, gathered into the patches that a person would point at.

use super::spread::{depths, spread};
use crate::Floor;
use std::cmp::Reverse;

/// Blind cells that are joined side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlindArea {
    /// How many cells it has.
    pub size: u32,
    /// The index of the cell farthest from its rim, where a label fits best.
    pub middle: usize,
}

/// The blind areas under a coverage that has a count for each cell, the largest first.
pub fn blind_areas(floor: &Floor, coverage: &[u8]) -> Vec<BlindArea> {
    let is_blind = |index: usize| floor.cells()[index].is_wanted() && coverage[index] == 0;
    let depth = depths(floor, is_blind);
    let mut waiting: Vec<_> = depth.iter().map(|&depth| depth > 0).collect();
    let mut areas = Vec::new();
    for first in 0..depth.len() {
        if !std::mem::take(&mut waiting[first]) {
            continue;
        }
        let mut area = BlindArea { size: 1, middle: first };
        spread(floor, [first], |_, to| {
            let is_new = std::mem::take(&mut waiting[to]);
            area.size += u32::from(is_new);
            if is_new && depth[to] > depth[area.middle] {
                area.middle = to;
            }
            is_new
        });
        areas.push(area);
    }
    areas.sort_by_key(|area| Reverse(area.size));
    areas
}
