//! The rounds in which a network is balanced and given new cuts.
//!
//! Cuts are sought while it is warm, where the chances show a fractional answer. A sharp bound
//! needs it cold, where it hardly moves. So the bound comes from a copy that is cooled.

use super::blocks::{Term, WARM, smooth_at};
use super::cycles::odd_cycles;
use super::doubts::Doubts;
use super::elimination::odd_sums;
use super::network::Network;
use crate::aim::bound::{Margins, headroom};
use crate::aim::model::{Index, Part};
use crate::aim::order::sorted_by;
use fastrand::Rng;
use gamsi_search::Meter;

/// The rounds in one series on a whole part.
const ROUNDS: u32 = 3;
/// The sweeps before each search for cuts, and after the last.
const SWEEPS: u32 = 5;
/// The share of the temperature that each sweep of a cooling keeps.
const COOLING: f32 = 0.86;

/// A part's network, and what it has shown.
#[derive(Clone)]
pub struct Cuts {
    pub network: Network,
    /// Those with the highest bound so far. Until the first tightening, only the bound.
    pub margins: Margins,
}

impl Cuts {
    pub async fn new(part: &Part, index: &Index, parent: Option<&Self>, meter: &Meter) -> Self {
        let network = Network::new(part, index, parent.map(|it| &it.network), meter).await;
        let margins = Margins { bound: network.bound(meter).await, ..Margins::default() };
        Self { network, margins }
    }

    /// For a whole part: the `nth` series of rounds, each cooler than the last.
    pub async fn tighten(&mut self, part: &Part, nth: u32, cutoff: u32, meter: &Meter) {
        // From a little warmer than a branch to half as warm.
        let temperature = |round| WARM / 2.0 + 0.1 / (round + 5) as f32;
        let rounds = ROUNDS * nth..ROUNDS * (nth + 1);
        for round in rounds.clone() {
            // Sums are slow to find and to keep, and often the cycles are enough.
            let rng = (nth > 0).then(|| Rng::with_seed(round.into()));
            self.add_cuts(temperature(round), rng, meter).await;
        }
        self.assess(part, temperature(rounds.end), cutoff, meter).await;
    }

    /// For a branch: adapts what it has inherited.
    pub async fn retighten(&mut self, part: &Part, cutoff: u32, meter: &Meter) {
        self.add_cuts(WARM, None, meter).await;
        self.assess(part, WARM, cutoff, meter).await;
    }

    /// Drops the cuts that have no price, and adds those that the fractional answer violates: odd
    /// cycles, and given `rng` odd sums too.
    async fn add_cuts(&mut self, temperature: f32, rng: Option<Rng>, meter: &Meter) {
        self.settle(temperature, meter).await;
        let network = &mut self.network;
        let doubts = Doubts::new(network, smooth_at(temperature), meter).await;
        let mut found = odd_cycles(&doubts, meter).await;
        if let Some(rng) = rng {
            found.extend(odd_sums(&doubts, rng, meter).await);
        }
        network.cuts.retain(|cut| cut.price > 0);
        meter.pace(found.into_iter(), 500, |terms| network.add_cut(terms, 0)).await;
        // Of two cuts that are the same, the older comes first, and the newer has no price yet.
        network.cuts = sorted_by(std::mem::take(&mut network.cuts), |cut| digest(&cut.terms));
        network.cuts.dedup_by(|newer, older| newer.price == 0 && newer.terms == older.terms);
    }

    async fn settle(&mut self, temperature: f32, meter: &Meter) {
        for _ in 0..SWEEPS {
            self.network.sweep(smooth_at(temperature), meter).await;
        }
    }

    /// Cools a copy until smoothing hides little in all, or the bound reaches `cutoff`.
    async fn assess(&mut self, part: &Part, mut temperature: f32, cutoff: u32, meter: &Meter) {
        self.settle(temperature, meter).await;
        let mut cold = self.network.clone();
        let blocks = cold.blocks.count() as f32;
        while temperature * blocks > 3.0 && headroom(cold.bound(meter).await, cutoff) >= 0 {
            for _ in 0..3 {
                temperature *= COOLING;
                cold.sweep(smooth_at(temperature), meter).await;
            }
        }
        let margins = cold.margins(part, meter).await;
        if self.margins.gaps.is_empty() || margins.bound > self.margins.bound {
            self.margins = margins;
        }
    }
}

/// Brings equal cuts together, and keeps those of one neighbourhood near each other.
fn digest(terms: &[Term]) -> u32 {
    let rest = terms.iter().fold(0, |sum, term| sum ^ term.block ^ term.features as u32);
    terms[0].block << 10 | rest & 1023
}
