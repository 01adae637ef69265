//! Raising the bound until it meets the answer: by branching with prices alone, or with cuts.

use super::standing::Standing;
use super::strides::Strides;
use crate::aim::bound::{Tuning, headroom, round_up};
use crate::aim::cuts::{Cuts, Network};
use crate::aim::exact::{Node, TooDeep, Tree};
use crate::aim::local::{Start, descend, suggest};
use crate::aim::rules::Rules;
use gamsi_search::Meter;
use std::cell::RefCell;
use std::rc::Rc;

/// Branching begins when this many more series of cuts, each as good as the last, would not do.
const MOST_SERIES: i64 = 20;

pub struct Prover {
    pub standing: Rc<Standing>,
    pub rules: Rules,
    /// Each rise of its own bound, with the work that it had done by then.
    pub milestones: RefCell<Vec<(u32, u64)>>,
}

impl Prover {
    pub fn new(standing: Rc<Standing>, rules: Rules) -> Rc<Self> {
        Rc::new(Self { standing, rules, milestones: Vec::new().into() })
    }

    /// Tunes the prices, and then branches on them.
    pub async fn by_prices(self: Rc<Self>, meter: Rc<Meter>) {
        let standing = &*self.standing;
        let mut part = standing.part.clone();
        let mut tuning = Tuning::fresh(&part);
        let mut bound = 0;
        while !tuning.is_cold() {
            bound = tuning.improve(&mut part, &meter).await;
            standing.raise(round_up(bound));
            self.round(suggest(&part, &meter).await, &meter).await;
            if standing.is_proved() {
                return;
            }
        }
        standing.tuned.get_or_init(|| part.clone());
        if !self.rules.prices && Network::suits(&part, &standing.index) {
            return;
        }
        self.branch(Node { part, bound, cuts: None }, &meter).await;
    }

    /// Needs the tuned prices.
    pub async fn by_cuts(self: Rc<Self>, meter: Rc<Meter>) {
        let Standing { index, tuned, blind, .. } = &*self.standing;
        let part = tuned.get().expect("the prices are tuned first");
        if !self.rules.cuts || !Network::suits(part, index) {
            return;
        }
        let mut cuts = Cuts::new(part, index, None, &meter).await;
        for nth in 0.. {
            let before = cuts.margins.bound;
            cuts.tighten(part, nth, blind.get(), &meter).await;
            let bound = cuts.margins.bound;
            self.report(round_up(bound), &meter);
            self.round(cuts.network.suggest(part, index, &meter).await, &meter).await;
            let is_stuck = (bound - before) * MOST_SERIES <= headroom(bound, blind.get());
            if self.standing.is_proved() || nth > 0 && is_stuck {
                break;
            }
        }
        self.branch(
            Node { part: part.clone(), bound: cuts.margins.bound, cuts: Some(cuts) },
            &meter,
        )
        .await;
    }

    fn report(&self, bound: u32, meter: &Meter) {
        self.standing.raise(bound);
        if Some(bound) > self.bound() {
            self.milestones.borrow_mut().push((bound, meter.spent()));
        }
    }

    /// The bound that it has reached by itself.
    pub fn bound(&self) -> Option<u32> {
        self.milestones.borrow().last().map(|&(bound, _)| bound)
    }

    /// About the logarithm of the work that a proof will take, to judge by its recent pace.
    pub fn outlook(&self, spent: u64) -> Option<f32> {
        const DOUBLINGS: u32 = 3;
        let (bound, milestones) = (self.bound()?, self.milestones.borrow());
        let &(earlier, _) = milestones
            .iter()
            .rfind(|(_, work)| *work <= spent >> DOUBLINGS)
            .or(milestones.first())?;
        let rise_per_doubling = (bound - earlier + 1) as f32 / DOUBLINGS as f32;
        let doublings = (self.standing.blind.get() - bound) as f32 / rise_per_doubling;
        Some(libm::log2f(spent as f32) + doublings)
    }

    async fn round(&self, start: Start, meter: &Meter) {
        let Standing { part, index, .. } = &*self.standing;
        if self.rules.local_search {
            self.standing.learn_from(&descend(part, index, start, meter).await, meter).await;
        }
    }

    async fn branch(&self, root: Node, meter: &Meter) {
        let standing = &*self.standing;
        let mut bound = round_up(root.bound);
        let mut strides = Strides::new();
        loop {
            self.report(bound, meter);
            if standing.is_proved() {
                return;
            }
            let (cutoff, start) = (strides.cutoff(bound, standing.blind.get()), meter.spent());
            match Tree::new(self.rules, meter).solve(root.clone(), cutoff).await {
                Ok(Some(answer)) => {
                    standing.offer_answer(&answer, meter).await;
                    bound = answer.blind;
                }
                Ok(None) => bound = cutoff,
                Err(TooDeep) => return,
            }
            strides.adapt(meter.spent() - start);
        }
    }
}
