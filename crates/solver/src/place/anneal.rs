//! Simulated annealing for the fewest blind cells with a given number of cameras.
//!
//! A move lifts a new camera and sets it at the best spot of a run: one of its own, or one through
//! a blind cell. Another turns an old camera. Either may lose cells, the fewer the colder it is.

use super::board::Board;
use super::spot::Spot;

/// Cools from `heat`, in blind cells, to nothing over `work`. Every weight must be 1.
pub async fn anneal(board: &mut Board<'_>, turning: &[u32], heat: f32, work: u64) {
    let until = board.meter.spent() + work;
    while board.meter.spent() < until && !board.blind.is_empty() && !board.record.is_settled() {
        let left = (until - board.meter.spent()) as f32 / work as f32;
        // The bits of a float are nearly its logarithm, which makes this nearly exponential.
        let [most, drawn] = [1 << 24, 1 + board.pick(1 << 24)].map(|n| (n as f32).to_bits());
        let surprise = (most - drawn) as f32 / (1 << 23) as f32;
        let allowance = (heat * left * surprise) as u32;
        if !turning.is_empty() && board.pick(2) == 0 {
            let cell = turning[board.pick(turning.len())];
            turn(board, cell as usize, allowance);
        } else {
            shift(board, allowance);
        }
        board.offer();
        board.work += 60;
        board.pause().await;
    }
}

fn turn(board: &mut Board, cell: usize, allowance: u32) {
    let facings = board.floor.facings_at(cell);
    let facing = facings[board.pick(facings.len())];
    let loss = board.squares[cell].loss;
    let before = board.set(cell, 0);
    let is_taken = board.gain(cell, facing) + allowance >= loss;
    board.set(cell, if is_taken { facing.bits() } else { before });
}

fn shift(board: &mut Board, allowance: u32) {
    let (axis, target) = (board.pick(2), board.any_blind());
    let far_run = board.floor.runs_at(target)[axis];
    if board.score().added < board.record.limit() {
        let spot = board.best_in_run(far_run, None, Spot::default());
        board.set(spot.cell, spot.bits);
        return;
    }
    let cell = board.any_added();
    let gain = board.squares[cell].loss;
    if board.pick(4) > 0 {
        // Far away, the lifted camera hardly matters, so most such moves are refused unmade.
        let spot = board.best_in_run(far_run, None, Spot::default());
        if spot.bits != 0 && spot.gain + allowance >= gain {
            board.set(spot.cell, spot.bits);
            board.set(cell, 0);
        }
        return;
    }
    let lifted = Spot {
        cell,
        bits: board.set(cell, 0),
        gain,
    };
    // Its own run, or one that crosses that.
    let line = board.floor.runs[board.floor.runs_at(cell)[axis]];
    let run = match board.pick(2) == 0 {
        true => board.floor.runs_at(cell)[axis],
        false => {
            let along = board.pick(line.len.into()) * usize::from(line.stride);
            board.floor.runs_at(line.first as usize + along)[1 - axis]
        }
    };
    let spot = board.best_in_run(run, None, lifted);
    let is_taken = spot.bits != 0 && spot.gain + allowance >= gain;
    let spot = if is_taken { spot } else { lifted };
    board.set(spot.cell, spot.bits);
}
