//! Prices on the rows of a table, and the bound that they give.
//!
//! Give each row a price `u` from 0 to its weight, and call a column's sum of prices its *worth*. Then
//!
//! ```text
//! missed ≥ Σ u − Σ over groups of room × the greatest worth in the group
//! ```
//!
//! This holds for any prices and is evaluated in integers, so the floating point that tunes them
//! cannot cause a false proof. The tuning solves the linear relaxation, in which each column has a
//! *share* and each group a *rent*, by an augmented Lagrangian: shares move one at a time towards
//! where their worth equals the rent, and prices and rents rise with what is unseen and overspent.

use super::table::{GONE, Narrowed, Table};
use gamsi_search::Meter;

/// Prices are counted in this many parts of a cell.
pub const UNIT: u64 = 1 << 16;
/// About the most columns that are brought in at once, beside those with a share.
const ENTRANTS: usize = 600;

#[derive(Clone)]
pub struct Pricing {
    prices: Vec<f32>,
    rents: Vec<f32>,
    pub shares: Vec<f32>,
}

/// Prices, evaluated. All is in [`UNIT`]s.
pub struct Certificate {
    total: u64,
    worths: Vec<u64>,
    /// The greatest worth in each group.
    tops: Vec<u64>,
}

impl Certificate {
    /// The bound before it is rounded, and below 0 if it says nothing.
    pub fn margin(&self, room: &[usize]) -> i128 {
        let spent = room.iter().zip(&self.tops).map(|(&room, &top)| room as i128 * i128::from(top));
        i128::from(self.total) - spent.sum::<i128>()
    }

    /// No choice within `room` misses less.
    pub fn bound(&self, room: &[usize]) -> u64 {
        (self.margin(room).max(0) as u64).div_ceil(UNIT)
    }

    /// The columns that can be in a choice that misses less than `cutoff`.
    pub fn survivors(&self, table: &Table, cutoff: u64) -> Vec<usize> {
        let slack = (i128::from(cutoff) - 1) * i128::from(UNIT) - self.margin(&table.room);
        let cost = |column: usize| self.tops[table.group(column)] - self.worths[column];
        (0..table.columns.len()).filter(|&column| i128::from(cost(column)) <= slack).collect()
    }
}

impl Pricing {
    pub fn new(table: &Table, must_weight: u64) -> Self {
        Self {
            prices: table.weights.iter().map(|&weight| 0.3 * pull(weight, must_weight)).collect(),
            rents: vec![0.0; table.room.len()],
            shares: vec![0.0; table.columns.len()],
        }
    }

    /// Carries the tuning over to a table that was narrowed to `kept`.
    pub fn narrow(&self, narrowed: &Narrowed, kept: &[usize]) -> Self {
        let mut prices = vec![0.0; narrowed.table.weights.len()];
        for (&row, price) in
            narrowed.row_of.iter().zip(&self.prices).filter(|&(&row, _)| row != GONE)
        {
            prices[row as usize] += price;
        }
        let rents = narrowed.groups.iter().map(|&group| self.rents[group as usize]).collect();
        Self { prices, rents, shares: kept.iter().map(|&column| self.shares[column]).collect() }
    }

    pub async fn certify(&self, table: &Table, meter: &Meter) -> Certificate {
        let whole =
            |(&price, &weight): (&f32, &u64)| ((price * UNIT as f32) as u64).min(weight * UNIT);
        let prices = || self.prices.iter().zip(&table.weights).map(whole);
        let worths = table.sums(prices(), meter).await;
        let mut tops = vec![0; table.room.len()];
        for (column, &worth) in table.columns.iter().zip(&worths) {
            tops[column.group as usize] = worth.max(tops[column.group as usize]);
        }
        Certificate { total: prices().sum(), worths, tops }
    }

