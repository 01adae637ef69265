//! Where the runs of a grid are, and which cameras stand in them.

use gamsi_grid::{CameraType, Direction, Grid, WALL};
use gamsi_search::Meter;

/// Index of the row, in whatever has one item for each axis.
pub const ROW: usize = 0;
/// Index of the column.
pub const COL: usize = 1;

/// By axis: the directions toward the start of a run and toward its end.
pub const DIRECTIONS: [[Direction; 2]; 2] =
    [[Direction::West, Direction::East], [Direction::North, Direction::South]];

/// The rays that a type casts along both axes whatever its facing, and those it can give to either.
pub fn rays(kind: CameraType) -> (u8, u8) {
    let bits = kind.facings()[0].bits();
    let along =
        |[back, forward]: [Direction; 2]| (bits & (back.bit() | forward.bit())).count_ones() as u8;
    let (row, col) = (along(DIRECTIONS[ROW]), along(DIRECTIONS[COL]));
    (row.min(col), row.abs_diff(col))
}

/// A camera of the grid, with the numbers of its two runs.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub cell: u32,
    pub kind: CameraType,
    pub runs: [u32; 2],
}

/// The cameras of a grid, in reading order.
pub struct Layout {
    pub sites: Vec<Site>,
    /// Runs are numbered from 0 to this. Many are empty.
    pub run_count: usize,
}

impl Layout {
    pub async fn new(grid: &Grid, meter: &Meter) -> Self {
        let mut sites = Vec::new();
        let visit = |cell, value, runs| {
            if let Some(kind) = CameraType::from_cell(value) {
                sites.push(Site { cell: cell as u32, kind, runs });
            }
        };
        let run_count = scan(grid, meter, visit).await;
        Self { sites, run_count }
    }
}

/// Visits each cell but the walls in reading order, with its index, its value and its two runs.
///
/// Returns how many run numbers it used: one for each row and column, and two for each wall.
pub async fn scan(grid: &Grid, meter: &Meter, mut visit: impl FnMut(usize, u8, [u32; 2])) -> usize {
    let cols = grid.cols();
    let mut col_runs: Vec<u32> = (0..cols as u32).collect();
    let mut run_count = cols as u32;
    let rows = grid.cells().chunks_exact(cols).enumerate();
    let scan_row = |(row, cells): (usize, &[u8])| {
        let mut row_run = run_count;
        for (col, (&value, col_run)) in cells.iter().zip(&mut col_runs).enumerate() {
            if value == WALL {
                *col_run = row_run + 1;
                row_run += 2;
            } else {
                visit(row * cols + col, value, [row_run, *col_run]);
            }
        }
        run_count = row_run + 1;
    };
    meter.pace(rows, 8 * cols as u64, scan_row).await;
    run_count as usize
}
