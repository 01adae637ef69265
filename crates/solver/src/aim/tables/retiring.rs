//! One pass that retires every tie, and the way back through it to an answer.

use super::schedule::Schedule;
use super::table::{Table, TooLarge};
use crate::aim::order::sorted_by;
use gamsi_search::Meter;

/// The rows of all the tables together, which are kept for the way back. They take 100 MB.
const MOST_KEPT: usize = 6 << 20;

pub struct Retiring<'a> {
    schedule: &'a Schedule,
    /// The most that the rows of an answer may cost together. No row costs less than 0.
    pub headroom: i64,
    /// A join keeps no row that costs more than this beyond its cheapest.
    spread: i64,
    tables: Vec<Table>,
    /// By tie, the tables that name it and have not been joined.
    naming: Vec<Vec<usize>>,
    /// Each table that a join made, with the ties that retired in it.
    joins: Vec<(usize, Vec<usize>)>,
    kept: usize,
}

impl<'a> Retiring<'a> {
    pub fn new(schedule: &'a Schedule, headroom: i64, spread: i64) -> Self {
        let naming = vec![Vec::new(); schedule.bits.len()];
        Self { schedule, headroom, spread, tables: Vec::new(), naming, joins: Vec::new(), kept: 0 }
    }

    pub fn add(&mut self, mut table: Table) {
        let [least, _] = table.least(0);
        table.charge(0, [-least, 0]);
        self.headroom -= least;
        self.kept += table.rows.len();
        table.ties.iter().for_each(|&tie| self.naming[tie].push(self.tables.len()));
        self.tables.push(table);
    }

    /// Any other tie that only the joined tables name retires with it.
    pub async fn retire(&mut self, tie: usize, meter: &Meter) -> Result<(), TooLarge> {
        if self.naming[tie].is_empty() {
            return Ok(());
        }
        let (joined, ties) = self.gather(tie);
        meter.spend(500 + 50 * ties.len() as u64).await;
        for &tie in &ties {
            self.pull(tie, &joined, meter).await;
        }
        let mut waiting: Vec<_> = joined.iter().map(|&at| &self.tables[at]).collect();
        let mut table = waiting.remove(0).within(self.headroom);
        while !waiting.is_empty() {
            // A table that brings no new tie can only drop rows.
            let next = waiting.iter().position(|it| it.mask & !table.mask == 0).unwrap_or(0);
            let mut other = waiting.remove(next).within(self.headroom);
            // Each join is a pass over the large table, so small ones are first joined to each other.
            while let Some(small) = waiting
                .pop_if(|it| it.rows.len().saturating_mul(4 * other.rows.len()) < table.rows.len())
            {
                other.join(small, self.headroom, meter).await?;
            }
            table.join(&other, self.headroom, meter).await?;
            if self.spread < self.headroom {
                table.trim(self.spread);
            }
        }
        let retired;
        (retired, table.ties) = ties.iter().partition(|&&tie| self.naming[tie].is_empty());
        table.narrow(self.schedule.bits_of(&table.ties), meter).await;
        self.joins.push((self.tables.len(), retired));
        self.add(table);
        if self.kept > MOST_KEPT { Err(TooLarge) } else { Ok(()) }
    }

    /// Takes out the tables that name a tie, and those that name nothing beyond their ties. Returns
    /// them, the largest first, and the ties.
    fn gather(&mut self, tie: usize) -> (Vec<usize>, Vec<usize>) {
        let (mut joined, mut ties) = (Vec::new(), Vec::new());
        self.naming[tie].iter().for_each(|&at| include(&mut ties, &self.tables[at].ties));
        for &tie in &ties {
            self.naming[tie].retain(|&at| {
                let is_within = self.tables[at].ties.iter().all(|tie| ties.contains(tie));
                if is_within {
                    include(&mut joined, &[at]);
                }
                !is_within
            });
        }
        (sorted_by(joined, |&at| u32::MAX - self.tables[at].rows.len() as u32), ties)
    }

    /// Moves what a tie costs the other tables into a joined one, where it rules out more rows.
    async fn pull(&mut self, tie: usize, joined: &[usize], meter: &Meter) {
        let bit = self.schedule.bits[tie];
        let (mut total, mut rows) = ([0; 2], 0);
        for &at in &self.naming[tie] {
            let least = self.tables[at].least(bit);
            self.tables[at].charge(bit, least.map(|cost| -cost));
            total = [total[0] + least[0], total[1] + least[1]];
            rows += self.tables[at].rows.len();
        }
        let taker = joined.iter().find(|&&at| self.tables[at].mask & bit != 0);
        let taker = &mut self.tables[*taker.expect("a joined table names the tie")];
        taker.charge(bit, total);
        meter.spend(20 + (2 * rows + taker.rows.len()) as u64).await;
    }

    /// Once every tie has retired: by tie, whether it is true in the cheapest answer.
    pub async fn facts(&self, meter: &Meter) -> Vec<bool> {
        let mut facts = vec![false; self.naming.len()];
        for (at, retired) in self.joins.iter().rev() {
            let Table { ties, mask, rows } = &self.tables[*at];
            let known = self.schedule.bits_of(ties.iter().filter(|&&tie| facts[tie]));
            let row = rows.iter().find(|row| row.facts & mask == known);
            let row = row.expect("a later join used this row");
            retired.iter().for_each(|&tie| facts[tie] = row.facts & self.schedule.bits[tie] != 0);
            meter.spend(50 + rows.len() as u64).await;
        }
        facts
    }
}

/// Adds to a short list what it lacks.
fn include(list: &mut Vec<usize>, items: &[usize]) {
    for item in items {
        if !list.contains(item) {
            list.push(*item);
        }
    }
}
