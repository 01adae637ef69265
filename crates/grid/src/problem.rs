//! How large a grid may be in the original problem.

use crate::Grid;

/// The most rows, and the most columns, in the original problem.
pub const PROBLEM_SIDE: usize = 8;
/// The most cameras in the original problem.
pub const PROBLEM_CAMERAS: usize = 8;

/// Whether the original problem could have had this grid.
pub fn within_problem_limits(grid: &Grid) -> bool {
    grid.rows().max(grid.cols()) <= PROBLEM_SIDE && grid.cameras().count() <= PROBLEM_CAMERAS
}