    /// Sweeps over the columns that have a share, and those that the `last` prices make worth one.
    pub async fn tune(
        &mut self,
        table: &Table,
        last: &Certificate,
        sweeps: usize,
        must_weight: u64,
        meter: &Meter,
    ) {
        let stiffness = 0.3;
        let pulls: Vec<_> =
            table.weights.iter().map(|&it| stiffness * pull(it, must_weight)).collect();
        let caps: Vec<_> = table.weights.iter().map(|&weight| weight as f32).collect();
        let mut active = self.active(table, last);
        // Each price and rent as it would be if it were updated now, before it is clamped.
        let mut bids: Vec<_> =
            self.prices.iter().zip(&pulls).map(|(price, pull)| price + pull).collect();
        let (mut used, mut group_pulls) =
            (vec![0.0; table.room.len()], vec![0.0f32; table.room.len()]);
        for (column, curvature) in &mut active {
            let (group, share) = (table.group(*column), self.shares[*column]);
            for run in table.runs(*column) {
                *curvature += pulls[run.clone()].iter().sum::<f32>();
                bids[run.clone()]
                    .iter_mut()
                    .zip(&pulls[run])
                    .for_each(|(bid, pull)| *bid -= share * pull);
            }
            used[group] += share;
            group_pulls[group] =
                group_pulls[group].max(*curvature * 0.3 / table.room[group] as f32);
        }
        let rent = |rents: &[f32], used: &[f32], group: usize| {
            (rents[group] + group_pulls[group] * (used[group] - table.room[group] as f32)).max(0.0)
        };
        let over = 1.0;
        let mut rng = fastrand::Rng::with_seed(meter.spent());
        for _ in 0..sweeps {
            rng.shuffle(&mut active);
            for &(column, curvature) in &active {
                let (group, mut worth, mut work) = (table.group(column), 0.0, 20);
                for run in table.runs(column) {
                    work += 4 + run.len() as u64;
                    worth += bids[run.clone()]
                        .iter()
                        .zip(&caps[run])
                        .map(|(&bid, &cap)| clamp(bid, cap))
                        .sum::<f32>();
                }
                let step = over * (worth - rent(&self.rents, &used, group))
                    / (curvature + group_pulls[group]);
                let step = step.max(-self.shares[column]);
                if step != 0.0 {
                    self.shares[column] += step;
                    used[group] += step;
                    for run in table.runs(column) {
                        bids[run.clone()]
                            .iter_mut()
                            .zip(&pulls[run])
                            .for_each(|(bid, pull)| *bid -= step * pull);
                    }
                    work *= 2;
                }
                meter.spend(work).await;
            }
            for ((price, bid), &cap) in self.prices.iter_mut().zip(&mut bids).zip(&caps) {
                let next = clamp(*bid, cap);
                (*price, *bid) = (next, *bid + next - *price);
            }
            for group in 0..table.room.len() {
                self.rents[group] = rent(&self.rents, &used, group);
            }
            meter.spend(100 + bids.len() as u64).await;
        }
        meter.spend(5 * bids.len() as u64).await;
    }

    /// Neighbours are much alike, so of each few that follow one another only the best comes in.
    fn active(&self, table: &Table, last: &Certificate) -> Vec<(usize, f32)> {
        let mut active = Vec::new();
        for columns in table.groups() {
            let least = 0.97 * self.rents[table.group(columns.start)] * UNIT as f32;
            let few = columns.len().div_ceil(ENTRANTS as f32 as usize);
            for first in columns.clone().step_by(few) {
                let chunk = first..columns.end.min(first + few);
                active.extend(chunk.clone().filter(|&column| self.shares[column] > 0.0));
                let idle = chunk.filter(|&column| self.shares[column] <= 0.0);
                let best = idle.max_by_key(|&column| last.worths[column]);
                active.extend(best.filter(|&column| last.worths[column] as f32 > least));
            }
        }
        active.into_iter().map(|column| (column, 0.0)).collect()
    }
}

/// How fast a row's price moves. A Must cell's is rarely near its weight, which is huge.
fn pull(weight: u64, must_weight: u64) -> f32 {
    (weight % must_weight + 20 * (weight / must_weight)) as f32
}

/// Plain comparisons, which compile to vector code where `f32::clamp` does not.
fn clamp(bid: f32, cap: f32) -> f32 {
    let bid = if bid > 0.0 { bid } else { 0.0 };
    if bid < cap { bid } else { cap }
}
