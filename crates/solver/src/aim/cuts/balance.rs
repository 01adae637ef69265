//! Raises a network's bound, one tie or cut at a time, with the minima smoothed.
//!
//! A tie is at its best when all its blocks lean alike. A cut is when the chances of its terms add
//! up to one, or its price is zero.

use super::blocks::{CELL, IMPOSSIBLE};
use super::network::{Network, Tie};
use crate::aim::bound::Min;
use gamsi_search::Meter;

/// A lean beyond this is as good as certain.
const CERTAIN: i64 = 256 * CELL;
/// A tie whose lean is n times this many temperatures sits out the next n sweeps.
const SURE: f32 = 6.0;
/// The most sweeps that it sits out in a row.
const MOST_IDLE: f32 = 7.0;
/// In 256ths.
const MOMENTUM: i64 = 225;

/// The step that momentum adds to a price.
fn drift(price: i64, old: &mut i64) -> i64 {
    ((price - std::mem::replace(old, price)) * MOMENTUM) >> 8
}

impl Network {
    /// Carries every price further the way that it last moved, and then sets each to its best.
    pub async fn sweep(&mut self, min: Min, meter: &Meter) {
        let mut due = Vec::new();
        let list_if_due = |(at, tie): (usize, &mut Tie)| {
            due.extend((tie.idle == 0 && !tie.ends.is_empty()).then_some(at));
            tie.idle = tie.idle.saturating_sub(1);
        };
        meter.pace(self.ties.iter_mut().enumerate(), 4, list_if_due).await;
        let (ties, cuts) = (due.iter().copied(), 0..self.cuts.len());
        let states = (self.blocks.costs.len() / self.ties.len()) as u64;
        let drift_tie = |tie| self.move_along(tie, |end| drift(end.price, &mut end.old_price));
        meter.pace(ties.clone(), 10 + 4 * states, drift_tie).await;
        let drift_cut = |at: usize| {
            let cut = &mut self.cuts[at];
            let step = drift(cut.price, &mut cut.old_price);
            self.reprice(at, step);
        };
        meter.pace(cuts.clone(), 50, drift_cut).await;
        meter.pace(ties, 20 + 16 * states, |tie| self.balance_tie(tie, min)).await;
        meter.pace(cuts, 200, |cut| self.price_cut(cut, min)).await;
    }

    fn balance_tie(&mut self, tie: usize, min: Min) {
        let (term, ends) = (self.ties[tie].term, self.ties[tie].ends.clone());
        let mut total = self.blocks.lean(term, min).clamp(-CERTAIN, CERTAIN);
        for end in &mut self.ends[ends.start as usize..ends.end as usize] {
            end.lean = self
                .blocks
                .edge_lean(end.edge as usize, 1 << end.axis, min)
                .clamp(-CERTAIN, CERTAIN);
            total += end.lean;
        }
        let mean = (total as f32 / (1 + ends.len()) as f32) as i64;
        let idle = (min.in_temperatures(mean) / SURE).min(MOST_IDLE) as u8;
        self.ties[tie].idle = idle;
        self.move_along(tie, |end| {
            let step = end.lean - mean;
            // It comes back with no momentum.
            if idle > 0 {
                end.old_price = end.price + step;
            }
            step
        });
    }

    /// The step is T/2 · ln(the chance that the likeliest term fails ÷ the others' chances).
    fn price_cut(&mut self, cut: usize, min: Min) {
        let (mut likeliest, mut others) = (IMPOSSIBLE, IMPOSSIBLE);
        for &term in &self.cuts[cut].terms {
            let lean = self.blocks.lean(term, min);
            others = min.of_wide(others, -min.of_wide(0, -lean.max(likeliest)));
            likeliest = likeliest.min(lean);
        }
        let best = (others.min(CERTAIN) + min.of_wide(0, likeliest)) / 2;
        self.reprice(cut, best);
    }
}
