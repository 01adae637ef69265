//! Draws an answer in the manner of the problem's own pictures, in ASCII so that columns line up
//! in every terminal.

use gamsi_grid::{FLOOR, Facing, Grid, WALL};

/// Explains [`picture`].
pub const LEGEND: &str =
    "# watched   0 blind   6 wall   3NE camera of type 3 facing north (up) and east";

/// One line for each row. `facings` and `coverage` are as in a solution.
pub fn picture(grid: &Grid, facings: &[Facing], coverage: &[u8]) -> String {
    let mut widths = vec![1; grid.cols()];
    for (camera, facing) in grid.cameras().zip(facings) {
        widths[camera.col] = widths[camera.col].max(1 + facing.name().len());
    }
    let mut facings = facings.iter().map(|facing| facing.name());
    let mut picture = String::new();
    for (cells, coverage) in grid.cells().chunks(grid.cols()).zip(coverage.chunks(grid.cols())) {
        let mut padding = 0;
        for ((&cell, &watchers), width) in cells.iter().zip(coverage).zip(&widths) {
            let facing = match cell {
                FLOOR | WALL => "",
                _ => facings.next().unwrap_or_default(),
            };
            picture.extend(std::iter::repeat_n(' ', padding));
            picture.push(if watchers > 0 { '#' } else { char::from(b'0' + cell) });
            picture.push_str(facing);
            padding = width - facing.len();
        }
        picture.push('\n');
    }
    picture
}
