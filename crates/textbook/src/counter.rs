//! The counter: two bits a camera in one integer, counted from 0 to 4^k − 1.

use crate::board::Board;
use crate::search::{Action, Answer, Observer};
use gamsi_grid::Grid;

/// Finds the optimum by trying every value of the counter.
///
/// # Panics
///
/// With more than 31 cameras, whose bits do not fit the counter.
pub fn counter(grid: &Grid) -> Answer {
    let mut best = Answer::NONE;
    search(grid, &mut best.keep_best());
    best
}

pub(crate) fn search(grid: &Grid, observe: &mut impl Observer) {
    let cameras: Vec<_> = grid.cameras().collect();
    assert!(cameras.len() <= 31, "the counter holds at most 31 cameras");
    let clean = Board::clean(grid);
    let mut facings = Vec::new();
    for value in 0..1u64 << (2 * cameras.len()) {
        let mut board = clean.clone();
        facings.clear();
        for (index, &camera) in cameras.iter().enumerate() {
            // Types 2 and 5 come back to the same facing before the fourth turn.
            let turns = (value >> (2 * index) & 0b11) as usize;
            let choices = camera.kind.facings();
            let facing = choices[turns % choices.len()];
            board.mark(camera, facing);
            facings.push(facing);
        }
        observe(Action::Count, &facings, board.blind());
    }
}
