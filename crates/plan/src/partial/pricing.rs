//! Tunes the prices on the rows of a table, by solving its linear relaxation.
//!
//! There each column has a *share* and each group a *rent*. The method is an augmented Lagrangian:
//! shares move one at a time towards where their worth equals the rent, and after each sweep prices
//! rise with what is unseen, and rents with what is overspent. A *pull* is the rate of such a rise.

use super::certificate::Certificate;
use super::table::{GONE, Narrowed, Table};
use fastrand::Rng;
use gamsi_search::{Meter, shuffle};

/// The sweeps between two looks at all the columns.
const SWEEPS: usize = 8;
/// About the most columns that are brought in at a look, beside those with a share.
const ENTRANTS: usize = 600;
/// The pull of one cell. A Must cell's is greater, and grows with its price.
const PULL: f32 = 0.1;
const MUST_PULL: f32 = 2.0;
/// The part of a mean price that is the latest.
const BLEND: f32 = 0.15;
/// A look that closes less than one part in this many of the gap is slow.
const SLOW: i128 = 10;

pub struct Pricing {
    prices: Vec<f32>,
    /// The recent mean of each price, which is steadier and gives the better bound.
    means: Vec<f32>,
    rents: Vec<f32>,
    pub shares: Vec<f32>,
    must_weight: u64,
}

impl Pricing {
    pub fn new(table: &Table, must_weight: u64) -> Self {
        let (prices, shares) = (vec![0.3; table.weights.len()], vec![0.0; table.columns.len()]);
        Self {
            means: prices.clone(),
            prices,
            rents: vec![0.0; table.room.len()],
            shares,
            must_weight,
        }
    }

    /// Carries the tuning over to a table that was narrowed to `kept`.
    pub fn narrow(&self, narrowed: &Narrowed, kept: &[usize]) -> Self {
        let mut prices = vec![0.0; narrowed.table.weights.len()];
        for (&row, price) in
            narrowed.row_of.iter().zip(&self.means).filter(|&(&row, _)| row != GONE)
        {
            prices[row as usize] += price;
        }
        let rents = narrowed.groups.iter().map(|&group| self.rents[group as usize]).collect();
        let shares = kept.iter().map(|&column| self.shares[column]).collect();
        Self { means: prices.clone(), prices, rents, shares, must_weight: self.must_weight }
    }

    /// Tunes until the bound reaches `cutoff`, or `patience` looks in a row are slow. Shows each look
    /// to `watch`, and returns the best.
    pub async fn climb(
        &mut self,
        table: &Table,
        cutoff: u64,
        patience: u32,
        watch: &dyn Fn(&Self, &Certificate),
        meter: &Meter,
    ) -> Certificate {
        let mut best = Certificate::new(table, &self.means, meter).await;
        let (mut last, mut slow) = (None, 0);
        while slow < patience && best.gap(table, cutoff) >= 0 {
            let active = self.active(table, last.as_ref().unwrap_or(&best));
            self.sweep(table, active, meter).await;
            let next = Certificate::new(table, &self.means, meter).await;
            watch(self, &next);
            let [before, after] = [&best, &next].map(|it| it.gap(table, cutoff));
            slow = if SLOW * (before - after) > before { 0 } else { slow + 1 };
            (best, last) = if after < before { (next, None) } else { (best, Some(next)) };
        }
        best
    }

    /// The columns with a share, and those that are worth about their rent. Neighbours are much
    /// alike, so of each few that follow one another only the best comes in.
    fn active(&self, table: &Table, last: &Certificate) -> Vec<usize> {
        let mut active = Vec::new();
        for columns in table.groups() {
            let least = 0.97 * self.rents[table.group(columns.start)];
            let few = columns.len().div_ceil(ENTRANTS);
            for first in columns.clone().step_by(few) {
                let chunk = first..columns.end.min(first + few);
                active.extend(chunk.clone().filter(|&column| self.shares[column] > 0.0));
                let idle = chunk.filter(|&column| self.shares[column] <= 0.0);
                let best = idle.max_by(|&a, &b| last.worth(a).total_cmp(&last.worth(b)));
                active.extend(best.filter(|&column| last.worth(column) > least));
            }
        }
        active
    }

