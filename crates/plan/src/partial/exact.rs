//! Branch and bound on a table. Each node drops dominated columns, solves its parts apart, and
//! drops the columns that its prices rule out. Then it takes one column, and after that bans it.

use super::node::Node;
use crate::scene::Pose;
use gamsi_search::Meter;

/// Deeper nodes are left unsolved, since each level is a few frames of the stack.
const MOST_DEPTH: usize = 200;
/// The slow looks at its prices that a node waits for.
const PATIENCE: u32 = 2;

/// What is known of the choices that miss less than a cutoff.
pub struct Outcome {
    /// No choice misses less than this, which is at most the cutoff.
    pub bound: u64,
    /// The best that was found, with what it misses.
    pub best: Option<(u64, Vec<Pose>)>,
}

pub struct Exact<'a> {
    pub meter: &'a Meter,

    /// Once the meter is past this, no node branches.
    pub until: u64,
}

impl Exact<'_> {
    pub async fn solve(&self, mut node: Node, mut cutoff: u64, depth: usize) -> Outcome {
        let meter = self.meter;
        // `open` bounds the branches that were left unsolved, and `floor` all that is still to come.
        let (mut best, mut open, mut floor) = (None, u64::MAX, 0);
        loop {
            node = node.reduce(meter).await;
            let parts = node.parts();
            meter.spend(4 * node.table.size() as u64).await;
            if parts.len() != 1 {
                let outcome = self.solve_parts(node, parts, cutoff, depth).await;
                return Outcome {
                    bound: outcome.bound.max(floor).min(open).min(cutoff),
                    best: outcome.best.or(best),
                };
            }
            let within = cutoff.saturating_sub(node.lost);
            let prices = node.pricing.climb(&node.table, within, PATIENCE, &|_, _| {}, meter).await;
            floor = floor.max(node.lost + prices.bound(&node.table.room));
            if floor >= cutoff || meter.spent() > self.until || depth > MOST_DEPTH {
                return Outcome { bound: floor.min(open).min(cutoff), best };
            }
            let mut kept = prices.survivors(&node.table, within);
            if 4 * kept.len() > 3 * node.table.columns.len() {
                let share = |at: usize| node.pricing.shares[kept[at]];
                let at = (0..kept.len()).max_by(|&a, &b| share(a).total_cmp(&share(b)));
                let column = kept.remove(at.expect("a column survives"));
                let child = node.narrow(&kept, &[column], meter).await;
                let outcome = Box::pin(self.solve(child, cutoff, depth + 1)).await;
                open = open.min(outcome.bound.max(floor));
                if let Some(found) = outcome.best {
                    (cutoff, best) = (found.0, Some(found));
                }
                if floor >= cutoff || meter.spent() > self.until {
                    return Outcome { bound: floor.min(open).min(cutoff), best };
                }
            }
            node = node.narrow(&kept, &[], meter).await;
        }
    }

    async fn solve_parts(
        &self,
        node: Node,
        parts: Vec<Vec<usize>>,
        cutoff: u64,
        depth: usize,
    ) -> Outcome {
        let (mut bound, mut best) = (node.lost, Some((node.lost, node.taken.clone())));
        for columns in parts {
            if bound >= cutoff {
                break;
            }
            let part =
                Node { lost: 0, taken: Vec::new(), ..node.narrow(&columns, &[], self.meter).await };
            let outcome = Box::pin(self.solve(part, cutoff - bound, depth + 1)).await;
            bound += outcome.bound;
            best = best.zip(outcome.best).map(|((missed, mut poses), (more, others))| {
                poses.extend(others);
                (missed + more, poses)
            });
        }
        Outcome { bound, best: best.filter(|(missed, _)| *missed < cutoff && bound < cutoff) }
    }
}
