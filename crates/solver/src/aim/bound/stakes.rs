//! What branching on each choice is likely to gain.

use super::margins::Margins;
use crate::aim::model::{Index, ONE, Part};
use gamsi_search::Meter;

/// How much each choice is in doubt, times how much depends on it.
pub struct Stakes {
    pub gaps: Vec<f32>,
    pub cameras: Vec<f32>,
}

impl Stakes {
    /// The bound is weak where gaps that are half lit cross, so a gap counts those that it crosses.
    /// A camera counts its price.
    pub async fn new(part: &Part, index: &Index, margins: &Margins, meter: &Meter) -> Self {
        let doubts: Vec<f32> = margins.gaps.iter().copied().map(doubt).collect();
        let mut gaps = Vec::with_capacity(doubts.len());
        let weigh_gap = |gap: usize| {
            let crossed: f32 = index.crossed[gap].iter().map(|&it| doubts[it as usize]).sum();
            gaps.push(doubts[gap] * crossed);
        };
        meter.pace(0..part.gap_count(), part.work_each(15, 1), weigh_gap).await;
        let cameras = part.cameras.iter().zip(&margins.cameras);
        let cameras =
            cameras.map(|(it, &margins)| doubt(margins) * it.price as f32 / (2 * ONE) as f32);
        Self { gaps, cameras: cameras.collect() }
    }
}

/// 1 when the bound is indifferent to a choice, and ½ when one way costs a cell more.
fn doubt(margins: [i32; 2]) -> f32 {
    let cells = margins[0].max(margins[1]) as f32 / ONE as f32;
    1.0 / (1.0 + cells * cells)
}
