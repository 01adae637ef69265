//! Local search for a full cover, with weights on the cells.
//!
//! It holds one camera fewer than the best cover. Each move covers a blind cell, and takes away
//! the camera that is missed least. Cells that stay blind grow heavier, until covering them wins.

use crate::place::model::{Board, Spot};

/// How many cameras are compared for each one that is taken away.
const SAMPLE: usize = 48;
/// It stops once it has added this much weight, so that no sum of weights can overflow.
const MAX_GROWTH: usize = 1 << 30;

/// Goes on from the board as it is, for `work`. It leaves the weights as they have grown.
pub async fn shrink(board: &mut Board<'_>, work: u64) {
    let until = board.meter.spent() + work;
    // Neither of the last two changes may be undone at once.
    let (mut newest, mut banned) = (usize::MAX, Spot::default());
    let mut growth = 0;
    while board.meter.spent() < until && growth < MAX_GROWTH && !board.record.is_settled() {
        let most = board.record.target().added;
        if board.blind.is_empty() || !turn_any(board) {
            while board.score().added >= most.max(1) {
                let cell = board.least_missed(SAMPLE, newest);
                banned = board.set(cell, 0);
            }
            if most > 0 && !board.blind.is_empty() {
                let target = board.any_blind();
                let spot = board.best_for(target, banned);
                if spot.bits != 0 {
                    newest = board.set(spot.cell, spot.bits).cell;
                }
            }
        }
        for at in 0..board.blind.len() {
            let cell = board.blind[at] as usize;
            board.reweigh(cell, board.squares[cell].weight + 1);
        }
        growth += board.blind.len();
        board.work += 150 + 6 * board.blind.len() as u64;
        board.offer();
        board.pause().await;
    }
}

/// Turns an old camera in line with a blind cell the best way, and says whether that gained weight.
fn turn_any(board: &mut Board) -> bool {
    let target = board.any_blind();
    let Some(cell) = board.camera_in_line(target, true) else {
        return false;
    };
    let before = board.set(cell, 0);
    let best = board.best_turn(cell);
    board.set(cell, best.bits);
    best.gain > before.gain
}
