//! Whatever is read can be solved, and the answer agrees with the textbook's own ray casting.

#![no_main]

use gamsi_grid::{Document, Grid, read};
use gamsi_search::Search;
use gamsi_solver::Solver;
use gamsi_textbook::{backtracking, count_blind};

const MAX_STEPS: usize = 20;
const STEP_BUDGET: u32 = 100;
/// Up to here, backtracking is quick enough to check the optimum.
const ORACLE_CAMERAS: usize = 5;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Few mutations of a text are still a grid, so the bytes are also taken as cells.
    let documents = read(&String::from_utf8_lossy(bytes)).unwrap_or_default();
    documents.iter().take(4).chain(&as_cells(bytes)).for_each(check);
});

/// The first byte gives the width.
fn as_cells(bytes: &[u8]) -> Option<Document> {
    let (width, bytes) = bytes.split_first()?;
    let cols = 1 + usize::from(width % 24);
    let rows = bytes.len() / cols;
    let cells = bytes[..rows * cols].iter().map(|&byte| if byte % 16 > 6 { 0 } else { byte % 16 });
    Grid::new(rows, cols, cells.collect()).ok().map(Document::from)
}

fn check(document: &Document) {
    let (grid, locks) = (document.grid(), document.locks());
    let mut solver = Solver::new(grid.clone(), locks).unwrap();
    let proved = (0..MAX_STEPS).any(|_| solver.step(STEP_BUDGET));
    let solution = solver.outcome();
    assert_eq!(solution.blind, count_blind(grid, &solution.facings));
    assert!(solution.lower_bound <= solution.blind);
    assert!(solution.optimal() || !proved);
    for (camera, facing) in grid.cameras().zip(&solution.facings) {
        assert!(camera.kind.facings().contains(facing));
        let lock = locks.iter().find(|lock| (lock.row, lock.col) == (camera.row, camera.col));
        assert!(lock.is_none_or(|lock| lock.facing == *facing));
    }
    if solution.facings.len() <= ORACLE_CAMERAS {
        assert!(solution.lower_bound <= backtracking(grid, locks).blind);
    }
}
