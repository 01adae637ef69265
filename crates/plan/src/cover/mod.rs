//! The fewest cameras that see every open cell.
//!
//! This is set cover, but with too many cells to search. So it is solved for a few of them, the
//! *witnesses*, which grow in number whenever a cover of them leaves some of the floor blind. Any
//! bound for the witnesses holds for the floor.

mod bound;
mod choose;
mod scout;
mod weighting;
mod witnesses;

use crate::board::{Annealer, Board};
use crate::record::Record;
use crate::together::together;
use gamsi_search::{Meter, Pausable};
use std::cell::RefCell;
use std::rc::Rc;
use witnesses::Witnesses;

/// More cameras than this are very many.
const MANY: usize = 300;

/// Improves the record's answer and bound, until they meet or `most` work is spent.
pub async fn search(record: &Rc<Record>, most: u64, meter: &Meter) {
    let witnesses = Rc::new(RefCell::new(Witnesses::new(record.clone())));
    let answers = Pausable::new(|meter| weighting::run(record.clone(), witnesses.clone(), meter));
    let bounds = Pausable::new(|meter| bound::run(record.clone(), witnesses, meter));
    together(record, answers, bounds, most, meter).await;
}

/// Takes a cover of the witnesses as an answer, or else makes witnesses of what it leaves blind.
async fn check(board: &mut Board, witnesses: &RefCell<Witnesses>, meter: &Meter) {
    let record = witnesses.borrow().record.clone();
    match board.missed() {
        0 => board.offer(&record, meter).await,
        _ => {
            let corners: Vec<_> = board.blind_corners().collect();
            meter.spend(2000 + 50 * corners.len() as u64).await;
            choose::add_hardest(witnesses, corners, meter).await;
        }
    }
}

/// With very many cameras the witnesses take long to give a cover, so first the one at hand is
/// thinned out, for as long as that goes well.
async fn thin_out(board: Board, record: &Record, meter: &Meter) -> Board {
    let (mut annealer, poses) = (Annealer::new(board), record.best().poses.clone());
    annealer.board.load(&poses, meter).await;
    let mut before = usize::MAX;
    while record.added() > MANY && before - record.added() > record.added() / 500 {
        before = record.added();
        annealer.crowd(meter).await;
        annealer.board.offer(record, meter).await;
    }
    annealer.board
}
