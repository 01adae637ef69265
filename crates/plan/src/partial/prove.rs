//! Raises the bound: by prices on the whole floor, and by branching on the poses that they leave.
//! Branching on just the poses of good answers finds better ones.

use super::Exchange;
use super::catalogue::catalogue;
use super::certificate::Certificate;
use super::exact::Exact;
use super::node::Node;
use super::pricing::Pricing;
use super::table::Table;
use crate::board::Board;
use crate::record::{Record, Target};
use gamsi_search::Meter;
use std::rc::Rc;

/// The slow looks at the prices that branching waits for.
const PATIENCE: u32 = 3;
/// The work for one merge, and the least for one try at a proof.
const EFFORT: u64 = 30_000_000;
/// A proof is not tried with less work than this times the square of the poses that are left.
const PROOF_WORK: u64 = 30;
/// Poses with a greater share take part in a merge.
const LEAST_SHARE: f32 = 0.1;

pub async fn run(record: Rc<Record>, exchange: Rc<Exchange>, meter: Rc<Meter>) {
    let (record, meter) = (&*record, &*meter);
    let Some(table) = catalogue(record, meter).await else {
        return;
    };
    let root = Node::new(table, record.scene.must_weight());
    let board = Board::new(&record.scene, &record.open, meter).await;
    let mut prover = Prover { record, exchange: &exchange, meter, root, board };
    prover.bound_blind().await;
    while !record.is_proved() {
        prover.round().await;
    }
}

struct Prover<'a> {
    record: &'a Record,
    exchange: &'a Exchange,
    meter: &'a Meter,
    root: Node,
    board: Board,
}

impl Prover<'_> {
    /// While Must cells stay blind, a bound on what is missed says little of the other cells. So they
    /// get a bound of their own, as if no cell came first.
    async fn bound_blind(&mut self) {
        let Self { record, meter, root: Node { table, .. }, .. } = self;
        let must_weight = record.scene.must_weight();
        if let Target::Count(count) = record.target
            && record.value() >= must_weight
        {
            table.room[record.scene.aimed] = count;
            let alike = vec![1; table.weights.len()];
            let weights = std::mem::replace(&mut table.weights, alike);
            let (mut pricing, cutoff) =
                (Pricing::new(table, must_weight), record.value() % must_weight);
            let prices = pricing.climb(table, cutoff, PATIENCE, &|_, _| {}, meter).await;
            record.least_blind.set(prices.bound(&table.room));
            table.weights = weights;
        }
    }

    async fn round(&mut self) {
        let Self { record, exchange, meter, .. } = *self;
        let effort = EFFORT.max(meter.spent() / 2);
        // Prices for a count near the answer do best, even while the bound is still far below.
        let (count, cutoff) = self.ask((record.added() * 9 / 10).max(record.bound() as usize));
        let Node { table, pricing, .. } = &mut self.root;
        if count == 0 {
            let all: Vec<_> = (0..table.columns.len()).collect();
            let bound = self.branch(&all, cutoff, effort).await;
            return raise(record, count, bound);
        }
        let watch = |pricing: &Pricing, prices: &Certificate| {
            raise_by(record, table, prices);
            let used = table.columns.iter().zip(&pricing.shares);
            let used =
                used.filter(|&(it, &share)| share > 0.0 && it.pose.site() >= record.scene.aimed);
            let hints = used.flat_map(|(it, share)| {
                std::iter::repeat_n(it.pose, (4.0 * share).ceil() as usize)
            });
            exchange.hints.replace(hints.collect());
        };
        let prices = pricing.climb(table, cutoff, PATIENCE, &watch, meter).await;
        raise_by(record, table, &prices);
        let survivors = prices.survivors(table, cutoff);
        meter.spend(5 * table.columns.len() as u64).await;
        if survivors.is_empty() || record.is_proved() {
            return;
        }
        let before = record.value();
        self.merge().await;
        if record.value() == before && PROOF_WORK * (survivors.len() as u64).pow(2) <= effort {
            self.ask(count);
            let bound = self.branch(&survivors, cutoff, effort).await;
            raise(record, count, bound);
        }
    }

    /// Sets the question whether so many added cameras can miss less than so much, and returns both.
    /// A target with a count keeps it.
    fn ask(&mut self, count: usize) -> (usize, u64) {
        let (count, cutoff) = match self.record.target {
            Target::Count(count) => (count, self.record.value()),
            Target::Allowance(most) => (count, most + 1),
        };
        self.root.table.room[self.record.scene.aimed] = count;
        (count, cutoff)
    }

    /// Looks for a better answer among the poses of the recent ones and of the relaxation.
    async fn merge(&mut self) {
        let (_, cutoff) = self.ask(self.record.added().saturating_sub(1));
        let (columns, shares) = (&self.root.table.columns, &self.root.pricing.shares);
        let poses = [&self.record.best().poses[..], &self.exchange.finds.borrow()].concat();
        let found =
            poses.iter().filter_map(|pose| columns.binary_search_by_key(pose, |it| it.pose).ok());
        let mut kept: Vec<_> =
            found.chain((0..columns.len()).filter(|&at| shares[at] > LEAST_SHARE)).collect();
        kept.sort_unstable();
        kept.dedup();
        self.branch(&kept, cutoff, EFFORT).await;
    }

    /// Offers the best that it finds among some columns, and returns a bound for them.
    async fn branch(&mut self, kept: &[usize], cutoff: u64, effort: u64) -> u64 {
        let Self { record, meter, .. } = *self;
        let node = self.root.narrow(kept, &[], meter).await;
        let outcome = Exact { meter, until: meter.spent() + effort }.solve(node, cutoff, 0).await;
        if let Some((_, chosen)) = outcome.best {
            self.board.load(&record.complete(chosen), meter).await;
            self.board.offer(record, meter).await;
        }
        outcome.bound
    }
}

/// Records that `count` added cameras miss at least `bound`.
fn raise(record: &Record, count: usize, bound: u64) {
    match record.target {
        Target::Count(_) => record.raise(bound),
        Target::Allowance(most) if bound > most => record.raise(count as u64 + 1),
        Target::Allowance(_) => {}
    }
}

/// The same prices bound every count.
fn raise_by(record: &Record, table: &Table, prices: &Certificate) {
    let mut room = table.room.clone();
    let counts = match record.target {
        Target::Count(count) => count..count + 1,
        Target::Allowance(_) => record.bound() as usize..record.added(),
    };
    for count in counts {
        room[record.scene.aimed] = count;
        raise(record, count, prices.bound(&room));
    }
}
