//! What cameras see on the original grid. Answers are recounted here, apart from the model.

use gamsi_grid::{CameraType, Direction, FLOOR, Facing, Grid, WALL};
use gamsi_search::{Meter, at_once};
use std::ops::Range;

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
    let cameras = camera_cells(grid).zip(facings.iter().copied());
    at_once(async |meter| watch(grid, cameras, meter).await)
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
pub(crate) async fn watch(
    grid: &Grid,
    cameras: impl Iterator<Item = (usize, Facing)>,
    meter: &Meter,
) -> Vec<u8> {
    let mut facings = vec![0; grid.cells().len()];
    cameras.for_each(|(cell, facing)| facings[cell] = facing.bits());
    count_rays(grid, &facings, meter).await
}

async fn count_rays(grid: &Grid, facings: &[u8], meter: &Meter) -> Vec<u8> {
    let cols = grid.cols();
    let mut counts = vec![0u8; facings.len()];
    let row = |row: usize| row * cols..(row + 1) * cols;
    let mut vertical = vec![0u8; cols];
    let mut horizontal = RowRays::new(cols);
    let go_down = |at: Range<usize>| {
        let (cells, facings, counts) =
            (&grid.cells()[at.clone()], &facings[at.clone()], &mut counts[at]);
        horizontal.count(cells, facings, counts);
        carry(&mut vertical, cells, facings, Direction::South, counts);
    };
    meter.pace((0..grid.rows()).map(row), 3 * cols as u64, go_down).await;
    vertical.fill(0);
    for at in (0..grid.rows()).map(row).rev() {
        carry(
            &mut vertical,
            &grid.cells()[at.clone()],
            &facings[at.clone()],
            Direction::North,
            &mut counts[at],
        );
    }
    counts
}

/// All ones, or all zeros. The loops below use masks, which compile to vector code where branches
/// do not.
fn mask(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

/// Takes each column's rays through one more row, and adds them to the counts of its floor.
fn carry(rays: &mut [u8], cells: &[u8], facings: &[u8], direction: Direction, counts: &mut [u8]) {
    for (((rays, &cell), &facings), count) in rays.iter_mut().zip(cells).zip(facings).zip(counts) {
        *rays = rays.saturating_add(u8::from(facings & direction.bit() != 0)) & mask(cell != WALL);
        *count = count.saturating_add(*rays) & mask(cell == FLOOR);
    }
}

/// Room to count the rays along one row.
struct RowRays {
    eastward: Vec<u16>,
    westward: Vec<u16>,
    open: Vec<i16>,
}

impl RowRays {
    fn new(cols: usize) -> Self {
        Self { eastward: vec![0; cols], westward: vec![0; cols], open: vec![0; cols] }
    }

    fn count(&mut self, cells: &[u8], facings: &[u8], counts: &mut [u8]) {
        let Self { eastward, westward, open } = self;
        for (rays, direction) in
            [(&mut *eastward, Direction::East), (&mut *westward, Direction::West)]
        {
            rays.iter_mut()
                .zip(facings)
                .for_each(|(ray, facings)| *ray = u16::from(facings & direction.bit() != 0));
        }
        open.iter_mut().zip(cells).for_each(|(open, &cell)| *open = -i16::from(cell != WALL));
        accumulate(eastward.iter_mut().zip(&*open));
        accumulate(westward.iter_mut().zip(&*open).rev());
        for ((count, east), west) in counts.iter_mut().zip(&*eastward).zip(&*westward) {
            *count = (east + west).min(255) as u8;
        }
    }
}

/// Running totals that start again at each wall. This is the one loop that has to go cell by cell.
fn accumulate<'a>(cells: impl Iterator<Item = (&'a mut u16, &'a i16)>) {
    let mut total = 0;
    for (rays, &open) in cells {
        total = (total + u32::from(*rays)) & open as u32;
        *rays = total as u16;
    }
}
