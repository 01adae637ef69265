//! First answers: add the camera that gains the most, again and again.

use crate::place::model::{Board, Spot};
use std::collections::BinaryHeap;

/// Adds cameras until no cell is blind or the count is reached, and offers the result.
pub async fn fill(board: &mut Board<'_>) {
    // Gains only fall, so a run's last known gain is a ceiling, and few need a second look.
    let mut queue = BinaryHeap::new();
    let may_add = board.score().added < board.record.limit();
    for run in (0..board.run_weights.len()).filter(|_| may_add) {
        if board.run_weights[run] > 0 {
            queue.push((board.best_in_run(run, None, Spot::default()).gain, run));
            board.pause().await;
        }
    }
    while board.score().added < board.record.limit() {
        let Some((ceiling, run)) = queue.pop() else {
            break;
        };
        board.work += 150;
        if board.run_weights[run] > 0 {
            let spot = board.best_in_run(run, None, Spot::default());
            // Nearly the most will do: in a hall, each camera takes a cell from every other run.
            if spot.gain >= ceiling - ceiling / 32 {
                board.set(spot.cell, spot.bits);
            }
            queue.push((spot.gain, run));
        }
        board.pause().await;
    }
    board.offer();
}
