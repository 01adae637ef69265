//! What is left of a part once some choices are imposed on it: reduced, split and bounded.

use crate::aim::bound::{Tuning, bound, headroom, round_up};
use crate::aim::cuts::Cuts;
use crate::aim::model::{Answer, Index, ONE, Part};
use crate::aim::order::sorted_by;
use crate::aim::reduce::{Fix, Reduction, split};
use crate::aim::rules::Rules;
use gamsi_search::Meter;

/// A reduced part, with what bounds it.
#[derive(Clone)]
pub struct Node {
    pub part: Part,
    /// In fixed point.
    pub bound: i64,
    /// Without them, the bound comes from the part's own prices.
    pub cuts: Option<Cuts>,
}

impl Node {
    /// Adapts what a part has inherited, as far as there is hope that its bound reaches `cutoff`.
    async fn retune(&mut self, cutoff: u32, meter: &Meter) {
        if let Some(cuts) = &mut self.cuts {
            cuts.retighten(&self.part, cutoff, meter).await;
            self.bound = self.bound.max(cuts.margins.bound);
            return;
        }
        let mut tuning = Tuning::warm(&self.part);
        let mut best = i64::MIN / 8;
        while !tuning.is_cold() {
            let bound = tuning.improve(&mut self.part, meter).await;
            let rise = bound - best;
            best = best.max(bound);
            // Give up when a few more rises like the last would still fall short.
            if !(0..=rise * 5 / 2).contains(&headroom(best, cutoff)) {
                break;
            }
        }
        self.bound = self.bound.max(best);
    }
}

pub struct Branch {
    /// The cameras that are no longer in doubt.
    pub settled: Answer,
    /// The smallest come first, so that their exact costs are known by the time the hardest is
    /// searched.
    pub nodes: Vec<Node>,
}

impl Branch {
    /// Tunes the bounds only as far as there is hope that they reach `cutoff`.
    pub async fn new(
        part: &Part,
        index: &Index,
        cuts: Option<&Cuts>,
        fixes: &[Fix],
        cutoff: u32,
        rules: Rules,
        meter: &Meter,
    ) -> Self {
        let reduction = Reduction::run(part, index, rules, fixes, meter).await;
        let mut nodes = Vec::new();
        for part in split(&reduction, meter).await {
            nodes.push(if cuts.is_some() && rules.is_worth_cuts(&part) {
                let cuts = Cuts::new(&part, &Index::new(&part, meter).await, cuts, meter).await;
                Node { bound: cuts.margins.bound, cuts: Some(cuts), part }
            } else {
                Node { bound: bound(&part, meter).await, cuts: None, part }
            });
        }
        if nodes.len() > 1 {
            nodes = sorted_by(nodes, |node| node.part.cameras.len() as u32);
        }
        let mut this = Self { settled: reduction.settled, nodes };

        let mut least = this.least();
        for node in &mut this.nodes {
            if least < cutoff && !rules.is_small(&node.part) {
                least -= round_up(node.bound);
                node.retune(cutoff - least, meter).await;
                least += round_up(node.bound);
            }
        }
        this
    }

    /// No answer in this branch leaves fewer cells blind.
    pub fn least(&self) -> u32 {
        self.settled.blind + self.nodes.iter().map(|node| round_up(node.bound)).sum::<u32>()
    }

    /// The same before rounding, in fixed point.
    pub fn bound(&self) -> i64 {
        i64::from(self.settled.blind) * i64::from(ONE)
            + self.nodes.iter().map(|node| node.bound).sum::<i64>()
    }
}
