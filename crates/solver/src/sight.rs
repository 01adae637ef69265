//! What cameras see on the original grid. Answers are recounted here, apart from the model.

use gamsi_grid::{CameraType, Direction, FLOOR, Facing, Grid, Lock, WALL};
use std::iter;

/// The cells, as indices and nearest first, from a cell up to a wall or the edge.
///
/// Sight is mutual: a camera among them that looks the opposite way watches the starting cell.
pub fn seen_from(
    grid: &Grid,
    row: usize,
    col: usize,
    direction: Direction,
) -> impl Iterator<Item = usize> {
    let cols = grid.cols() as isize;
    let (stride, room) = match direction {
        Direction::North => (-cols, row),
        Direction::East => (1, grid.cols() - 1 - col),
        Direction::South => (cols, grid.rows() - 1 - row),
        Direction::West => (-1, col),
    };
    let start = row as isize * cols + col as isize;
    (1..=room as isize)
        .map(move |n| (start + n * stride) as usize)
        .take_while(|&at| grid.cells()[at] != WALL)
}

/// For each floor cell, how many cameras see it, up to 255. `facings` is in reading order.
pub fn coverage(grid: &Grid, facings: &[Facing]) -> Vec<u8> {
    watch(grid, camera_cells(grid).zip(facings.iter().copied()))
}

/// For each floor cell, how many cameras could be turned to see it, up to 255.
pub fn reach(grid: &Grid, locks: &[Lock]) -> Vec<u8> {
    let free = camera_cells(grid).zip(iter::repeat(CameraType::AllWays.facings()[0]));
    let locked = locks
        .iter()
        .map(|lock| (lock.row * grid.cols() + lock.col, lock.facing));
    watch(grid, free.chain(locked))
}

/// The floor cells that a coverage leaves blind.
pub(crate) fn count_blind(grid: &Grid, coverage: &[u8]) -> u32 {
    grid.cells()
        .iter()
        .zip(coverage)
        .map(|(&cell, &watchers)| u32::from((cell == FLOOR) & (watchers == 0)))
        .sum()
}

fn camera_cells(grid: &Grid) -> impl Iterator<Item = usize> {
    grid.cells()
        .iter()
        .enumerate()
        .filter_map(|(at, &cell)| CameraType::from_cell(cell).map(|_| at))
}

/// The coverage by some cameras, each given with its cell. A later facing replaces an earlier one.
///
/// It carries a count of rays across the grid in each direction, so that its time does not
/// depend on how many cameras share a run.
pub(crate) fn watch(grid: &Grid, cameras: impl Iterator<Item = (usize, Facing)>) -> Vec<u8> {
    let mut looks = vec![0; grid.cells().len()];
    cameras.for_each(|(cell, facing)| looks[cell] = facing.bits());
    count_rays(grid, &looks)
}

fn count_rays(grid: &Grid, looks: &[u8]) -> Vec<u8> {
    let cols = grid.cols();
    let mut counts = vec![0u8; looks.len()];
    // The rays that leave a cell, given those that enter it. Masks keep it free of branches.
    let carry = |rays: u8, cell: u8, looks: u8, direction: Direction| {
        let open = u8::from(cell != WALL).wrapping_neg();
        rays.saturating_add(u8::from(looks & direction.bit() != 0)) & open
    };
    let mut vertical = vec![0u8; cols];
    let rows = || {
        grid.cells()
            .chunks_exact(cols)
            .zip(looks.chunks_exact(cols))
    };

    for ((cells, looks), counts) in rows().zip(counts.chunks_exact_mut(cols)) {
        let (mut eastward, mut westward) = (0, 0);
        for (col, mirror) in (0..cols).zip((0..cols).rev()) {
            eastward = carry(eastward, cells[col], looks[col], Direction::East);
            counts[col] = counts[col].saturating_add(eastward);
            westward = carry(westward, cells[mirror], looks[mirror], Direction::West);
            counts[mirror] = counts[mirror].saturating_add(westward);
        }
        for col in 0..cols {
            vertical[col] = carry(vertical[col], cells[col], looks[col], Direction::South);
            counts[col] = counts[col].saturating_add(vertical[col]);
        }
    }
    vertical.fill(0);
    for ((cells, looks), counts) in rows().zip(counts.chunks_exact_mut(cols)).rev() {
        for col in 0..cols {
            vertical[col] = carry(vertical[col], cells[col], looks[col], Direction::North);
            let floor = u8::from(cells[col] == FLOOR).wrapping_neg();
            counts[col] = counts[col].saturating_add(vertical[col]) & floor;
        }
    }
    counts
}
