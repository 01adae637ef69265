//! Runs the search for answers and the search for bounds side by side, in turns of counted work.

use crate::record::{Record, Target};
use gamsi_search::{Meter, Pausable};

/// The work of one turn.
const TURN: u64 = 200_000;

/// Goes on until the record is proved, both have ended or `most` is spent.
pub async fn together(
    record: &Record,
    mut answers: Pausable,
    mut bounds: Pausable,
    most: u64,
    meter: &Meter,
) {
    let until = meter.spent().saturating_add(most);
    // How far the answers are ahead of their share of the work.
    let mut lead = 0;
    while !record.is_proved() && meter.spent() < until && !(answers.is_done() && bounds.is_done()) {
        let [for_answers, for_bounds] = shares(record);
        let (method, rate) = match bounds.is_done() || lead <= 0 && !answers.is_done() {
            true => (&mut answers, for_bounds),
            false => (&mut bounds, -for_answers),
        };
        let work = method.resume(TURN);
        lead += rate * work as i64;
        meter.spend(work).await;
    }
}

/// Bounds get the more, the nearer a proof is.
fn shares(record: &Record) -> [i64; 2] {
    match (record.target, record.value() - record.bound()) {
        (Target::Allowance(_), 1) => [1, 3],
        (Target::Allowance(0), slack) if slack > record.value() / 6 => [3, 1],
        _ => [2, 2],
    }
}
