//! The fewest runs that hold every blind cell.
//!
//! Blind cells are the edges of a bipartite graph of rows' and columns' runs. By Kőnig's theorem
//! its largest matching is as large as its smallest vertex cover. A camera of type 1 or 2 lights
//! one run, so for them the cover is the answer and the matching its proof. For the other types
//! they are a start.

use crate::layout::{COL, ROW};
use crate::place::model::{Board, Spot};

const NONE: u32 = u32::MAX;

pub struct Matching {
    /// By run: its matched cell.
    cells: Vec<u32>,
    /// By run: the cell by which an alternating path from an unmatched row reaches it, and for a
    /// row, that unmatched row instead.
    reached: Vec<u32>,
}

impl Matching {
    /// Grows a forest of alternating paths, and augments once in each tree, until none can.
    pub async fn new(board: &mut Board<'_>) -> Self {
        let venue = board.venue;
        let mut cells = vec![NONE; venue.runs.len()];
        loop {
            let mut reached = vec![NONE; cells.len()];
            let mut queue = Vec::new();
            for (run, line) in venue.runs.iter().enumerate() {
                if line.axis as usize == ROW && cells[run] == NONE && board.run_weights[run] > 0 {
                    reached[run] = run as u32;
                    queue.push(run as u32);
                }
            }
            board.work += 4 * cells.len() as u64;
            let (mut next, mut has_grown) = (0, false);
            while let Some(&row) = queue.get(next) {
                next += 1;
                let root = reached[row as usize];
                for cell in venue.runs[row as usize].cells() {
                    if cells[root as usize] != NONE {
                        break;
                    }
                    board.work += 8;
                    let col = venue.runs_at(cell)[COL];
                    if board.squares[cell].watchers > 0 || reached[col] != NONE {
                        continue;
                    }
                    reached[col] = cell as u32;
                    if cells[col] != NONE {
                        let onward = venue.runs_at(cells[col] as usize)[ROW];
                        reached[onward] = root;
                        queue.push(onward as u32);
                        continue;
                    }
                    has_grown = true;
                    let mut freed = cell as u32;
                    while freed != NONE {
                        let col = venue.runs_at(freed as usize)[COL];
                        cells[col] = reached[col];
                        let row = venue.runs_at(cells[col] as usize)[ROW];
                        freed = std::mem::replace(&mut cells[row], reached[col]);
                    }
                }
                board.work += 40;
                board.pause().await;
            }
            if !has_grown {
                return Self { cells, reached };
            }
        }
    }

    /// Whether a cell, given with one of its runs, is in the matching.
    pub fn has(&self, cell: usize, run: usize) -> bool {
        self.cells[run] == cell as u32
    }

    /// Adds a camera to each run of the cover.
    pub async fn light_cover(&self, board: &mut Board<'_>) {
        for (run, line) in board.venue.runs.iter().enumerate() {
            let is_cover = (self.reached[run] == NONE) == (line.axis as usize == ROW);
            if is_cover && board.run_weights[run] > 0 {
                let spot = board.best_in_run(run, None, Spot::default());
                board.set(spot.cell, spot.bits);
                board.pause().await;
            }
        }
    }
}
