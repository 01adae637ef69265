//! What is known of a part so far, which all who work on it share.

use crate::aim::local::{Start, Trial, blend};
use crate::aim::model::{Answer, Index, Part};
use gamsi_search::Meter;
use std::cell::{Cell, OnceCell, RefCell};

/// In a part of fewer cameras, two answers seldom differ in more than one place.
const FEWEST_TO_BLEND: usize = 200;

pub struct Standing {
    pub part: Part,
    pub index: Index,
    /// The same part, once its prices have been tuned.
    pub tuned: OnceCell<Part>,
    pub best: RefCell<Start>,
    /// What `best` leaves blind.
    pub blind: Cell<u32>,
    pub bound: Cell<u32>,
    /// The best answer in the grid's terms, until it is taken.
    pub news: Cell<Option<Answer>>,
}

impl Standing {
    pub fn new(part: Part, index: Index) -> Self {
        Self {
            best: Start::plain(&part).into(),
            part,
            index,
            tuned: OnceCell::new(),
            blind: u32::MAX.into(),
            bound: 0.into(),
            news: None.into(),
        }
    }

    /// Whether runs cross few others, as among rooms. Cuts and tables then do better than prices.
    pub fn is_sparse(&self) -> bool {
        self.part.crossings.len() < 5 * self.part.run_count()
    }

    pub fn is_proved(&self) -> bool {
        assert!(self.bound.get() <= self.blind.get(), "the bound passes the answer");
        self.bound.get() == self.blind.get()
    }

    pub fn offer(&self, trial: &Trial) {
        if trial.blind < self.blind.get() {
            self.blind.set(trial.blind);
            self.best.replace(trial.start());
            self.news.set(Some(trial.answer()));
        }
    }

    /// Offers whatever is good in an answer, even if it is worse as a whole.
    pub async fn learn_from(&self, trial: &Trial<'_>, meter: &Meter) {
        if self.part.cameras.len() < FEWEST_TO_BLEND {
            return self.offer(trial);
        }
        let blended = blend(&self.recall(meter).await, trial, meter).await;
        self.offer_start(blended, meter).await;
    }

    /// The best answer.
    pub async fn recall(&self, meter: &Meter) -> Trial<'_> {
        let start = self.best.borrow().clone();
        Trial::new(&self.part, &self.index, start, meter).await
    }

    /// Offers an answer of the tree's.
    pub async fn offer_answer(&self, answer: &Answer, meter: &Meter) {
        let start = Start::plain(&self.part).with(&self.part, &answer.choices, meter).await;
        self.offer_start(start, meter).await;
    }

    pub async fn offer_start(&self, start: Start, meter: &Meter) {
        self.offer(&Trial::new(&self.part, &self.index, start, meter).await);
    }

    pub fn raise(&self, bound: u32) {
        self.bound.update(|old| old.max(bound));
    }
}
