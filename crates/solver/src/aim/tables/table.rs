//! The ways in which some ties can be true or false together, each with its cost.

use gamsi_search::Meter;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// The cost of a row that a table does not have. Sums of many cannot overflow.
pub const IMPOSSIBLE: i64 = 1 << 44;
/// A larger table would take too much memory.
const MOST_ROWS: usize = 2_000_000;

/// The tables would pass their limits, and so have proved nothing.
pub struct TooLarge;

/// A bit for each tie that is true.
pub type Facts = u64;

#[derive(Clone, Copy)]
pub struct Row {
    /// Outside its table's mask, those of the ties that retired when the table was made.
    pub facts: Facts,
    pub cost: i64,
}

#[derive(Clone, Default)]
pub struct Table {
    pub ties: Vec<usize>,
    /// The bits of `ties`.
    pub mask: Facts,
    pub rows: Vec<Row>,
}

impl Table {
    /// The least cost with the facts of `bits` all false, and with any of them true.
    pub fn least(&self, bits: Facts) -> [i64; 2] {
        let mut least = [IMPOSSIBLE; 2];
        for row in &self.rows {
            let side = &mut least[usize::from(row.facts & bits != 0)];
            *side = row.cost.min(*side);
        }
        least
    }

    /// Adds one of two costs to each row, by the same test.
    pub fn charge(&mut self, bits: Facts, costs: [i64; 2]) {
        if costs != [0; 2] {
            for row in &mut self.rows {
                row.cost += costs[usize::from(row.facts & bits != 0)];
            }
        }
    }

    /// A copy of the rows that cost at most `most`, with no fact of a retired tie.
    pub fn within(&self, most: i64) -> Self {
        let rows = self.rows.iter().filter(|row| row.cost <= most);
        let rows = rows.map(|row| Row { facts: row.facts & self.mask, cost: row.cost });
        Self { ties: Vec::new(), mask: self.mask, rows: rows.collect() }
    }

    /// Pairs each row with those of `other` that agree with it, if they cost at most `most` together.
    pub async fn join(&mut self, other: &Self, most: i64, meter: &Meter) -> Result<(), TooLarge> {
        let shared = self.mask & other.mask;
        // The other's rows that agree on the shared facts are chained, from the last to the first.
        let (mut lasts, mut earlier) =
            (places(other.rows.len()), Vec::with_capacity(other.rows.len()));
        let chain =
            |row: &Row| earlier.push(lasts.insert(row.facts & shared, earlier.len() as u32));
        meter.pace(other.rows.iter(), 15, chain).await;

        let mut rows = Vec::with_capacity(self.rows.len());
        for left in &self.rows {
            let (mut next, mut work) = (lasts.get(&(left.facts & shared)).copied(), 5);
            while let Some(at) = next {
                let right = other.rows[at as usize];
                if left.cost + right.cost <= most {
                    let facts = left.facts | right.facts & other.mask;
                    rows.push(Row { facts, cost: left.cost + right.cost });
                }
                (next, work) = (earlier[at as usize], work + 5);
            }
            if rows.len() > MOST_ROWS {
                return Err(TooLarge);
            }
            meter.spend(work).await;
        }
        (self.rows, self.mask) = (rows, self.mask | other.mask);
        Ok(())
    }

    /// Keeps the rows that cost at most `spread` more than the cheapest.
    pub fn trim(&mut self, spread: i64) {
        let [least, _] = self.least(0);
        self.rows.retain(|row| row.cost - least <= spread);
    }

    /// Keeps the cheapest of the rows that agree within `mask`.
    pub async fn narrow(&mut self, mask: Facts, meter: &Meter) {
        let (mut places, mut kept) = (places(self.rows.len()), Vec::<Row>::new());
        let keep = |&row: &Row| {
            let at = *places.entry(row.facts & mask).or_insert(kept.len() as u32);
            match kept.get_mut(at as usize) {
                Some(old) if row.cost < old.cost => *old = row,
                Some(_) => {}
                None => kept.push(row),
            }
        };
        meter.pace(self.rows.iter(), 12, keep).await;
        // These rows stay for the way back, and the limit on them counts no spare room.
        kept.shrink_to_fit();
        (self.rows, self.mask) = (kept, mask);
    }
}

/// A map from facts to a row's number. It has room from the start, since growing cannot pause.
fn places(rows: usize) -> FxHashMap<Facts, u32> {
    FxHashMap::with_capacity_and_hasher(rows, FxBuildHasher)
}
