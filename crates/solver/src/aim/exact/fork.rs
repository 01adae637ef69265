//! Which choice to branch on.

use crate::aim::bound::{Margins, Stakes};
use crate::aim::model::{Part, SlotId};
use crate::aim::reduce::Fix;
use crate::layout::{COL, ROW};

/// Two fixes, one of which every answer agrees with.
pub type Fork = [Fix; 2];

/// A camera in the middle of a part, which is as good as any in a small one.
pub fn plain_fork(part: &Part) -> Fork {
    camera_fork(part, part.cameras.len() / 2)
}

/// The choice with the highest stake, but for those that a margin above `headroom` has made.
pub fn guided_fork(part: &Part, stakes: &Stakes, margins: &Margins, headroom: i64) -> Fork {
    let highest = |stakes: &[f32], margins: &[[i32; 2]]| {
        let mut best = (0.0, 0);
        for (at, (&stake, &[a, b])) in stakes.iter().zip(margins).enumerate() {
            if stake > best.0 && i64::from(a.max(b)) <= headroom {
                best = (stake, at);
            }
        }
        best
    };
    let (gap_stake, gap) = highest(&stakes.gaps, &margins.gaps);
    let (camera_stake, camera) = highest(&stakes.cameras, &margins.cameras);
    if camera_stake > gap_stake {
        camera_fork(part, camera)
    } else if gap_stake > 0.0 {
        [false, true].map(|lit| Fix::Gap { gap: gap as u32, lit })
    } else {
        plain_fork(part)
    }
}

fn camera_fork(part: &Part, at: usize) -> Fork {
    match part.cameras[at].held_axis() {
        Some(axis) => {
            [true, false].map(|forward| Fix::Look { holder: SlotId::new(at, axis), forward })
        }
        None => [ROW, COL].map(|axis| Fix::Serve(SlotId::new(at, axis))),
    }
}
