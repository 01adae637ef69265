//! Lower bounds, from a price u in [0, 1] on each cell that is left to see.
//!
//! A blind cell costs 1 ≥ u, and no camera covers more than its *worth*, the most price that any
//! of its facings takes in. So with new cameras on a set S of cells,
//!
//! ```text
//! blind ≥ Σ u − Σ old cameras' worth − Σ over S of worth ≥ surplus − |S| × top
//! ```
//!
//! where `top`, the greatest worth of a new camera, is the price of the count. This holds for any
//! prices, and it is evaluated in integers, so whatever chose them cannot cause a false proof.

use super::floor::{Floor, Sides, Use, in_sight};
use super::pace::each;
use super::record::Score;
use gamsi_search::Meter;

/// The price of one blind cell. A whole row and column at this price fit in a `u32`.
pub const UNIT: u32 = 1 << 18;

/// The prices along each run, as a walk in reading order passes them.
pub struct Tally(Vec<[u32; 2]>);

impl Tally {
    #[inline(never)]
    pub fn new(floor: &Floor) -> Self {
        Self(vec![[0; 2]; floor.runs.len()])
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

#[derive(Default)]
pub struct Certificate {
    /// By cell: that of a new camera there.
    pub worths: Vec<u32>,
    pub surplus: i64,
    pub top: u32,
}

impl Certificate {
    pub async fn new(floor: &Floor, price: &dyn Fn(usize) -> u32, meter: &Meter) -> Self {
        let mut tally = Tally::new(floor);
        // Each cell's price, until its worth replaces that.
        let mut worths = Vec::with_capacity(floor.len());
        let (mut surplus, mut top) = (0, 0);
        let mut add = |cell| {
            let is_needed = floor.uses[cell] == Use::Needed;
            let price = if is_needed { price(cell).min(UNIT) } else { 0 };
            tally.add(floor.runs_at(cell), price);
            surplus += i64::from(price);
            worths.push(price);
        };
        each(floor.len(), 12, meter, &mut add).await;
        let mut weigh = |cell: usize| {
            let worth = &mut worths[cell];
            let sides = tally.pass(floor.runs_at(cell), *worth);
            let facings = floor.facings_at(cell).iter();
            *worth += facings.fold(0, |most, &facing| in_sight(facing, sides).max(most));
            if floor.is_floor(cell) {
                top = top.max(*worth);
            } else {
                surplus -= i64::from(*worth);
            }
        };
        each(floor.len(), 20, meter, &mut weigh).await;
        Self { worths, surplus, top }
    }

    /// The fewest blind cells with `limit` new cameras, and the fewest new cameras that leave none.
    #[inline(never)]
    pub fn bounds(&self, limit: u32) -> Score {
        let (surplus, top) = (self.surplus.max(0) as u64, u64::from(self.top));
        let left = surplus.saturating_sub(u64::from(limit) * top);
        Score {
            blind: left.div_ceil(UNIT.into()) as u32,
            added: surplus.div_ceil(top.max(1)) as u32,
        }
    }
}
