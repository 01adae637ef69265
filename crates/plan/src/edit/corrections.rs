//! Keeps what was corrected by hand when a picture is traced again.

use crate::{Cell, Floor};
use std::ops::Range;

/// Makes in `retraced` the changes that turned `traced` into `corrected`.
/// All three start at the same corner, and a side of an old cell is `growth` new ones long.
pub fn carry_corrections(
    traced: &Floor,
    corrected: &Floor,
    retraced: &Floor,
    growth: f64,
) -> Vec<Cell> {
    // A new cell takes after every old one that it overlaps, so a thin wall stays whole.
    let overlapped = |old: usize, limit: usize| -> Range<usize> {
        let edge = |old: usize| old as f64 * growth;
        (edge(old) + SLACK) as usize..limit.min((edge(old + 1) - SLACK).ceil() as usize)
    };
    let cols = retraced.cols();
    let mut changes = Vec::new();
    let lines =
        traced.cells().chunks(traced.cols()).zip(corrected.cells().chunks(corrected.cols()));
    for (old_row, (before, after)) in lines.enumerate() {
        for (old_col, (&was, &is)) in before.iter().zip(after).enumerate() {
            for row in overlapped(old_row, retraced.rows()).filter(|_| was != is) {
                changes.extend(overlapped(old_col, cols).map(|col| (row * cols + col, was, is)));
            }
        }
    }

    // Erased walls go first. After that nothing replaces a wall, whether it is traced or drawn.
    changes.sort_by_key(|&(_, was, _)| was != Cell::Wall);
    let mut cells = retraced.cells().to_vec();
    for (index, was, is) in changes {
        if was == Cell::Wall || cells[index] != Cell::Wall {
            cells[index] = is;
        }
    }
    cells
}

/// Less of an overlap than this is only rounding.
const SLACK: f64 = 1e-6;
