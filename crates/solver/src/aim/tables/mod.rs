//! The exact search of a part that is narrow, as a floor of small rooms is: dynamic programming.
//!
//! The part is written as small tables ([`sheets`]), whose rows give a cost to the ways in which
//! some *ties* can be true or false. To *retire* a tie, the tables that name it are joined, and of
//! the rows that agree on all ties that other tables name, only the cheapest is kept. When every tie
//! is retired, the costs add up to the optimum. A tree would try the combinations of odd cycles
//! that are far apart, where this solves each once.
//!
//! Tables would double with each tie. But the costs come from tuned prices, so the tables' cheapest
//! rows add up to a good bound, and most other rows cost too much more to be in an answer below the
//! cutoff.

mod graph;
mod retiring;
mod schedule;
mod sheets;
mod table;

use super::bound::headroom;
use super::local::Start;
use super::model::{Index, Part};
use gamsi_search::Meter;
use retiring::Retiring;
use schedule::Schedule;
use sheets::{Sheet, Ties};
pub use table::TooLarge;
use table::{Row, Table};

/// A part as tables, ready to be solved for any cutoff.
pub struct Tables<'a> {
    ties: Ties<'a>,
    schedule: Schedule,
    tables: Vec<Table>,
    /// The sum of the prices, by which the tables overstate every answer.
    prices: i64,
}

impl<'a> Tables<'a> {
    /// The part's prices should be tuned.
    pub async fn new(part: &'a Part, index: &Index, meter: &Meter) -> Result<Self, TooLarge> {
        let (ties, sheets) = (Ties(part), sheets::write(part, index, meter).await);
        let schedule = Schedule::new(&sheets, ties, index, meter).await?;
        let mut tables = Vec::with_capacity(sheets.len());
        let add_table = |Sheet { ties, rows }| {
            let give_bits = |Row { facts, cost }| {
                let true_ties = ties.iter().enumerate().filter(|(nth, _)| facts >> nth & 1 == 1);
                Row { facts: schedule.bits_of(true_ties.map(|(_, tie)| tie)), cost }
            };
            let rows = rows.into_iter().map(give_bits).collect();
            tables.push(Table { mask: schedule.bits_of(&ties), ties, rows });
        };
        meter.pace(sheets.into_iter(), 100, add_table).await;
        let crossings = part.crossings.iter().map(|it| it.price);
        let prices = crossings.chain(part.cameras.iter().map(|it| it.price)).map(i64::from).sum();
        Ok(Self { ties, schedule, tables, prices })
    }

    /// The optimum, if it is below `cutoff`.
    pub async fn solve(&self, cutoff: u32, meter: &Meter) -> Result<Option<Start>, TooLarge> {
        self.guess(cutoff, i64::MAX, meter).await
    }

    /// Far quicker, and proves nothing: each table keeps only the rows that are within `spread` of
    /// its cheapest.
    pub async fn guess(
        &self,
        cutoff: u32,
        spread: i64,
        meter: &Meter,
    ) -> Result<Option<Start>, TooLarge> {
        let mut retiring = Retiring::new(&self.schedule, headroom(-self.prices, cutoff), spread);
        meter.pace(self.tables.iter(), 150, |table| retiring.add(table.clone())).await;
        for &tie in &self.schedule.order {
            retiring.retire(tie, meter).await?;
            if retiring.headroom < 0 {
                return Ok(None);
            }
        }
        Ok(Some(self.ties.start(&retiring.facts(meter).await)))
    }
}
