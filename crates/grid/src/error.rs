//! Why a grid, or a lock on one, is refused.

use crate::{MAX_CELLS, MAX_SIDE};

/// Bad input: what is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Error {
    #[error(
        "a grid has 1 to {MAX_SIDE} cells a side and at most {MAX_CELLS} in all, not {rows} by {cols}"
    )]
    Size { rows: usize, cols: usize },
    #[error("a grid of {rows} by {cols} needs {} cells, not {found}", rows * cols)]
    CellCount {
        rows: usize,
        cols: usize,
        found: usize,
    },
    #[error("the cell at row {row}, column {col} is {found}; cells are 0 to 6")]
    Cell { row: usize, col: usize, found: u8 },
    #[error("the lock at row {row}, column {col} does not fit a camera there")]
    Lock { row: usize, col: usize },
}

impl Error {
    /// A stable name for this kind of error.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Size { .. } => "bad-size",
            Self::CellCount { .. } => "cell-count",
            Self::Cell { .. } => "bad-cell",
            Self::Lock { .. } => "bad-lock",
        }
    }
}
