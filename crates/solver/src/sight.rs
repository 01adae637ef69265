//! What cameras see on the original grid.

use gamsi_grid::{Direction, FLOOR, Facing, Grid, Lock, WALL};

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
    let mut counts = vec![0u8; grid.cells().len()];
    for (camera, facing) in grid.cameras().zip(facings) {
        for direction in Direction::ALL.into_iter().filter(|&d| facing.looks(d)) {
            for at in seen_from(grid, camera.row, camera.col, direction) {
                counts[at] = counts[at].saturating_add(u8::from(grid.cells()[at] == FLOOR));
            }
        }
    }
    counts
}

/// For each floor cell, how many cameras could be turned to see it, up to 255.
pub fn reach(grid: &Grid, locks: &[Lock]) -> Vec<u8> {
    let all_ways = Facing::from_bits(15).unwrap();
    let lock = |row, col| locks.iter().find(|lock| (lock.row, lock.col) == (row, col));
    let facings: Vec<_> = grid
        .cameras()
        .map(|c| lock(c.row, c.col).map_or(all_ways, |l| l.facing))
        .collect();
    coverage(grid, &facings)
}
