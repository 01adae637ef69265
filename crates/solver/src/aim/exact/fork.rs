//! Which choice to branch on.

use crate::aim::bound::Margins;
use crate::aim::model::{Camera, Index, ONE, Part, SlotId};
use crate::aim::reduce::Fix;
use crate::layout::{COL, ROW};
use gamsi_search::Meter;

/// Two fixes, one of which every answer agrees with.
pub type Fork = [Fix; 2];

/// A camera in the middle of a part, which is as good as any in a small one.
pub fn plain_fork(part: &Part) -> Fork {
    camera_fork(part, part.cameras.len() / 2)
}

/// The choice that the bound leaves in doubt and on which most depends.
///
/// The bound is weak where gaps that are half lit cross, so a gap counts those that it crosses. A
/// camera counts its price. Choices that a margin above `headroom` has already made are passed over.
pub async fn guided_fork(
    part: &Part,
    index: &Index,
    margins: &Margins,
    headroom: i64,
    meter: &Meter,
) -> Fork {
    let mut best = (0.0, plain_fork(part));
    let mut consider = |margins: [i32; 2], stake: f32, fork: Fork| {
        let score = doubt(margins) * stake;
        if score > best.0 && i64::from(margins[0].max(margins[1])) <= headroom {
            best = (score, fork);
        }
    };
    let doubts: Vec<f32> = margins.gaps.iter().copied().map(doubt).collect();
    let consider_gap = |gap: usize| {
        let stake = index.crossed[gap].iter().map(|&other| doubts[other as usize]).sum();
        consider(
            margins.gaps[gap],
            stake,
            [false, true].map(|lit| Fix::Gap { gap: gap as u32, lit }),
        );
    };
    meter.pace(0..part.gap_count(), part.work_each(10, 1), consider_gap).await;
    let consider_camera = |(at, camera): (usize, &Camera)| {
        consider(
            margins.cameras[at],
            camera.price as f32 / (2 * ONE) as f32,
            camera_fork(part, at),
        );
    };
    meter.pace(part.cameras.iter().enumerate(), 10, consider_camera).await;
    best.1
}

/// 1 when the bound is indifferent to a choice, and ½ when one way costs a cell more.
fn doubt(margins: [i32; 2]) -> f32 {
    let cells = margins[0].max(margins[1]) as f32 / ONE as f32;
    1.0 / (1.0 + cells * cells)
}

fn camera_fork(part: &Part, at: usize) -> Fork {
    match part.cameras[at].held_axis() {
        Some(axis) => {
            [true, false].map(|forward| Fix::Look { holder: SlotId::new(at, axis), forward })
        }
        None => [ROW, COL].map(|axis| Fix::Serve(SlotId::new(at, axis))),
    }
}
