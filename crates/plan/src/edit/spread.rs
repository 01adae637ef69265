//! Cells by their index in reading order, and how something spreads from one to the next.

use crate::Floor;
use std::collections::VecDeque;

/// The cells that share a side with this one. There are fewer than four at the floor's edge.
pub(super) fn neighbours(floor: &Floor, index: usize) -> impl Iterator<Item = usize> + use<> {
    let (cols, len) = (floor.cols(), floor.cells().len());
    let col = index % cols;
    [
        (index >= cols).then(|| index - cols),
        (col > 0).then(|| index - 1),
        (col + 1 < cols).then_some(index + 1),
        (index + cols < len).then_some(index + cols),
    ]
    .into_iter()
    .flatten()
}

/// Spreads side by side from the sources, the nearest cells first. `enter(from, to)` says whether
/// to go on from `to`, and must say so once at most for each cell.
pub(super) fn spread(
    floor: &Floor,
    sources: impl IntoIterator<Item = usize>,
    mut enter: impl FnMut(usize, usize) -> bool,
) {
    let mut queue = VecDeque::from_iter(sources);
    while let Some(from) = queue.pop_front() {
        queue.extend(neighbours(floor, from).filter(|&to| enter(from, to)));
    }
}

/// The length of a step between two cells that share a side. A diagonal one is 4.
pub(super) const STEP: u32 = 3;

/// How far each cell is from the nearest one that is not `inside`, or from the edge, in `STEP`s.
pub(super) fn depths(floor: &Floor, inside: impl Fn(usize) -> bool) -> Vec<u32> {
    let (rows, cols) = (floor.rows(), floor.cols());
    let mut depths: Vec<_> =
        (0..rows * cols).map(|index| if inside(index) { u32::MAX } else { 0 }).collect();
    // One pass looks up and to the left. Turned half round, the second looks the other ways.
    for _ in 0..2 {
        for index in 0..rows * cols {
            let (row, col) = (index / cols, index % cols);
            let nearest = if row == 0 || col == 0 || col + 1 == cols {
                STEP
            } else {
                let above = index - cols;
                let straight = depths[index - 1].min(depths[above]) + STEP;
                straight.min(depths[above - 1].min(depths[above + 1]) + STEP + 1)
            };
            depths[index] = depths[index].min(nearest);
        }
        depths.reverse();
    }
    depths
}
