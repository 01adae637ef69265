//! Anneals again and again: by turns from nothing, for variety, and from the best answer.

use super::Exchange;
use crate::board::{Annealer, Board};
use crate::record::{Record, Target};
use gamsi_search::Meter;
use std::rc::Rc;

/// The work of a round for each camera grows from the one to the other.
const FIRST_WORK: u64 = 30_000;
const MOST_WORK: u64 = 300_000;
/// The most work for the first round, however many the cameras.
const FIRST_ROUND: u64 = 100_000_000;
/// How many answers are passed on.
const FINDS: usize = 8;

pub async fn run(record: Rc<Record>, board: Board, exchange: Rc<Exchange>, meter: Rc<Meter>) {
    let (mut annealer, meter) = (Annealer::new(board), &*meter);
    let (mut work_each, mut is_fresh) = (FIRST_WORK, false);
    while !record.is_proved() {
        let count = match record.target {
            Target::Count(count) => count,
            Target::Allowance(_) => record.added() - 1,
        };
        annealer.hints.clone_from(&exchange.hints.borrow());
        let mut poses = record.best().poses.clone();
        let work = (work_each * poses.len() as u64).min(FIRST_ROUND + meter.spent() / 2);
        if is_fresh {
            poses.truncate(record.scene.aimed);
        }
        annealer.board.load(&poses, meter).await;
        annealer.resize(count, meter).await;
        if is_fresh || annealer.hints.is_empty() {
            annealer.cool(work, meter).await;
        }
        if !annealer.hints.is_empty() {
            annealer.shake(work, meter).await;
        }
        annealer.board.offer(&record, meter).await;

        work_each = (work_each + work_each / 4).min(MOST_WORK);
        is_fresh = !is_fresh && !annealer.hints.is_empty();
        let poses = annealer.board.answer().poses;
        let most = FINDS * poses.len();
        exchange
            .finds
            .replace_with(|finds| poses.into_iter().chain(finds.drain(..)).take(most).collect());
        meter.spend(1000).await;
    }
}
