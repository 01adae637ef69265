//! The best of two answers, place by place.
//!
//! Two good answers to a large part differ in many places that do not touch each other, and each is
//! the better one in some. So their blend is usually better than both.

use super::trial::{Start, Trial};
use crate::aim::model::{Camera, Crossing};
use crate::aim::reduce::RunSets;
use gamsi_search::Meter;

/// An answer that takes from `new` wherever that is no worse than `old`.
pub async fn blend(old: &Trial<'_>, new: &Trial<'_>, meter: &Meter) -> Start {
    let (part, run_of) = (old.part, &old.index.run_of);
    let (mut start, other) = (old.start(), new.start());
    // Runs are in one place if the answers differ on what is between them.
    let mut places = RunSets::new(part.run_count());
    let join_camera = |(at, camera): (usize, &Camera)| {
        if start.axes[at] != other.axes[at] {
            places.unite(camera.slots.map(|slot| slot.run));
        }
    };
    meter.pace(part.cameras.iter().enumerate(), 5, join_camera).await;

    // By run, how many more cells are blind in `new`. A crossing counts for a gap that differs.
    let mut rises = vec![0; part.run_count()];
    let mut darks = Vec::with_capacity(part.gap_count());
    let weigh_gap = |gap: usize| {
        let [was, is] = [old, new].map(|trial| i32::from(trial.is_dark(gap)));
        rises[run_of[gap] as usize] += (is - was) * part.weights[gap] as i32;
        darks.push((was, is));
    };
    meter.pace(0..part.gap_count(), 5, weigh_gap).await;
    let weigh_crossing = |&Crossing { gaps, .. }: &Crossing| {
        let [row, col] = gaps.map(|gap| darks[gap as usize]);
        let runs = gaps.map(|gap| run_of[gap as usize]);
        if row.0 != row.1 && col.0 != col.1 {
            places.unite(runs);
        }
        rises[runs[usize::from(row.0 == row.1)] as usize] += row.1 * col.1 - row.0 * col.0;
    };
    meter.pace(part.crossings.iter(), 4, weigh_crossing).await;

    let mut totals = vec![0; part.run_count()];
    (0..).zip(rises).for_each(|(run, rise)| totals[places.find(run) as usize] += rise);
    let mut is_taken = |run: u32| totals[places.find(run) as usize] <= 0;
    for (run, (forward, other)) in (0..).zip(start.forward.iter_mut().zip(other.forward)) {
        if is_taken(run) {
            *forward = other;
        }
    }
    for ((axis, other), camera) in start.axes.iter_mut().zip(other.axes).zip(&part.cameras) {
        if is_taken(camera.slots[other as usize].run) {
            *axis = other;
        }
    }
    meter.spend(20 * part.run_count() as u64).await;
    start
}
