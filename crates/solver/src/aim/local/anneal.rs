//! Good answers without proofs: descent, and simulated annealing.

use super::trial::{Start, Trial};
use crate::aim::model::{Index, Part};
use fastrand::Rng;
use gamsi_search::{Meter, surprise};

/// Improves an answer until no flip or turn does.
pub async fn descend<'a>(
    part: &'a Part,
    index: &'a Index,
    start: Start,
    meter: &Meter,
) -> Trial<'a> {
    let mut trial = Trial::new(part, index, start, meter).await;
    let mut before = u32::MAX;
    while 0 < trial.blind && trial.blind < before {
        before = trial.blind;
        pass(&mut trial, meter, &mut || 0).await;
    }
    trial
}

/// Heats and cools answers, more slowly each time.
pub struct Annealing {
    rng: Rng,
    passes: u64,
    /// Some floors need heat to move at all, and others the time to settle, so two take turns.
    heats: [f32; 2],
}

impl Annealing {
    pub fn new() -> Self {
        Self { rng: Rng::with_seed(0), passes: 50, heats: [0.3, 0.6] }
    }

    /// One heating and cooling. It reports the answer after every pass.
    pub async fn cycle(&mut self, trial: &mut Trial<'_>, meter: &Meter, report: impl Fn(&Trial)) {
        const COLD: f32 = 0.15;
        // A flip changes about a run's worth of crossings, which mostly cancel.
        let typical_rise =
            (2.0 + trial.part.crossings.len() as f32 / trial.part.run_count() as f32).sqrt();
        for left in (0..self.passes).rev() {
            let temperature =
                COLD + self.heats[0] * typical_rise * left as f32 / self.passes as f32;
            pass(trial, meter, &mut || tolerance(&mut self.rng, temperature)).await;
            report(trial);
        }
        self.passes += self.passes / 4;
        self.heats.reverse();
    }
}

/// Tries every flip and turn once, and makes those whose rise is below what `tolerance` returns.
async fn pass(trial: &mut Trial<'_>, meter: &Meter, tolerance: &mut dyn FnMut() -> i32) {
    let part = trial.part;
    let flip = |camera| {
        if let Some(changes) = trial.flip(camera)
            && changes[0].rise + changes[1].rise < tolerance()
        {
            trial.apply_flip(camera, changes);
        }
    };
    meter.pace(0..part.cameras.len(), 50, flip).await;
    let turn = |run| {
        if let Some(change) = trial.turn(run)
            && change.rise < tolerance()
        {
            trial.apply(change);
        }
    };
    meter.pace(0..part.run_count(), 15, turn).await;
}

/// A rise to stay below. One of r cells passes with a chance of about 2^(−r / temperature).
fn tolerance(rng: &mut Rng, temperature: f32) -> i32 {
    1 + (surprise(rng) * temperature) as i32
}
