//! A lower bound, by putting prices on what ties runs together.
//!
//! Each camera is offered to both of its runs at a price μ ≥ 0, and each crossing adds a price
//! λ in [0, 1] to the cost of both of its gaps. Then every run chooses alone, and
//!
//! ```text
//! blind ≥ Σ runs' cheapest plans − Σ μ − Σ λ
//! ```
//!
//! because a camera is really bought at most once, and dark × dark ≥ λ (dark + dark − 1).
//! This holds for any prices, and it is evaluated here in integers, so the heuristic that tunes
//! them (`tuning`) cannot cause a false proof.

use super::min::Min;
use super::sweep::Sweep;
use crate::aim::model::{Camera, Crossing, Index, ONE, Part, SlotId};
use crate::aim::reduce::{FORBIDDEN, Fix};
use crate::layout::{COL, ROW};
use gamsi_search::Meter;

/// The bound at a part's current prices, in fixed point.
pub async fn bound(part: &Part, meter: &Meter) -> i64 {
    Sweep::start(part, Min::EXACT, meter).await.value
}

/// The fewest blind cells that a bound allows.
pub fn round_up(bound: i64) -> u32 {
    (bound.max(0) as u64).div_ceil(ONE as u64) as u32
}

/// How far a bound can rise and still allow an answer below `cutoff`.
pub fn headroom(bound: i64, cutoff: u32) -> i64 {
    (i64::from(cutoff) - 1) * i64::from(ONE) - bound
}

/// The bound, and how much it rises under each single choice. All in fixed point.
#[derive(Clone, Default)]
pub struct Margins {
    pub bound: i64,
    /// By camera: if it serves its row, and if it serves its column.
    pub cameras: Vec<[i32; 2]>,
    /// By gap: if it is dark, and if it is lit.
    pub gaps: Vec<[i32; 2]>,
}

impl Margins {
    pub async fn new(part: &Part, meter: &Meter) -> Self {
        let mut sweep = Sweep::start(part, Min::EXACT, meter).await;
        let mut cameras = vec![[0; 2]; part.cameras.len()];
        let weigh_camera = |(at, camera): (usize, &Camera)| {
            if camera.held_axis().is_none() {
                // The other run loses a bargain, and this one is made to buy.
                let (gains, price) = (sweep.gains(at, camera), camera.price);
                cameras[at] = [ROW, COL].map(|axis| {
                    (gains[1 - axis] - price).max(0) + (price - gains[axis].max(0)).max(0)
                });
            }
            sweep.pass(at, camera, [camera.price; 2]);
        };
        meter.pace(part.cameras.iter().enumerate(), 40, weigh_camera).await;

        let leans = (0..part.gap_count()).map(|gap| sweep.lean(gap));
        let mut gaps: Vec<_> = leans.map(|lean| [lean.max(0), (-lean).max(0)]).collect();
        // Each gap that crosses a fixed one must go against its own lean, or against the price.
        // Those gaps lie in different runs, so their costs add up.
        let weigh_crossing = |crossing: &Crossing| {
            for axis in [ROW, COL] {
                let other = sweep.lean(crossing.gaps[1 - axis] as usize);
                let [dark, lit] = &mut gaps[crossing.gaps[axis] as usize];
                *dark += (-other).max(0).min(ONE - crossing.price);
                *lit += other.max(0).min(crossing.price);
            }
        };
        meter.pace(part.crossings.iter(), 4, weigh_crossing).await;
        Self { bound: sweep.value, cameras, gaps }
    }

    /// The choices that every answer below `cutoff` makes. Each of them changes the part.
    pub fn forced(&self, part: &Part, index: &Index, cutoff: u32) -> Vec<Fix> {
        let headroom = headroom(self.bound, cutoff);
        let only_choice = |margins: [i32; 2]| {
            margins.iter().position(|&margin| i64::from(margin) > headroom).map(|dear| 1 - dear)
        };
        let mut fixes = Vec::new();
        for (at, &margins) in self.cameras.iter().enumerate() {
            fixes.extend(only_choice(margins).map(|axis| Fix::Serve(SlotId::new(at, axis))));
        }
        let matters = |gap: usize| {
            (1..FORBIDDEN).contains(&part.weights[gap]) || !index.crossed[gap].is_empty()
        };
        for (gap, &margins) in self.gaps.iter().enumerate().filter(|&(gap, _)| matters(gap)) {
            fixes.extend(
                only_choice(margins).map(|state| Fix::Gap { gap: gap as u32, lit: state == 1 }),
            );
        }
        fixes
    }
}
