//! Runs methods side by side, in turns of counted work.

use crate::record::Record;
use gamsi_search::{Meter, Pausable};

/// The work of one turn.
const TURN: u64 = 200_000;

/// Gives each method equal work, until the record is proved, all have ended or `most` is spent.
pub async fn together(record: &Record, methods: Vec<Pausable>, most: u64, meter: &Meter) {
    let until = meter.spent().saturating_add(most);
    let mut methods: Vec<_> = methods.into_iter().map(|method| (0, method)).collect();
    while !record.is_proved() && meter.spent() < until {
        let running = methods.iter_mut().filter(|(_, method)| !method.is_done());
        let Some((spent, method)) = running.min_by_key(|(spent, _)| *spent) else {
            return;
        };
        let work = method.resume(TURN);
        *spent += work;
        meter.spend(work).await;
    }
}