    async fn sweep(&mut self, table: &Table, active: Vec<usize>, meter: &Meter) {
        let pull = |(&weight, &price): (&u64, &f32)| match weight / self.must_weight {
            0 => PULL * weight as f32,
            must => {
                (MUST_PULL * must as f32).max(PULL * price)
                    + PULL * (weight % self.must_weight) as f32
            }
        };
        let pulls: Vec<_> = table.weights.iter().zip(&self.prices).map(pull).collect();
        let caps: Vec<_> = table.weights.iter().map(|&weight| weight as f32).collect();
        // Each price as it would be if it were updated now, before it is clamped.
        let mut bids: Vec<_> =
            self.prices.iter().zip(&pulls).map(|(price, pull)| price + pull).collect();
        meter.spend(10 * bids.len() as u64 + 5 * table.columns.len() as u64).await;
        let lower = |bids: &mut [f32], column, step: f32| {
            for run in table.runs(column) {
                bids[run.clone()]
                    .iter_mut()
                    .zip(&pulls[run])
                    .for_each(|(bid, pull)| *bid -= step * pull);
            }
        };

        let mut excess: Vec<_> = table.room.iter().map(|&room| -(room as f32)).collect();
        let (mut group_pulls, mut columns) = (vec![0.0f32; excess.len()], Vec::new());
        for column in active {
            let (group, pull) =
                (table.group(column), table.rows(column).map(|row| pulls[row]).sum::<f32>());
            lower(&mut bids, column, self.shares[column]);
            excess[group] += self.shares[column];
            group_pulls[group] = group_pulls[group].max(pull / table.room[group] as f32);
            let work = 30 + table.runs(column).map(|run| 10 + run.len() as u64 / 2).sum::<u64>();
            columns.push((column, pull, work));
            meter.spend(4 * work).await;
        }

        let mut rng = Rng::with_seed(meter.spent());
        for _ in 0..SWEEPS {
            shuffle(&mut rng, &mut columns);
            for &(column, pull, work) in &columns {
                let group = table.group(column);
                let worth: f32 =
                    table.runs(column).map(|run| clamped_sum(&bids[run.clone()], &caps[run])).sum();
                let rent = (self.rents[group] + group_pulls[group] * excess[group]).max(0.0);
                let step = ((worth - rent) / (pull + group_pulls[group])).max(-self.shares[column]);
                if step != 0.0 {
                    self.shares[column] += step;
                    excess[group] += step;
                    lower(&mut bids, column, step);
                }
                meter.spend(if step != 0.0 { 2 * work } else { work }).await;
            }
            let rows = self.prices.iter_mut().zip(&mut self.means).zip(&mut bids).zip(&caps);
            for (((price, mean), bid), &cap) in rows {
                let next = clamp(*bid, cap);
                (*price, *bid) = (next, *bid + next - *price);
                // The speck keeps a fading mean from the tiny floats that are slow.
                *mean += BLEND * (next - *mean) + 1e-20;
            }
            for ((rent, pull), excess) in self.rents.iter_mut().zip(&group_pulls).zip(&excess) {
                *rent = (*rent + pull * excess).max(0.0);
            }
            meter.spend(100 + bids.len() as u64).await;
        }
    }
}

/// Plain comparisons, which compile to vector code where `f32::clamp` does not.
fn clamp(bid: f32, cap: f32) -> f32 {
    let bid = if bid > 0.0 { bid } else { 0.0 };
    if bid < cap { bid } else { cap }
}

/// In four lanes, since a sum of floats in order cannot be vectorised.
fn clamped_sum(bids: &[f32], caps: &[f32]) -> f32 {
    let ((bids, last_bids), (caps, last_caps)) = (bids.as_chunks::<4>(), caps.as_chunks::<4>());
    let mut lanes = [0.0; 4];
    for (bids, caps) in bids.iter().zip(caps) {
        lanes = std::array::from_fn(|lane| lanes[lane] + clamp(bids[lane], caps[lane]));
    }
    let rest = last_bids.iter().zip(last_caps).map(|(&bid, &cap)| clamp(bid, cap));
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]) + rest.sum::<f32>()
}
