//! The bound that prices on the rows of a table give.
//!
//! Give each row a price `u` from 0 to its weight, and call a column's sum of prices its *worth*. Then
//!
//! ```text
//! missed ≥ Σ u − Σ over groups of room × the greatest worth in the group
//! ```
//!
//! This holds for any prices and is evaluated in integers, so the floating point that tunes them
//! cannot cause a false proof.

use super::table::Table;
use gamsi_search::Meter;

/// Prices are counted in this many parts of a cell.
const UNIT: u64 = 1 << 16;

/// All is in [`UNIT`]s.
pub struct Certificate {
    total: u64,
    worths: Vec<u64>,
    /// The greatest worth in each group.
    tops: Vec<u64>,
}

impl Certificate {
    pub async fn new(table: &Table, prices: &[f32], meter: &Meter) -> Self {
        let whole =
            |(&price, &weight): (&f32, &u64)| ((price * UNIT as f32) as u64).min(weight * UNIT);
        let prices: Vec<_> = prices.iter().zip(&table.weights).map(whole).collect();
        let (worths, mut tops) = (table.sums(&prices, meter).await, vec![0; table.room.len()]);
        for (column, &worth) in table.columns.iter().zip(&worths) {
            tops[column.group as usize] = worth.max(tops[column.group as usize]);
        }
        meter.spend((4 * prices.len() + 3 * worths.len()) as u64).await;
        Self { total: prices.iter().sum(), worths, tops }
    }

    /// In cells.
    pub fn worth(&self, column: usize) -> f32 {
        self.worths[column] as f32 / UNIT as f32
    }

    /// The bound before it is rounded, and below 0 if it says nothing.
    fn margin(&self, room: &[usize]) -> i128 {
        let spent = room.iter().zip(&self.tops).map(|(&room, &top)| room as i128 * i128::from(top));
        i128::from(self.total) - spent.sum::<i128>()
    }

    /// No choice within `room` misses less.
    pub fn bound(&self, room: &[usize]) -> u64 {
        (self.margin(room).max(0) as u64).div_ceil(UNIT)
    }

    /// How far the bound is from ruling out all that misses less than `cutoff`.
    pub fn gap(&self, table: &Table, cutoff: u64) -> i128 {
        (i128::from(cutoff) - 1) * i128::from(UNIT) - self.margin(&table.room)
    }

    /// The columns that can be in a choice that misses less than `cutoff`.
    pub fn survivors(&self, table: &Table, cutoff: u64) -> Vec<usize> {
        let gap = self.gap(table, cutoff);
        let cost = |column: usize| self.tops[table.group(column)] - self.worths[column];
        (0..table.columns.len()).filter(|&column| i128::from(cost(column)) <= gap).collect()
    }
}
