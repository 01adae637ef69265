//! Simulated annealing for the fewest blind cells with a given number of cameras.
//!
//! One move takes a new camera to the best spot of a distant run. The other lifts a few neighbours,
//! old or new, and sets them down again one by one. Either may lose cells, the fewer the colder it
//! is.

use crate::place::model::{Board, Spot, Use};
use gamsi_search::surprise;

/// The most cameras that one move lifts.
const MOST_LIFTED: usize = 4;

/// Cools from `heat`, in blind cells, to nothing over `work`. Every weight must be 1.
pub async fn anneal(board: &mut Board<'_>, heat: f32, work: u64) {
    let until = board.meter.spent() + work;
    while board.meter.spent() < until && !board.record.is_settled() {
        let left = (until - board.meter.spent()) as f32 / work as f32;
        let allowance = (heat * left * surprise(&mut board.rng)) as usize;
        if !board.blind.is_empty() && (board.added.is_empty() || board.pick(2) == 0) {
            jump(board, allowance);
        } else {
            reshuffle(board, allowance);
        }
        board.offer();
        board.work += 100;
        board.pause().await;
    }
}

/// Far away the lifted camera hardly matters, so most of these moves are refused unmade.
fn jump(board: &mut Board, allowance: usize) {
    let run = board.venue.runs_at(board.any_blind())[board.pick(2)];
    let spot = board.best_in_run(run, None, Spot::default());
    if board.score().added >= board.record.limit() {
        let cell = board.least_missed(3, usize::MAX);
        if spot.gain + (allowance as u32) < board.squares[cell].loss {
            return;
        }
        board.set(cell, 0);
    }
    board.set(spot.cell, spot.bits);
}

fn reshuffle(board: &mut Board, allowance: usize) {
    let (venue, blind) = (board.venue, board.blind.len());
    // Each change, with the bits that it replaced.
    let mut undo = [Spot::default(); 2 * MOST_LIFTED];
    let mut changes = 0;
    let mut cell = board.any_added();
    for _ in 0..=board.pick(MOST_LIFTED) {
        if board.squares[cell].facing != 0 {
            undo[changes] = board.set(cell, 0);
            changes += 1;
        }
        // A camera in line with a cell that is in line with this one.
        let line = venue.runs[venue.runs_at(cell)[board.pick(2)]];
        let near = line.first as usize + board.pick(line.len.into()) * usize::from(line.stride);
        cell = board.camera_in_line(near, false).unwrap_or(cell);
    }
    let (lifted, first) = (changes, board.pick(changes));
    for turn in 0..lifted {
        let old = undo[(first + turn) % lifted];
        let spot = if let Use::Turning(_) = venue.uses[old.cell] {
            board.best_turn(old.cell)
        } else if board.blind.is_empty() {
            continue;
        } else {
            // The cells that were just left blind are the last of the list.
            let freed = board.blind.len().saturating_sub(blind).max(1);
            let at = board.blind.len() - 1 - board.pick(freed);
            board.best_for(board.blind[at] as usize, undo[0])
        };
        if spot.bits != 0 {
            undo[changes] = board.set(spot.cell, spot.bits);
            changes += 1;
        }
    }
    if board.blind.len() > blind + allowance {
        for change in undo[..changes].iter().rev() {
            board.set(change.cell, change.bits);
        }
    }
}
