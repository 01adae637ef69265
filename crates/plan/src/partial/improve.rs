//! Anneals again and again, each time for longer.

use super::Hints;
use crate::board::{Annealer, Board};
use crate::record::{Record, Target};
use gamsi_search::Meter;
use std::rc::Rc;

pub async fn run(record: Rc<Record>, board: Board, hints: Hints, meter: Rc<Meter>) {
    let mut annealer = Annealer::new(board);
    let mut work = 20_000 * (1 + record.best().poses.len() as u64);
    while !record.is_proved() {
        let (count, enough) = match record.target {
            Target::Count(count) => (count, 0),
            Target::Allowance(most) => (record.added().saturating_sub(1), most),
        };
        let poses = record.best().poses.clone();
        annealer.board.load(&poses, &meter).await;
        annealer.hints.clone_from(&hints.borrow());
        annealer.resize(count, &meter).await;
        annealer.cool(0.05, work, enough, &meter).await;
        annealer.board.offer(&record, &meter).await;
        if annealer.board.missed() > enough {
            work = (work + work / 2).min(100e6 as u64);
        }
        meter.spend(1000).await;
    }
}
