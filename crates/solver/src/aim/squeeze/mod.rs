//! Closing in on a large part from both sides.
//!
//! Four workers take turns. The improver lowers the answer, and three provers raise the bound. Two
//! of them branch: prices alone give quick, weak nodes, and cuts give slow, strong ones. Which suits
//! a part is not known beforehand, so both start, and the one that is ahead gets more of the work.
//! The third solves a narrow or regular part by dynamic programming.

mod dynamic;
mod improver;
mod provers;
mod standing;
mod strides;
mod windows;

use super::local::{Start, descend};
use super::model::{Answer, Index, Part};
use super::rules::Rules;
use gamsi_search::{Meter, Pausable};
use provers::Prover;
use standing::Standing;
use std::rc::Rc;

/// The work in one turn. It is fixed, so that the outcome does not depend on the host's steps.
const TURN: u64 = 300_000;
/// Once no prover is left, the improver ends when it has gained nothing for this much work for each
/// byte of the part, or for as much as it took to get there if that is more.
const PATIENCE: u64 = 2_000;

struct Worker {
    work: Pausable,
    /// Its work so far, each turn divided by its share. The lowest goes next.
    clock: u64,
    spent: u64,
}

pub struct Squeeze {
    standing: Rc<Standing>,
    provers: [Rc<Prover>; 2],
    /// The provers by prices, cuts and dynamic programming, and then the improver.
    workers: [Worker; 4],
    spent: u64,
    /// What had been spent when the answer last fell.
    last_fall: u64,
}

/// What one turn of a squeeze has done.
pub struct Turn {
    /// A new best answer.
    pub answer: Option<Answer>,
    /// How far the best answer fell.
    pub fall: u32,
    /// How far the bound rose.
    pub rise: u32,
    pub work: u64,
}

impl Squeeze {
    /// Also returns a first answer. The bound starts at zero.
    pub async fn new(part: Part, rules: Rules, meter: &Meter) -> (Self, Answer) {
        let index = Index::new(&part, meter).await;
        let standing = Rc::new(Standing::new(part, index));
        let Standing { part, index, news, .. } = &*standing;
        standing.offer(&descend(part, index, Start::plain(part), meter).await);
        let first = news.take().expect("any answer beats none");

        let provers = [(); 2].map(|()| Prover::new(standing.clone(), rules));
        // Most parts are proved by their first sweeps, so those go first.
        let wait = 10 * part.bytes() as u64;
        let workers = [
            (Pausable::new(|meter| provers[0].clone().by_prices(meter)), 0),
            (Pausable::new(|meter| provers[1].clone().by_cuts(meter)), wait),
            (Pausable::new(|meter| dynamic::prove(standing.clone(), meter)), wait),
            (Pausable::new(|meter| improver::improve(standing.clone(), meter)), wait),
        ];
        let workers = workers.map(|(work, clock)| Worker { work, clock, spent: 0 });
        (Self { standing, provers, workers, spent: 0, last_fall: 0 }, first)
    }

    /// The branching prover that looks set to finish first.
    fn leader(&self) -> usize {
        match [0, 1].map(|at| self.provers[at].outlook(self.workers[at].spent)) {
            [Some(prices), Some(cuts)] => usize::from(cuts < prices),
            _ => usize::from(self.standing.is_sparse()),
        }
    }

    /// Each worker's share of the work. It is zero for one that cannot go on.
    fn shares(&self) -> [u64; 4] {
        let [prices, cuts] = match self.leader() {
            _ if self.standing.tuned.get().is_none() => [12, 0],
            0 => [12, 2],
            _ => [2, 12],
        };
        let is_falling = self.last_fall > self.spent / 2;
        let rules = self.provers[0].rules;
        let improver = if is_falling { 8 } else { 2 } * u64::from(rules.local_search);
        // Dynamic programming nearly always wins or gives up soon.
        let dynamic = if cuts > 0 && rules.dynamic { 36 } else { 0 };
        let shares = [prices, cuts, dynamic, improver];
        [0, 1, 2, 3].map(|at| if self.workers[at].work.is_done() { 0 } else { shares[at] })
    }

    pub fn advance(&mut self) -> Turn {
        let Standing { blind, bound, news, .. } = &*self.standing;
        let (old_blind, old_bound) = (blind.get(), bound.get());
        let able = self.shares().into_iter().zip(&mut self.workers).filter(|(share, _)| *share > 0);
        let work = able.min_by_key(|(_, worker)| worker.clock).map_or(0, |(share, worker)| {
            let work = worker.work.resume(TURN);
            worker.spent += work;
            worker.clock += work / share;
            work
        });
        self.spent += work;
        if blind.get() < old_blind {
            self.last_fall = self.spent;
        }
        Turn {
            answer: news.take(),
            fall: old_blind - blind.get(),
            rise: bound.get() - old_bound,
            work,
        }
    }

    /// Whether the dynamic prover has begun on tables, and has neither won nor given up.
    pub fn holds_tables(&self) -> bool {
        let [_, _, dynamic, _] = &self.workers;
        dynamic.spent > 0 && !dynamic.work.is_done() && self.standing.is_sparse()
    }

    /// Whether the part is proved, or past proving and no longer improving.
    pub fn is_over(&self) -> bool {
        let is_stale = self.spent - self.last_fall
            >= (PATIENCE * self.standing.part.bytes() as u64).max(self.last_fall);
        self.standing.is_proved()
            || matches!(self.shares(), [0, 0, 0, improver] if improver == 0 || is_stale)
    }
}
