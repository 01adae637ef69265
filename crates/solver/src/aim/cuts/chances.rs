//! The fractional answer that a network stands for.

use super::blocks::{Blocks, Term};
use crate::aim::bound::Min;
use gamsi_search::Meter;

/// How likely each block is to pick each state, at some temperature.
pub struct Chances<'a> {
    blocks: &'a Blocks,
    by_state: Vec<f32>,
}

impl<'a> Chances<'a> {
    pub async fn new(blocks: &'a Blocks, min: Min, meter: &Meter) -> Self {
        let mut by_state = vec![0.0; blocks.costs.len()];
        let weigh = |block| {
            let (states, least) = (blocks.states(block), blocks.cheapest(block));
            let chances = &mut by_state[states.clone()];
            for (chance, cost) in chances.iter_mut().zip(&blocks.costs[states]) {
                *chance = min.weight(cost - least);
            }
            let scale = 1.0 / chances.iter().sum::<f32>();
            chances.iter_mut().for_each(|chance| *chance *= scale);
        };
        meter.pace(0..blocks.count(), 20, weigh).await;
        Self { blocks, by_state }
    }

    /// That a term holds.
    fn of(&self, term: Term) -> f32 {
        let states = self.blocks.states(term.block as usize);
        let chances = self.by_state[states.clone()].iter().zip(&self.blocks.features[states]);
        chances.map(|(chance, &features)| chance * f32::from(term.holds(features))).sum()
    }

    /// A term or its opposite, whichever is the less likely, with its chance.
    pub fn rarer(&self, term: Term) -> (Term, f32) {
        let chance = self.of(term);
        if chance <= 0.5 { (term, chance) } else { (term.opposite(), (1.0 - chance).max(0.0)) }
    }
}
