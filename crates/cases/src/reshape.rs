//! Grids made from other grids.

use gamsi_grid::Grid;

/// The grid with left and right exchanged. Its optimum is the same.
pub fn mirror(grid: &Grid) -> Grid {
    let (rows, cols) = (grid.rows(), grid.cols());
    build(rows, cols, |row, col| cell(grid, row, cols - 1 - col))
}

/// The grid after a clockwise quarter turn. Its optimum is the same.
pub fn turn(grid: &Grid) -> Grid {
    let (rows, cols) = (grid.cols(), grid.rows());
    build(rows, cols, |row, col| cell(grid, cols - 1 - col, row))
}

pub(crate) fn cell(grid: &Grid, row: usize, col: usize) -> u8 {
    grid.cells()[row * grid.cols() + col]
}

/// A grid whose cell at each row and column is given by `cell_at`.
pub(crate) fn build(rows: usize, cols: usize, mut cell_at: impl FnMut(usize, usize) -> u8) -> Grid {
    let cells = (0..rows * cols).map(|at| cell_at(at / cols, at % cols));
    Grid::new(rows, cols, cells.collect()).expect("the size and the cells are valid")
}

/// The grid and its three quarter turns.
pub(crate) fn turns(grid: Grid) -> impl Iterator<Item = Grid> {
    std::iter::successors(Some(grid), |grid| Some(turn(grid))).take(4)
}
