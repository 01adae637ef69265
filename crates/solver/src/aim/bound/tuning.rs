//! Raises the bound by tuning its prices.
//!
//! A gap's *lean* b is what it costs its run to have it dark rather than lit, and a camera's
//! *gain* v is the most that a run would pay for it. With the other prices held, the best are
//!
//! ```text
//! λ − (b + b′) / 2, clamped to [0, 1]        μ = (v + v′) / 2, at least 0
//! ```
//!
//! With true minima, setting one price at a time stalls early. So the minima are smoothed, at a
//! temperature that falls with each sweep. Prices also have far to drift together, which single steps
//! are slow at, so each sweep starts from where the last two point (Nesterov's momentum).
//!
//! Sweeping and cooling can only raise the smoothed bound. If it falls, momentum is to blame: where
//! every row crosses every column it sets the prices swinging, and they must do without it.

use super::margins::bound;
use super::min::Min;
use super::sweep::{MAX_PRICE, Sweep};
use crate::aim::model::{Camera, Crossing, ONE, Part};
use crate::layout::{COL, ROW};
use gamsi_search::Meter;

/// Smoothing stops at this temperature, where it no longer hides anything.
const COLD: i32 = ONE / 400;
/// After this many falls of the smoothed bound, momentum is given up.
const MOST_FALLS: u32 = 2;

/// The state of the sweeps over one part. The prices themselves are kept in the part.
pub struct Tuning {
    temperature: i32,
    /// The share of the temperature that each sweep keeps.
    cooling: f32,
    /// Sweeps between looks at the bound.
    batch: u32,
    /// Sweeps since the momentum was last at rest.
    sweeps: u32,
    /// The smoothed bound before the last sweep, and how often it has fallen.
    value: i64,
    falls: u32,
    /// The prices before the last sweep and its momentum.
    old_crossings: Vec<i32>,
    old_cameras: Vec<i32>,
}

impl Tuning {
    /// For prices that have never been tuned.
    pub fn fresh(part: &Part) -> Self {
        // Prices move by about the temperature in a sweep. Long runs need high ones, and more sweeps.
        let crossings_each = (part.crossings.len() / part.run_count()).max(10) as i32;
        let (cooling, batch) = if crossings_each > 10 { (0.9, 6) } else { (0.84, 9) };
        Self::new(part, crossings_each * (3 * ONE / 20), cooling, batch)
    }

    /// For prices that were tuned to a part that held this one.
    pub fn warm(part: &Part) -> Self {
        Self::new(part, ONE / 5, 0.8, 3)
    }

    /// The same, for a single call of [`Self::improve`].
    pub fn brief(part: &Part) -> Self {
        Self::new(part, ONE / 5, 0.65, 6)
    }

    fn new(part: &Part, temperature: i32, cooling: f32, batch: u32) -> Self {
        let (old_crossings, old_cameras) =
            (vec![0; part.crossings.len()], vec![0; part.cameras.len()]);
        Self {
            temperature,
            cooling,
            batch,
            sweeps: 0,
            value: i64::MIN,
            falls: 0,
            old_crossings,
            old_cameras,
        }
    }

    /// Whether more sweeps would add next to nothing.
    pub fn is_cold(&self) -> bool {
        self.temperature <= COLD
    }

    /// Makes a few sweeps, and returns the bound after them.
    pub async fn improve(&mut self, part: &mut Part, meter: &Meter) -> i64 {
        for _ in 0..self.batch {
            self.sweep(part, meter).await;
        }
        bound(part, meter).await
    }

    async fn sweep(&mut self, part: &mut Part, meter: &Meter) {
        self.drift(part, meter).await;
        let mut sweep = Sweep::start(part, Min::smooth(self.temperature), meter).await;
        let work_each = part.work_each(50, 3);
        let tune_up_to = |at| {
            let crossings = part.crossings_up_to(at);
            part.crossings[crossings]
                .iter_mut()
                .for_each(|crossing| tune_crossing(&mut sweep, crossing));
            if let Some(camera) = part.cameras.get_mut(at) {
                tune_camera(&mut sweep, at, camera);
            }
        };
        meter.pace(0..self.old_cameras.len() + 1, work_each, tune_up_to).await;
        self.temperature = (self.temperature as f32 * self.cooling) as i32;
        self.falls += u32::from(sweep.value < self.value);
        self.sweeps =
            if sweep.value < self.value || self.falls >= MOST_FALLS { 0 } else { self.sweeps + 1 };
        self.value = sweep.value;
    }

    /// Carries every price further the way that it last moved.
    async fn drift(&mut self, part: &mut Part, meter: &Meter) {
        // In 256ths. It starts at nothing, so the first old prices are never used.
        let momentum = i64::from(220.min(256 * self.sweeps.saturating_sub(1) / (self.sweeps + 2)));
        let drift = |price: &mut i32, old: &mut i32, most: i32| {
            let step = (i64::from(*price - *old) * momentum) >> 8;
            *old = *price;
            *price = (*price + step as i32).max(0).min(most);
        };
        meter
            .pace(part.crossings.iter_mut().zip(&mut self.old_crossings), 1, |(it, old)| {
                drift(&mut it.price, old, ONE)
            })
            .await;
        meter
            .pace(part.cameras.iter_mut().zip(&mut self.old_cameras), 2, |(it, old)| {
                drift(&mut it.price, old, MAX_PRICE)
            })
            .await;
    }
}

#[inline]
fn tune_crossing(sweep: &mut Sweep, crossing: &mut Crossing) {
    let [row, col] = crossing.gaps.map(|gap| gap as usize);
    let change =
        (-(sweep.lean(row) + sweep.lean(col)) >> 1).max(-crossing.price).min(ONE - crossing.price);
    crossing.price += change;
    sweep.add_cost(row, change);
    sweep.add_cost(col, change);
}

#[inline]
fn tune_camera(sweep: &mut Sweep, at: usize, camera: &mut Camera) {
    if camera.held_axis().is_none() {
        let gains = sweep.gains(at, camera);
        camera.price = ((gains[ROW] + gains[COL]) >> 1).clamp(0, MAX_PRICE);
    }
    sweep.pass(at, camera, [camera.price; 2]);
}
