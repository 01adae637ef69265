//! A part as blocks, the ties that make them agree, and cuts.
//!
//! A *tie* is one fact, "this gap is dark" or "this run uses this camera", which is a feature of a
//! run and of the edges that meet it there. In a true answer they agree. So cost can be moved along
//! a tie from one block to another, and a cut's price can be taken off each of its terms, and still
//!
//! ```text
//! blind ≥ Σ blocks' cheapest states + Σ cuts' prices
//! ```
//!
//! Every move is in integers, so nothing in their choosing can cause a false proof.

use super::blocks::{Blocks, CELL, Term};
use crate::aim::model::{ONE, Part, SlotId};
use gamsi_search::Meter;
use std::iter;
use std::ops::Range;

/// How much finer the costs are than the prices of a part.
pub const FINER: i64 = CELL / ONE as i64;

#[derive(Clone)]
pub struct Tie {
    /// The fact, in its run's block.
    pub term: Term,
    /// Where its ends are in [`Network::ends`].
    pub ends: Range<u32>,
    /// How many more sweeps pass it by.
    pub idle: u8,
}

#[derive(Clone, Copy)]
pub struct Edge {
    /// Names it in every part that has it, and rises from edge to edge.
    pub key: u32,
    pub ties: [u32; 2],
    /// Where its ends are in [`Network::ends`].
    pub ends: [u32; 2],
}

/// One end of an edge.
#[derive(Clone, Copy, Default)]
pub struct End {
    pub edge: u32,
    pub axis: u8,
    /// The cost that has been moved from the edge to the run.
    pub price: i64,
    /// The price before the last sweep and its momentum.
    pub old_price: i64,
    /// Room for the sweep to keep the edge's lean.
    pub lean: i64,
}

/// Terms of which one at least holds in every answer.
///
/// That is so because they name each tie an even number of times, and an odd number of them are
/// `even`: the number that hold is odd.
#[derive(Clone)]
pub struct Cut {
    pub terms: Vec<Term>,
    /// At least 0.
    pub price: i64,
    pub old_price: i64,
}

#[derive(Clone, Default)]
pub struct Network {
    pub blocks: Blocks,
    /// One for each gap, and then one for each slot.
    pub ties: Vec<Tie>,
    pub edges: Vec<Edge>,
    pub ends: Vec<End>,
    pub cuts: Vec<Cut>,
}

impl Network {
    /// Adds a cut, unless one of its terms always holds.
    pub fn add_cut(&mut self, mut terms: Vec<Term>, price: i64) {
        Term::merge(&mut terms);
        assert!(terms.iter().filter(|term| term.even).count() % 2 == 1, "a cut is odd");
        if terms.iter().all(|term| term.features != 0) {
            terms.iter().for_each(|&term| self.blocks.charge(term, -price));
            self.cuts.push(Cut { terms, price, old_price: price });
        }
    }

    /// Raises the price of each of a tie's ends by its `step`.
    #[inline]
    pub fn move_along(&mut self, tie: usize, mut step: impl FnMut(&mut End) -> i64) {
        let Tie { term, ends, .. } = &self.ties[tie];
        let mut total = 0;
        for end in &mut self.ends[ends.start as usize..ends.end as usize] {
            let step = step(end);
            end.price += step;
            self.blocks.charge_edge(end.edge as usize, 1 << end.axis, false, -step);
            total += step;
        }
        if total != 0 {
            self.blocks.charge(*term, total);
        }
    }

    /// Raises a cut's price by `step`, but not to below zero.
    pub fn reprice(&mut self, cut: usize, step: i64) {
        let Cut { terms, price, .. } = &mut self.cuts[cut];
        let step = step.max(-*price);
        if step != 0 {
            *price += step;
            terms.iter().for_each(|&term| self.blocks.charge(term, -step));
        }
    }

    /// A tie's fact, in the block of one of its edges.
    #[inline]
    pub fn term_at(&self, end: End) -> Term {
        Term::odd(self.blocks.run_count + end.edge as usize, 1 << end.axis)
    }

    pub fn ends_of(&self, tie: usize) -> &[End] {
        let Range { start, end } = self.ties[tie].ends;
        &self.ends[start as usize..end as usize]
    }

    /// The tie at the other end of an edge.
    pub fn across(&self, end: End) -> usize {
        self.edges[end.edge as usize].ties[1 - end.axis as usize] as usize
    }

    /// A tie's fact in each of its blocks.
    pub fn terms_of(&self, tie: usize) -> impl Iterator<Item = Term> {
        iter::once(self.ties[tie].term)
            .chain(self.ends_of(tie).iter().map(|&end| self.term_at(end)))
    }

    /// The bound, in the fixed point of a part's prices.
    pub async fn bound(&self, meter: &Meter) -> i64 {
        let mut total: i64 = self.cuts.iter().map(|cut| cut.price).sum();
        meter.pace(0..self.blocks.count(), 6, |block| total += self.blocks.cheapest(block)).await;
        total.div_euclid(FINER)
    }

    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        32 * self.blocks.costs.len() + 200 * self.cuts.len()
    }
}

/// The tie that says whether a slot's run uses its camera.
pub fn tie_of(part: &Part, slot: SlotId) -> usize {
    part.gap_count() + slot.index()
}
