//! The order in which ties retire, and the bit that stands for each in a row.
//!
//! Two ties are neighbours if a table names both, and retiring one makes neighbours of all of its
//! own. So the tie that makes the fewest new pairs goes next. Ties that are never neighbours may
//! share a bit.

use super::graph::Graph;
use super::sheets::{Sheet, Ties};
use super::table::{Facts, TooLarge};
use crate::aim::model::Index;
use gamsi_search::Meter;
use std::collections::BinaryHeap;

/// The rays along a corridor look cheap to retire, but that makes one table of it again.
const CORRIDOR_DELAY: u32 = 30;

pub struct Schedule {
    pub order: Vec<usize>,
    /// By tie.
    pub bits: Vec<Facts>,
}

impl Schedule {
    pub async fn new(
        sheets: &[Sheet],
        ties: Ties<'_>,
        index: &Index,
        meter: &Meter,
    ) -> Result<Self, TooLarge> {
        let tie_count = ties.count();
        let mut graph = Graph::new(tie_count);
        for sheet in sheets {
            meter.spend(graph.introduce(&sheet.ties)).await;
            graph.changed.clear();
        }
        let mut delays = vec![0; tie_count];
        ties.along_corridors(index).for_each(|tie| delays[tie] = CORRIDOR_DELAY);
        // The highest goes next. A tie that has retired has none.
        let rank = |graph: &Graph, tie: usize| {
            let harm = 2 * graph.strangers[tie] + graph.neighbours[tie].len() as u32 + delays[tie];
            u64::from(u32::MAX - harm) << 32 | tie as u64
        };
        let mut queue: BinaryHeap<_> = (0..tie_count).map(|tie| rank(&graph, tie)).collect();
        let mut ranks: Vec<_> = (0..tie_count).map(|tie| Some(rank(&graph, tie))).collect();
        let mut retired = Vec::new();
        while let Some(entry) = queue.pop() {
            let tie = entry as u32 as usize;
            if ranks[tie].take_if(|rank| *rank == entry).is_none() {
                continue;
            }
            let others = graph.neighbours[tie].clone();
            if others.len() >= Facts::BITS as usize {
                return Err(TooLarge);
            }
            meter.spend(graph.introduce(&others) + 100 * others.len() as u64).await;
            graph.remove(tie);
            while let Some(other) = graph.changed.pop() {
                let new = rank(&graph, other);
                if ranks[other].is_some_and(|old| old != new) {
                    ranks[other] = Some(new);
                    queue.push(new);
                }
            }
            retired.push((tie, others));
        }

        let order = retired.iter().map(|&(tie, _)| tie).collect();
        let mut this = Self { order, bits: vec![0; tie_count] };
        for (tie, others) in retired.iter().rev() {
            this.bits[*tie] = 1 << this.bits_of(others).trailing_ones();
        }
        Ok(this)
    }

    pub fn bits_of<'a>(&self, ties: impl IntoIterator<Item = &'a usize>) -> Facts {
        ties.into_iter().fold(0, |bits, &tie| bits | self.bits[tie])
    }
}
