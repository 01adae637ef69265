//! From the bound's prices to an answer.

use super::trial::Start;
use crate::aim::bound::{Min, NEVER, Sweep};
use crate::aim::model::{Camera, ONE, Part};
use crate::layout::{COL, ROW};
use gamsi_search::Meter;

/// The answer that the prices suggest. Each camera is aimed knowing those before it, which breaks
/// ties well.
pub async fn suggest(part: &Part, meter: &Meter) -> Start {
    let mut sweep = Sweep::start(part, Min::smooth(ONE / 32), meter).await;
    let mut axes = Vec::with_capacity(part.cameras.len());
    let aim = |(at, camera): (usize, &Camera)| {
        let chosen = camera.held_axis().unwrap_or_else(|| {
            let gains = sweep.gains(at, camera);
            if gains[ROW] >= gains[COL] { ROW } else { COL }
        });
        sweep.pass(at, camera, [ROW, COL].map(|axis| if axis == chosen { 0 } else { NEVER / 4 }));
        axes.push(chosen as u8);
    };
    meter.pace(part.cameras.iter().enumerate(), 50, aim).await;
    let forward =
        (0..part.run_count()).map(|run| sweep.lean(part.gaps_of(run).end - 1) >= 0).collect();
    Start { axes, forward }
}
