//! Drops the drafts whose bound reaches the cutoff.
//!
//! Any prices bound any draft, and those tuned for one draft suit others with like debts. Tuning
//! takes hundreds of times as long as trying, so a few drafts of each stage are tuned for, and all
//! try their prices. Each draft hands down the prices that suited it best.

use super::batch::{Batch, Draft};
use super::prices::{Link, Prices};
use super::stage::Stage;
use crate::aim::bound::{Tuning, headroom};
use crate::aim::model::{Camera, Part, Slot, SlotId};
use crate::layout::{COL, ROW};
use fastrand::Rng;
use gamsi_search::Meter;

/// What tuning costs, and what dropping a draft saves in later stages. Trying prices on it costs 1.
const TUNING: usize = 200;
const DROPPING: usize = 60;
/// What the first tuning of a stage may be expected to save, for each draft.
const FIRST_CREDIT: usize = 8;

pub struct Pricing {
    /// The prices that some draft has.
    pool: Vec<Prices>,
    links: Vec<Link>,
    /// The crossings of two open runs.
    open: Vec<usize>,
    rng: Rng,
}

impl Pricing {
    pub fn new(part: &Part) -> Self {
        let (pool, open) = (vec![Prices::new(part)], (0..part.crossings.len()).collect());
        Self { pool, links: Vec::new(), open, rng: Rng::with_seed(0) }
    }

    /// Moves on to a stage, and bounds each draft at its parent's prices.
    pub async fn inherit(
        &mut self,
        stage: &Stage<'_>,
        batch: &mut Batch,
        cutoff: u32,
        meter: &Meter,
    ) {
        let Stage { part, index, .. } = *stage;
        let is_closed = |gap: &u32| stage.closed[index.run_of[*gap as usize] as usize];
        let is_over = |at: &mut usize| part.crossings[*at].gaps.iter().any(is_closed);
        let crossings: Vec<_> = self.open.extract_if(.., is_over).collect();
        let cameras: Vec<_> =
            (0..part.cameras.len()).filter(|&at| stage.camera_debts[at] > 0).collect();
        self.links = Link::all(stage);
        meter
            .spend(3 * self.open.len() as u64 + (self.pool.len() * 4 * crossings.len()) as u64)
            .await;

        let mut old: Vec<_> = self.pool.drain(..).map(Some).collect();
        let mut renumbered = vec![0; old.len()];
        let work_each = 2 * self.links.len() as u64;
        let mut bound = |_, draft: &mut Draft, debts: &[u8]| {
            if let Some(mut prices) = old[draft.prices as usize].take() {
                crossings.iter().for_each(|&at| prices.set_crossing(part, at, 0));
                cameras.iter().for_each(|&at| prices.set_camera(at, 0));
                renumbered[draft.prices as usize] = self.pool.len() as u32;
                self.pool.push(prices);
            }
            draft.prices = renumbered[draft.prices as usize];
            draft.bound = self.pool[draft.prices as usize].bound(&self.links, draft.blind, debts);
            headroom(draft.bound, cutoff) >= 0
        };
        batch.retain(work_each, meter, &mut bound).await;
    }

    /// Tunes prices for one draft after another, and tries them on all, for as long as that pays.
    pub async fn retune(
        &mut self,
        stage: &Stage<'_>,
        batch: &mut Batch,
        cutoff: u32,
        meter: &Meter,
    ) {
        let mut rest = None;
        let mut credit = FIRST_CREDIT * batch.drafts.len();
        while !batch.drafts.is_empty() && credit > TUNING + batch.drafts.len() {
            let before = batch.drafts.len();
            let chosen = self.rng.u32(..before as u32) as usize;
            let mut prices = self.pool[batch.drafts[chosen].prices as usize].clone();
            let rest = rest.get_or_insert_with(|| self.rest(stage));
            self.tune(&mut prices, rest, stage, batch.debts_of(chosen), meter).await;
            let number = self.pool.len() as u32;
            let mut try_on = |_, draft: &mut Draft, debts: &[u8]| {
                let bound = prices.bound(&self.links, draft.blind, debts);
                if bound > draft.bound {
                    (draft.bound, draft.prices) = (bound, number);
                }
                headroom(bound, cutoff) >= 0
            };
            batch.retain(2 * self.links.len() as u64, meter, &mut try_on).await;
            self.pool.push(prices);
            credit = credit / 2 + DROPPING * (before - batch.drafts.len());
        }
    }

    /// The open runs as a part, in which a camera's id is its number in the whole.
    fn rest(&self, stage: &Stage) -> Part {
        let part = stage.part;
        let open_side = |(at, camera): (usize, &Camera)| {
            let is_open = [ROW, COL].map(|axis| stage.is_open(SlotId::new(at, axis)));
            let slots = [ROW, COL]
                .map(|axis| if is_open[axis] { camera.slots[axis] } else { Slot::ABSENT });
            let before = self.open.partition_point(|&it| it < camera.crossings_before as usize);
            let camera = Camera { id: at as u32, slots, crossings_before: before as u32, price: 0 };
            is_open.contains(&true).then_some(camera)
        };
        Part {
            cameras: part.cameras.iter().enumerate().filter_map(open_side).collect(),
            crossings: self.open.iter().map(|&at| part.crossings[at]).collect(),
            weights: part.weights.clone(),
            first_gaps: part.first_gaps.clone(),
        }
    }

    /// Adapts prices to a draft's debts.
    async fn tune(
        &self,
        prices: &mut Prices,
        rest: &mut Part,
        stage: &Stage<'_>,
        debts: &[u8],
        meter: &Meter,
    ) {
        for (gap, weight) in rest.weights.iter_mut().enumerate() {
            *weight = stage.weight(gap, debts);
        }
        for (crossing, &at) in rest.crossings.iter_mut().zip(&self.open) {
            crossing.price = prices.crossings[at];
        }
        for camera in &mut rest.cameras {
            let at = camera.id as usize;
            camera.price = prices.of_camera(at, debts[stage.camera_debts[at] as usize]);
        }
        Tuning::brief(rest).improve(rest, meter).await;
        for (crossing, &at) in rest.crossings.iter().zip(&self.open) {
            prices.set_crossing(stage.part, at, crossing.price);
        }
        for camera in rest.cameras.iter().filter(|camera| camera.held_axis().is_none()) {
            prices.set_camera(camera.id as usize, camera.price);
        }
    }
}
