//! The whole solve of one grid: model, reduce, split, and then finish each part.

use crate::aim::{self, Aim, Answer};
use crate::attack::Attack;
use crate::index::Index;
use crate::layout::Layout;
use crate::meter::{Meter, at_once};
use crate::model;
use crate::part::Part;
use crate::reduce::Reduction;
use crate::rules::Rules;
use crate::search::Search;
use crate::sight::{count_blind, watch};
use crate::solver::Solution;
use crate::split::split;
use gamsi_grid::{Grid, Lock};
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

/// A grid, and what is known of it so far. It can be read whenever the work is paused.
pub struct Job {
    pub grid: Grid,
    locks: Vec<Lock>,
    cameras: OnceCell<Cameras>,
    /// What the aims leave blind, once every part has an answer.
    pub blind: Cell<Option<u32>>,
    pub bound: Cell<u32>,
}

struct Cameras {
    layout: Layout,
    aims: RefCell<Vec<Aim>>,
}

impl Cameras {
    async fn find(grid: &Grid, locks: &[Lock], meter: &Meter) -> Self {
        let layout = Layout::new(grid, meter).await;
        Self {
            aims: aim::first_aims(grid, &layout, locks, meter).await.into(),
            layout,
        }
    }

    /// Returns what the answer leaves blind.
    fn apply(&self, answer: &Answer) -> u32 {
        aim::apply(&mut self.aims.borrow_mut(), &answer.choices);
        answer.blind
    }
}

impl Job {
    pub fn new(grid: Grid, locks: &[Lock]) -> Self {
        Self {
            grid,
            locks: locks.to_vec(),
            cameras: OnceCell::new(),
            blind: None.into(),
            bound: 0.into(),
        }
    }

    /// Ends when the optimum is proved.
    pub async fn run(self: Rc<Self>, rules: Rules, meter: Rc<Meter>) {
        let found = Cameras::find(&self.grid, &self.locks, &meter).await;
        let cameras = self.cameras.get_or_init(|| found);
        let parts = self.simplify(cameras, rules, &meter).await;

        let mut blind = self.bound.get();
        let mut attacks = Vec::new();
        for part in parts {
            if rules.is_small(&part) {
                let outcome = Search::new(rules, &meter).solve(part, u32::MAX).await;
                let least = cameras.apply(
                    &outcome
                        .ok()
                        .flatten()
                        .expect("a small part has a shallow search"),
                );
                blind += least;
                self.bound.update(|bound| bound + least);
            } else {
                let attack = Attack::new(part, rules, &meter).await;
                blind += cameras.apply(
                    &attack
                        .standing
                        .news
                        .take()
                        .expect("an attack starts with an answer"),
                );
                attacks.push(attack);
            }
        }
        self.blind.set(Some(blind));

        while !attacks.is_empty() {
            for attack in &mut attacks {
                let before = (attack.standing.blind.get(), attack.standing.bound.get());
                let work = attack.advance();
                if let Some(answer) = attack.standing.news.take() {
                    blind -= before.0 - cameras.apply(&answer);
                }
                self.blind.set(Some(blind));
                self.bound
                    .update(|bound| bound + attack.standing.bound.get() - before.1);
                meter.spend(work).await;
            }
            attacks.retain(|attack| !attack.standing.is_proved());
        }
    }

    /// Makes every choice that cannot be wrong, sets the bound to their cost, and returns the rest.
    async fn simplify(&self, cameras: &Cameras, rules: Rules, meter: &Meter) -> Vec<Part> {
        // A copy, since the aims may be read during a pause.
        let mut aims = cameras.aims.borrow().clone();
        let (whole, unseen) = model::build(&self.grid, &cameras.layout, &mut aims, meter).await;
        cameras.aims.replace(aims);
        self.bound.set(unseen);
        let index = Index::new(&whole, meter).await;
        let reduction = Reduction::run(&whole, &index, rules, &[], meter).await;
        self.bound.set(unseen + cameras.apply(&reduction.settled));
        split(&reduction, meter).await
    }

    /// The facings as they stand, counted on the original grid.
    pub fn recount(&self) -> Solution {
        let find = || at_once(async |meter| Cameras::find(&self.grid, &self.locks, meter).await);
        let Cameras { layout, aims } = self.cameras.get_or_init(find);
        let facings = aim::facings(layout, &aims.borrow());
        let cells = layout.sites.iter().map(|site| site.cell as usize);
        let coverage = watch(&self.grid, cells.zip(facings.iter().copied()));
        let blind = count_blind(&self.grid, &coverage);
        assert!(
            self.blind.get().is_none_or(|expected| expected == blind),
            "the model and the recount disagree"
        );
        Solution {
            blind,
            lower_bound: self.bound.get(),
            facings,
            coverage,
        }
    }
}
