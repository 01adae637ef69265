//! What is left of a part once some choices are imposed on it: reduced, split and bounded.

use crate::aim::bound::{Tuning, bound, headroom, round_up};
use crate::aim::model::{Answer, Index, ONE, Part};
use crate::aim::reduce::{Fix, Reduction, split};
use crate::aim::rules::Rules;
use gamsi_search::Meter;

pub struct Branch {
    /// The cameras that are no longer in doubt.
    pub settled: Answer,
    /// Each with its bound. The smallest come first, so that their exact costs are known by the
    /// time the hardest is searched.
    pub parts: Vec<(Part, i64)>,
}

impl Branch {
    /// Tunes the bounds only as far as there is hope that they reach `cutoff`.
    pub async fn new(
        part: &Part,
        index: &Index,
        fixes: &[Fix],
        cutoff: u32,
        rules: Rules,
        meter: &Meter,
    ) -> Self {
        let reduction = Reduction::run(part, index, rules, fixes, meter).await;
        let mut parts = Vec::new();
        for part in split(&reduction, meter).await {
            let bound = bound(&part, meter).await;
            let place = parts.partition_point(|(other, _): &(Part, i64)| {
                other.cameras.len() <= part.cameras.len()
            });
            parts.insert(place, (part, bound));
        }
        let mut this = Self { settled: reduction.settled, parts };

        let mut least = this.least();
        for (part, bound) in &mut this.parts {
            if least < cutoff && !rules.is_small(part) {
                least -= round_up(*bound);
                *bound = retune(part, cutoff - least, meter).await.max(*bound);
                least += round_up(*bound);
            }
        }
        this
    }

    /// No answer in this branch leaves fewer cells blind.
    pub fn least(&self) -> u32 {
        self.settled.blind + self.parts.iter().map(|&(_, bound)| round_up(bound)).sum::<u32>()
    }

    /// The same before rounding, in fixed point.
    pub fn bound(&self) -> i64 {
        i64::from(self.settled.blind) * i64::from(ONE)
            + self.parts.iter().map(|(_, bound)| bound).sum::<i64>()
    }
}

/// Adapts inherited prices to a part, and returns the best bound seen.
async fn retune(part: &mut Part, cutoff: u32, meter: &Meter) -> i64 {
    let mut tuning = Tuning::warm(part);
    let mut best = i64::MIN / 8;
    while !tuning.is_cold() {
        let bound = tuning.improve(part, meter).await;
        let rise = bound - best;
        best = best.max(bound);
        // Give up when a few more rises like the last would still fall short.
        if !(0..=rise * 5 / 2).contains(&headroom(best, cutoff)) {
            break;
        }
    }
    best
}
