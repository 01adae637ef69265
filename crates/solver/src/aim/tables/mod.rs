//! The exact search of a part that is narrow, as a floor of small rooms is: dynamic programming.
//!
//! Each block of a [`Network`] starts as a table of its states. To *retire* a tie, the tables that
//! name it are joined, and of the rows that agree on all ties that other tables name, only the
//! cheapest is kept. When every tie is retired, the costs add up to the optimum. A tree would try
//! the combinations of odd cycles that are far apart, where this solves each once.
//!
//! Tables would double with each tie. But the costs are tuned, so the tables' cheapest rows add up
//! to a good bound, and most other rows cost too much more to be in an answer below the cutoff.

mod retiring;
mod schedule;
mod table;

use super::cuts::{CELL, Network};
use gamsi_search::Meter;
use retiring::Retiring;
use schedule::Schedule;
pub use table::TooLarge;
use table::{Row, Table};

/// The fewest blind cells, and by tie whether its fact is true in an answer that leaves them.
pub struct Optimum {
    pub blind: u32,
    pub facts: Vec<bool>,
}

/// A network as tables, ready to be solved for any cutoff.
pub struct Tables {
    schedule: Schedule,
    blocks: Vec<Table>,
}

impl Tables {
    /// The network must have no cuts.
    pub async fn new(network: &Network, meter: &Meter) -> Result<Self, TooLarge> {
        let scopes = network.scopes();
        let schedule = Schedule::new(&scopes, network.ties.len(), meter).await?;
        let mut blocks = Vec::with_capacity(scopes.len());
        let add_block = |(block, scope): (usize, &Vec<(usize, u64)>)| {
            let row = |state: usize| {
                let features = network.blocks.features[state];
                let true_ties = scope.iter().filter(|(_, feature)| features & feature != 0);
                let facts = schedule.bits_of(true_ties.map(|(tie, _)| tie));
                Row { facts, cost: network.blocks.costs[state] }
            };
            let ties: Vec<_> = scope.iter().map(|&(tie, _)| tie).collect();
            let rows = network.blocks.states(block).map(row).collect();
            blocks.push(Table { mask: schedule.bits_of(&ties), ties, rows });
        };
        meter.pace(scopes.iter().enumerate(), 200, add_block).await;
        Ok(Self { schedule, blocks })
    }

    /// The optimum, if it is below `cutoff`.
    pub async fn solve(&self, cutoff: u32, meter: &Meter) -> Result<Option<Optimum>, TooLarge> {
        let most = (i64::from(cutoff) - 1) * CELL;
        let mut retiring = Retiring::new(&self.schedule, most);
        meter.pace(self.blocks.iter(), 150, |block| retiring.add(block.clone())).await;
        for &tie in &self.schedule.order {
            retiring.retire(tie, meter).await?;
            if retiring.bound > most {
                return Ok(None);
            }
        }
        let blind = (retiring.bound / CELL) as u32;
        Ok(Some(Optimum { blind, facts: retiring.facts(meter).await }))
    }
}
