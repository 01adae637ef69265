//! Lower bounds, from a price u in [0, 1] on each cell that is left to see.
//!
//! A blind cell costs 1 ≥ u, and no camera covers more than its *haul*, the most price that any
//! of its facings takes in. So with new cameras on a set S of cells,
//!
//! ```text
//! blind ≥ Σ u − Σ old cameras' haul − Σ over S of haul ≥ surplus − |S| × top
//! ```
//!
//! where `top`, the greatest haul of a new camera, is the price of the count. This holds for any
//! prices, and it is evaluated in integers, so whatever chose them cannot cause a false proof.

use crate::layout::ROW;
use crate::place::model::{Score, Sides, Use, Venue, in_sight};
use gamsi_search::Meter;

/// The price of one blind cell. A whole row and column at this price fit in a `u32`.
pub const UNIT: u32 = 1 << 18;

/// The prices along each run, as a walk in reading order passes them.
pub struct RunPrices(Vec<[u32; 2]>);

impl RunPrices {
    pub fn new(venue: &Venue) -> Self {
        Self(vec![[0; 2]; venue.runs.len()])
    }

    /// The first walk puts every price ahead.
    #[inline]
    pub fn add(&mut self, runs: [usize; 2], price: u32) {
        for run in runs {
            self.0[run][1] += price;
        }
    }

    /// The second gives the prices on each side of a cell.
    #[inline]
    pub fn pass(&mut self, runs: [usize; 2], price: u32) -> Sides<u32> {
        runs.map(|run| {
            let [behind, ahead] = self.0[run];
            self.0[run] = [behind + price, ahead - price];
            [behind, ahead - price]
        })
    }
}

pub struct Certificate {
    /// By cell: that of a new camera there.
    pub hauls: Vec<u32>,
    pub surplus: i64,
    /// By run along a row: its part of the surplus.
    pub run_surpluses: Vec<i64>,
    pub top: u32,
}

impl Certificate {
    pub async fn new(venue: &Venue, price: impl Fn(usize) -> u32, meter: &Meter) -> Self {
        let mut sums = RunPrices::new(venue);
        // Each cell's price, until its haul replaces that.
        let mut hauls = Vec::with_capacity(venue.len());
        let (mut run_surpluses, mut top) = (vec![0; venue.runs.len()], 0);
        let add = |cell| {
            let is_needed = venue.uses[cell] == Use::Needed;
            let price = if is_needed { price(cell).min(UNIT) } else { 0 };
            sums.add(venue.runs_at(cell), price);
            run_surpluses[venue.runs_at(cell)[ROW]] += i64::from(price);
            hauls.push(price);
        };
        meter.pace(0..venue.len(), 12, add).await;
        let weigh = |cell: usize| {
            let haul = &mut hauls[cell];
            let sides = sums.pass(venue.runs_at(cell), *haul);
            let facings = venue.facings_at(cell).iter();
            *haul += facings.fold(0, |most, &facing| in_sight(facing, sides).max(most));
            if venue.is_floor(cell) {
                top = top.max(*haul);
            } else {
                run_surpluses[venue.runs_at(cell)[ROW]] -= i64::from(*haul);
            }
        };
        meter.pace(0..venue.len(), 20, weigh).await;
        Self { hauls, surplus: run_surpluses.iter().sum(), run_surpluses, top }
    }

    /// The fewest blind cells with `limit` new cameras, and the fewest new cameras that leave none.
    pub fn bounds(&self, limit: u32) -> Score {
        let (surplus, top) = (self.surplus.max(0) as u64, u64::from(self.top));
        let left = surplus.saturating_sub(u64::from(limit) * top);
        Score {
            blind: left.div_ceil(UNIT.into()) as u32,
            added: surplus.div_ceil(top.max(1)) as u32,
        }
    }
}
