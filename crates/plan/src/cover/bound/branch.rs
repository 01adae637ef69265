//! Searches the witnesses' covers that would beat the record, by splitting on sums of columns.
//!
//! Many columns are nearly alike, so banning one hardly moves the bound. It is better to ask how
//! many cameras see a witness, or whether any sees both of two.

use super::relaxation::Relaxation;
use super::row::Row;
use crate::record::Record;
use crate::scene::Pose;
use fastrand::Rng;
use gamsi_search::Meter;

/// Deeper nodes are left unsolved, since each level holds a simplex and some of the stack.
const MOST_DEPTH: u64 = 200;
const MOST_HELD: u64 = 20 << 20;
/// How many splits are tried at a node, and for how many pivots on each side.
const CANDIDATES: usize = 4;
const PIVOTS: usize = 20;

pub enum Verdict {
    /// No cover of the witnesses beats the record.
    Refuted,
    /// This one does.
    Found(Vec<Pose>),
    Unknown,
}

pub struct Brancher<'a> {
    pub record: &'a Record,
    pub meter: &'a Meter,
    /// Once the meter is past this, no node branches.
    pub until: u64,
    pub rng: &'a mut Rng,
}

impl Brancher<'_> {
    pub async fn solve(&mut self, mut node: Relaxation, depth: u64) -> Verdict {
        let meter = self.meter;

        // The root has had its cuts.
        let mut is_cut = depth == 0;
        loop {
            let most = self.record.added().saturating_sub(1);
            let certificate = node.solve(most, meter).await;
            if certificate.bound() > most {
                return Verdict::Refuted;
            }
            if let Some(poses) = node.whole() {
                return Verdict::Found(poses);
            }
            if meter.spent() > self.until || depth > MOST_DEPTH.min(MOST_HELD / node.simplex.size())
            {
                return Verdict::Unknown;
            }
            meter.spend(node.keep_columns(|column| certificate.allows(column, most))).await;
            if is_cut || !node.cut(self.rng, meter).await {
                break;
            }
            is_cut = true;
        }
        node.tidy();
        let Some(children) = self.split(&node).await else {
            return Verdict::Unknown;
        };
        drop(node);
        for child in children {
            match Box::pin(self.solve(child, depth + 1)).await {
                Verdict::Refuted => {}
                verdict => return verdict,
            }
        }
        Verdict::Refuted
    }

    /// Tries a few splits for a few pivots, and keeps the one that raises both sides most.
    async fn split(&mut self, node: &Relaxation) -> Option<[Relaxation; 2]> {
        let (point, value) = (node.simplex.point(), node.simplex.value());
        let enough = Relaxation::past(self.record.added().saturating_sub(1));
        let mut best: Option<(f64, [Relaxation; 2])> = None;
        for columns in self.candidates(node, &point).await {
            let side =
                |sign, need| Row::count(columns.iter().copied(), node.poses.len(), sign, need);
            let below = side(1, 0).slack(&point) as i32;
            let mut children = [node.clone(), node.clone()];
            for (child, row) in children.iter_mut().zip([side(1, below + 1), side(-1, below)]) {
                self.meter.spend(child.add_rule(row) + node.simplex.rows.len().pow(2) as u64).await;
                child.simplex.solve(enough, PIVOTS, self.meter).await;
            }
            children.sort_by(|a, b| a.simplex.value().total_cmp(&b.simplex.value()));
            let [less, more] = children.each_ref().map(|child| child.simplex.value());
            let merit = (less.min(enough) - value + 1e-4) * (more.min(enough) - value + 1e-4);
            if more > enough {
                return Some(children);
            }
            if best.as_ref().is_none_or(|best| merit > best.0) {
                best = Some((merit, children));
            }
        }
        best.map(|(_, children)| children)
    }

    /// Sets of columns whose sum is far from whole, and that hold dear witnesses.
    async fn candidates(&mut self, node: &Relaxation, point: &[(usize, f64)]) -> Vec<Vec<u32>> {
        let priced = node.simplex.priced_rows().filter(|(row, _)| row.need > 0);
        let mut priced: Vec<_> = priced.collect();
        priced.sort_by(|a, b| b.1.total_cmp(&a.1));
        let held =
            |row: &Row| point.iter().copied().filter(|&(at, _)| row.at(at) > 0).collect::<Vec<_>>();
        let doubt = |sum: f64| (sum - sum.round()).abs();
        let mut pairs = Vec::new();
        for (at, &(row, price)) in priced.iter().enumerate() {
            let held = held(row);
            if held.iter().all(|&(_, value)| doubt(value) < 1e-3) {
                continue;
            }
            let merits = priced[at..].iter().map(|&(other, its_price)| {
                let both =
                    held.iter().filter(|&&(at, _)| other.at(at) > 0).map(|&(_, value)| value).sum();
                (
                    doubt(both),
                    doubt(both) * (price * its_price).sqrt() * (1.0 + self.rng.f64()),
                    row,
                    other,
                )
            });
            pairs.extend(merits.filter(|it| it.0 > 0.05).max_by(|a, b| a.1.total_cmp(&b.1)));
            self.meter
                .spend((2 * point.len() + (priced.len() - at) * (10 + 2 * held.len())) as u64)
                .await;
        }
        pairs.sort_by(|a, b| b.1.total_cmp(&a.1));
        let both = |&(_, _, row, other): &(f64, f64, &Row, &Row)| {
            let held =
                row.entries.iter().filter(|&&(at, it)| it > 0.0 && other.at(at as usize) > 0);
            held.map(|&(at, _)| at).collect()
        };
        let mut sets: Vec<_> = pairs.iter().take(CANDIDATES).map(both).collect();
        let alone = point.iter().max_by(|a, b| doubt(a.1).total_cmp(&doubt(b.1)));
        sets.extend(alone.map(|&(column, _)| vec![column as u32]));
        sets
    }
}
