//! Branch and bound on a table. Each node drops dominated columns, solves its parts apart, and
//! drops the columns that its prices rule out. Then it takes one column, and after that bans it.

use super::dominance::undominated;
use super::pricing::Pricing;
use super::table::Table;
use crate::scene::Pose;
use gamsi_search::Meter;

/// Deeper nodes are left unsolved, since each level is a few frames of the stack.
const MOST_DEPTH: usize = 200;
/// The sweeps of tuning between two looks at the bound.
const SWEEPS: usize = 8;

pub struct Node {
    pub table: Table,
    pub pricing: Pricing,
    /// The weight of the rows that were dropped unseen.
    lost: u64,
    taken: Vec<Pose>,
}

/// What is known of the choices that miss less than a cutoff.
pub struct Outcome {
    /// No choice misses less than this, which is at most the cutoff.
    pub bound: u64,
    /// The best that was found, with what it misses.
    pub best: Option<(u64, Vec<Pose>)>,
}

pub struct Exact<'a> {
    pub meter: &'a Meter,
    pub must_weight: u64,
    /// Once the meter is past this, no node branches.
    pub until: u64,
}

impl Node {
    pub fn new(table: Table, pricing: Pricing) -> Self {
        Self { table, pricing, lost: 0, taken: Vec::new() }
    }

    /// With `taken` chosen, and only `kept` left to choose from.
    pub async fn narrow(&self, kept: &[usize], taken: &[usize], meter: &Meter) -> Self {
        let table = &self.table;
        let mut room = table.room.clone();
        taken.iter().for_each(|&column| room[table.group(column)] -= 1);
        let is_left =
            |column: &usize| room[table.group(*column)] > 0 && taken.binary_search(column).is_err();
        let kept: Vec<_> = kept.iter().copied().filter(is_left).collect();
        let narrowed = table.narrow(&kept, taken, meter).await;
        let mut unseen = table.weights.clone();
        taken.iter().flat_map(|&column| table.runs(column)).for_each(|run| unseen[run].fill(0));
        Self {
            lost: self.lost + unseen.iter().sum::<u64>()
                - narrowed.table.weights.iter().sum::<u64>(),
            taken: self
                .taken
                .iter()
                .copied()
                .chain(taken.iter().map(|&at| table.columns[at].pose))
                .collect(),
            pricing: self.pricing.narrow(&narrowed, &kept),
            table: narrowed.table,
        }
    }

    /// Drops dominated columns, and takes all of a group that has room for them, while that helps.
    async fn reduce(mut self, meter: &Meter) -> Self {
        loop {
            let (table, mut kept) = (&self.table, undominated(&self.table, meter).await);
            if table.room == [1] {
                let weights = table.sums(table.weights.iter().copied(), meter).await;
                kept = kept.into_iter().max_by_key(|&column| weights[column]).into_iter().collect();
            }
            let groups = kept.chunk_by(|&a, &b| table.group(a) == table.group(b));
            let fitting =
                groups.filter(|columns| columns.len() <= table.room[table.group(columns[0])]);
            let taken: Vec<_> = fitting.flatten().copied().collect();
            if kept.len() == table.columns.len() && taken.is_empty() {
                return self;
            }
            self = self.narrow(&kept, &taken, meter).await;
        }
    }

    /// The columns of each set of groups that shares no row with the rest, the smallest first.
    fn parts(&self) -> Vec<Vec<usize>> {
        let table = &self.table;
        let mut leaders: Vec<_> = (0..table.room.len()).collect();
        let leader = |leaders: &mut [usize], mut group: usize| {
            while leaders[group] != group {
                leaders[group] = leaders[leaders[group]];
                group = leaders[group];
            }
            group
        };
        let mut last_in = vec![None; table.weights.len()];
        for column in (0..table.columns.len()).filter(|_| table.room.len() > 1) {
            let group = table.group(column);
            for row in table.rows(column) {
                if let Some(other) = last_in[row].replace(group).filter(|&other| other != group) {
                    let other = leader(&mut leaders, other);
                    leaders[other] = leader(&mut leaders, group);
                }
            }
        }
        let mut parts = vec![Vec::new(); table.room.len()];
        (0..table.columns.len())
            .for_each(|at| parts[leader(&mut leaders, table.group(at))].push(at));
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(Vec::len);
        parts
    }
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
            let (bound, survivors) = self.price(&mut node, cutoff).await;
            floor = floor.max(bound);
            if floor >= cutoff || meter.spent() > self.until || depth > MOST_DEPTH {
                return Outcome { bound: floor.min(open).min(cutoff), best };
            }
            let mut kept = survivors;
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

    /// Tunes while the bound climbs fast enough. Returns it, and the columns that survive.
    async fn price(&self, node: &mut Node, cutoff: u64) -> (u64, Vec<usize>) {
        let Node { table, pricing, lost, .. } = node;
        let cutoff = cutoff.saturating_sub(*lost);
        let mut best = pricing.certify(table, self.meter).await;
        let mut last = None;
        for round in 0.. {
            let before = best.margin(&table.room);
            if best.bound(&table.room) >= cutoff {
                break;
            }
            pricing
                .tune(table, last.as_ref().unwrap_or(&best), SWEEPS, self.must_weight, self.meter)
                .await;
            let next = pricing.certify(table, self.meter).await;
            let climb = next.margin(&table.room) - before;
            if climb > 0 {
                (best, last) = (next, None);
            } else {
                last = Some(next);
            }
            if round >= 2 && 8 * climb < i128::from(cutoff * super::pricing::UNIT) - before {
                break;
            }
        }
        (*lost + best.bound(&table.room), best.survivors(table, cutoff))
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
            let narrowed = node.table.narrow(&columns, &[], self.meter).await;
            let pricing = node.pricing.narrow(&narrowed, &columns);
            let part = Node::new(narrowed.table, pricing);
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
