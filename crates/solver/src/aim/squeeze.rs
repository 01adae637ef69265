//! Closing in on a large part from both sides: annealing lowers the answer, search raises the
//! bound.

use super::bound::{Tuning, round_up};
use super::exact::{TooDeep, Tree};
use super::local::{Start, Trial, anneal, descend, suggest};
use super::model::{Answer, Index, Part};
use super::rules::Rules;
use gamsi_search::{Meter, Pausable};
use std::cell::Cell;
use std::rc::Rc;

/// The work in one turn. It is fixed, so that the outcome does not depend on the host's steps.
const TURN: u64 = 300_000;
/// How many times as much work the prover gets as the improver.
const PROVER_SHARE: i64 = 4;

/// What the two sides share.
struct Standing {
    part: Part,
    index: Index,
    blind: Cell<u32>,
    bound: Cell<u32>,
    /// The best answer, until it is taken.
    news: Cell<Option<Answer>>,
}

impl Standing {
    fn is_proved(&self) -> bool {
        self.bound.get() >= self.blind.get()
    }

    fn offer(&self, trial: &Trial) {
        if trial.blind < self.blind.get() {
            self.record(trial.answer());
        }
    }

    fn record(&self, answer: Answer) {
        self.blind.set(answer.blind);
        self.news.set(Some(answer));
    }

    fn raise(&self, bound: u32) {
        self.bound.update(|old| old.max(bound));
    }
}

pub struct Squeeze {
    standing: Rc<Standing>,
    prover: Pausable,
    improver: Pausable,
    /// The improver takes a turn when this is above zero.
    credit: i64,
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
        let first = descend(&part, &index, Start::plain(&part), meter).await.answer();
        // Most parts are proved by their first sweeps, so those go first.
        let credit = if rules.local_search { -20 * part.bytes() as i64 } else { i64::MIN };
        let standing = Rc::new(Standing {
            part,
            index,
            blind: first.blind.into(),
            bound: 0.into(),
            news: None.into(),
        });
        let prover = Pausable::new(|meter| prove(standing.clone(), rules, meter));
        let improver = Pausable::new(|meter| improve(standing.clone(), meter));
        (Self { standing, prover, improver, credit }, first)
    }

    pub fn advance(&mut self) -> Turn {
        let Standing { blind, bound, news, .. } = &*self.standing;
        let (old_blind, old_bound) = (blind.get(), bound.get());
        let improving = self.credit > 0 || self.prover.is_done();
        let work = if improving { &mut self.improver } else { &mut self.prover }.resume(TURN);
        self.credit += if improving { -PROVER_SHARE * work as i64 } else { work as i64 };
        Turn {
            answer: news.take(),
            fall: old_blind - blind.get(),
            rise: bound.get() - old_bound,
            work,
        }
    }

    pub fn is_proved(&self) -> bool {
        self.standing.is_proved()
    }
}

async fn improve(standing: Rc<Standing>, meter: Rc<Meter>) {
    let Standing { part, index, .. } = &*standing;
    let trial = Trial::new(part, index, Start::plain(part), &meter).await;
    anneal(trial, &meter, |trial| standing.offer(trial)).await;
}

async fn prove(standing: Rc<Standing>, rules: Rules, meter: Rc<Meter>) {
    if standing.is_proved() {
        return;
    }
    let mut part = standing.part.clone();
    let mut tuning = Tuning::fresh(&part);
    while !tuning.is_cold() && !standing.is_proved() {
        standing.raise(round_up(tuning.improve(&mut part, &meter).await));
        if rules.local_search {
            standing.offer(
                &descend(&standing.part, &standing.index, suggest(&part, &meter).await, &meter)
                    .await,
            );
        }
    }

    // One depth-first search would show no better bound until it ended. So ask for answers just
    // above the bound, in strides that about triple the work each time.
    let (mut stride, mut last_work) = (1, 0);
    while !standing.is_proved() {
        let (bound, blind) = (standing.bound.get(), standing.blind.get());
        let cutoff = if bound + 2 * stride >= blind { blind } else { bound + stride };
        let start = meter.spent();
        match Tree::new(rules, &meter).solve(part.clone(), cutoff).await {
            Ok(Some(answer)) => {
                standing.raise(answer.blind);
                standing.record(answer);
            }
            Ok(None) => standing.raise(cutoff),
            Err(TooDeep) => return,
        }
        let work = meter.spent() - start;
        if work < 2 * last_work {
            stride += stride.div_ceil(2);
        } else if work > 4 * last_work {
            stride = stride.div_ceil(2);
        }
        last_work = work;
    }
}
