//! Branch and bound: the exact search of one part.

use super::branch::{Branch, Node};
use super::fork::{guided_fork, plain_fork};
use crate::aim::bound::{Margins, Stakes, headroom, round_up};
use crate::aim::cuts::Cuts;
use crate::aim::local::{descend, suggest};
use crate::aim::model::{Answer, Index, Part};
use crate::aim::reduce::Fix;
use crate::aim::rules::Rules;
use gamsi_search::Meter;

/// A search that needs more memory would not end anyway.
const MAX_BYTES: usize = 128 << 20;

/// The search would pass its limit on depth or memory, and so has proved nothing.
pub struct TooDeep;

/// The best answer that leaves fewer cells blind than the cutoff, if there is one.
pub type Outcome = Result<Option<Answer>, TooDeep>;

/// A place in the search tree.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    rules: Rules,
    meter: &'a Meter,
    depth: u32,
    /// Held for the branches that wait above.
    bytes: usize,
    /// The work past which it settles for rounded answers.
    until: u64,
}

impl<'a> Tree<'a> {
    pub fn new(rules: Rules, meter: &'a Meter) -> Self {
        Self { rules, meter, depth: 0, bytes: 0, until: u64::MAX }
    }

    /// Stops branching once the meter reaches `until`. Its answers are then no longer proofs.
    pub fn hurried_from(self, until: u64) -> Self {
        Self { until, ..self }
    }

    /// Searches a reduced part, starting from the prices that it holds.
    pub async fn solve(mut self, node: Node, mut cutoff: u32) -> Outcome {
        let Node { part, cuts, .. } = node;
        self.depth += 1;
        self.bytes += part.bytes() + cuts.as_ref().map_or(0, |cuts| cuts.network.bytes());
        if self.depth > self.rules.max_depth || self.bytes > MAX_BYTES {
            return Err(TooDeep);
        }
        let Self { rules, meter, .. } = self;
        let index = Index::new(&part, meter).await;
        let mut best = None;
        if rules.local_search && !rules.is_small(&part) {
            let start = match &cuts {
                Some(cuts) => cuts.network.suggest(&part, &index, meter).await,
                None => suggest(&part, meter).await,
            };
            let trial = descend(&part, &index, start, meter).await;
            if trial.blind < cutoff {
                cutoff = trial.blind;
                best = Some(trial.answer());
            }
            if meter.spent() > self.until {
                return Ok(best);
            }
        }

        let mut branches = Vec::new();
        for fixes in self.divide(&part, &index, cuts.as_ref(), cutoff).await {
            branches.push(
                Branch::new(&part, &index, cuts.as_ref(), &fixes, cutoff, rules, meter).await,
            );
        }
        drop((part, index, cuts));
        if matches!(&branches[..], [first, second] if second.bound() < first.bound()) {
            branches.reverse();
        }
        for branch in branches {
            if let Some(answer) = self.finish(branch, cutoff).await? {
                cutoff = answer.blind;
                best = Some(answer);
            }
        }
        Ok(best)
    }

    /// Up to two lists of fixes. Every answer below `cutoff` agrees with one of them.
    async fn divide(
        self,
        part: &Part,
        index: &Index,
        cuts: Option<&Cuts>,
        cutoff: u32,
    ) -> Vec<Vec<Fix>> {
        if self.rules.is_small(part) {
            return plain_fork(part).map(|fix| vec![fix]).into();
        }
        let margins = match cuts {
            Some(cuts) => &cuts.margins,
            None => &Margins::new(part, self.meter).await,
        };
        if round_up(margins.bound) >= cutoff {
            return Vec::new();
        }
        let forced =
            if self.rules.margins { margins.forced(part, index, cutoff) } else { Vec::new() };
        // When this much is forced, the part may fall apart with no branching.
        if 10 * forced.len() > 3 * (part.cameras.len() + part.gap_count()) {
            return vec![forced];
        }
        let stakes = match cuts {
            Some(cuts) => cuts.network.stakes(part, self.meter).await,
            None => Stakes::new(part, index, margins, self.meter).await,
        };
        let fork = guided_fork(part, &stakes, margins, headroom(margins.bound, cutoff));
        fork.map(|fix| [&[fix], &forced[..]].concat()).into()
    }

    /// Searches a branch's parts one after another.
    async fn finish(self, branch: Branch, cutoff: u32) -> Outcome {
        let mut least = branch.least();
        if least >= cutoff {
            return Ok(None);
        }
        let mut total = branch.settled;
        for node in branch.nodes {
            least -= round_up(node.bound);
            let Some(answer) = Box::pin(self.solve(node, cutoff - least)).await? else {
                return Ok(None);
            };
            least += answer.blind;
            total.blind += answer.blind;
            total.choices.extend(answer.choices);
        }
        Ok(Some(total))
    }
}
