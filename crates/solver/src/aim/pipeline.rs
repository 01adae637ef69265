//! The whole solve of one grid: model, reduce, split, and then finish each part.

use super::exact::{Node, Tree};
use super::model;
use super::model::{Aims, Answer, Index, Part};
use super::reduce::{Reduction, split};
use super::rules::Rules;
use super::squeeze::Squeeze;
use crate::sight::{count_blind, watch};
use crate::solution::Solution;
use gamsi_grid::{Grid, Lock};
use gamsi_search::{Meter, at_once};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The work, for each cell, between recounts of a better answer. It keeps them to a tenth of the
/// time.
const RECOUNT_INTERVAL: u64 = 50;

/// A grid, and what is known of it so far. It can be read whenever the work is paused.
pub struct Pipeline {
    pub grid: Grid,
    locks: Vec<Lock>,
    /// The best that has been recounted. Its own bound is not kept up to date.
    best: RefCell<Option<Solution>>,
    pub bound: Cell<u32>,
}

impl Pipeline {
    pub fn new(grid: Grid, locks: &[Lock]) -> Self {
        Self { grid, locks: locks.to_vec(), best: None.into(), bound: 0.into() }
    }

    /// Ends when each part is proved, or past proving.
    pub async fn run(self: Rc<Self>, rules: Rules, meter: Rc<Meter>) {
        let mut aims = Aims::new(&self.grid, &self.locks, &meter).await;
        let parts = self.simplify(&mut aims, rules, &meter).await;

        let mut blind = self.bound.get();
        let mut squeezes = Vec::new();
        for part in parts {
            let answer = if rules.is_small(&part) {
                self.solve_small(part, rules, &meter).await
            } else {
                let (squeeze, first) = Squeeze::new(part, rules, &meter).await;
                squeezes.push(squeeze);
                first
            };
            aims.apply(&answer);
            blind += answer.blind;
        }

        let (mut has_news, mut due) = (true, 0);
        loop {
            if has_news && (squeezes.is_empty() || meter.spent() >= due) {
                let recounted = self.publish(&aims, &meter).await;
                assert!(recounted == blind, "the model and the recount disagree");
                has_news = false;
                due = meter.spent() + RECOUNT_INTERVAL * self.grid.cells().len() as u64;
            }
            if squeezes.is_empty() {
                return;
            }
            // Tables can fill 100 MB in a moment, so one part finishes its own before others go on.
            // Those wait with all their workers, which keeps their answers what they would be alone.
            let first_with_tables = squeezes.iter().position(Squeeze::holds_tables);
            let round = first_with_tables.map_or(0..squeezes.len(), |at| at..at + 1);
            for squeeze in &mut squeezes[round.clone()] {
                let turn = squeeze.advance();
                if let Some(answer) = turn.answer {
                    aims.apply(&answer);
                    has_news = true;
                }
                blind -= turn.fall;
                self.bound.update(|bound| bound + turn.rise);
                meter.spend(turn.work).await;
            }
            squeezes.extract_if(round, |squeeze| squeeze.is_over()).for_each(drop);
        }
    }

    /// What the best answer leaves blind, once there is one.
    pub fn blind(&self) -> Option<u32> {
        self.best.borrow().as_ref().map(|best| best.blind)
    }

    /// The best answer. For a host that cannot wait for the first, facings that took no search.
    pub fn solution(&self) -> Solution {
        if self.blind().is_none() {
            at_once(async |meter| {
                self.publish(&Aims::new(&self.grid, &self.locks, meter).await, meter).await
            });
        }
        let best = self.best.borrow().clone().expect("an answer is published");
        Solution { lower_bound: self.bound.get(), ..best }
    }

    /// Makes every choice that cannot be wrong, sets the bound to their cost, and returns the rest.
    async fn simplify(&self, aims: &mut Aims, rules: Rules, meter: &Meter) -> Vec<Part> {
        let (whole, unseen) =
            model::build(&self.grid, &aims.layout, &mut aims.cameras, meter).await;
        self.bound.set(unseen);
        let index = Index::new(&whole, meter).await;
        let reduction = Reduction::run(&whole, &index, rules, &[], meter).await;
        aims.apply(&reduction.settled);
        self.bound.set(unseen + reduction.settled.blind);
        split(&reduction, meter).await
    }

    async fn solve_small(&self, part: Part, rules: Rules, meter: &Meter) -> Answer {
        let outcome =
            Tree::new(rules, meter).solve(Node { part, bound: 0, cuts: None }, u32::MAX).await;
        let answer = outcome.ok().flatten().expect("a small part has a shallow search");
        self.bound.update(|bound| bound + answer.blind);
        answer
    }

    /// Counts what some aims leave blind on the original grid, and keeps them unless they are
    /// worse.
    async fn publish(&self, aims: &Aims, meter: &Meter) -> u32 {
        let facings = aims.facings(meter).await;
        let cells = aims.layout.sites.iter().map(|site| site.cell as usize);
        let coverage = watch(&self.grid, cells.zip(facings.iter().copied()), meter).await;
        let blind = count_blind(&self.grid, &coverage);
        let mut best = self.best.borrow_mut();
        if best.as_ref().is_none_or(|best| blind <= best.blind) {
            *best = Some(Solution { blind, lower_bound: 0, facings, coverage });
        }
        blind
    }
}
