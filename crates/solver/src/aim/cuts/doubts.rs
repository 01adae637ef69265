//! The ties that the fractional answer leaves in doubt, which are all that a cut can pass through.

use super::blocks::Term;
use super::chances::Chances;
use super::network::Network;
use crate::aim::bound::Min;
use crate::aim::order::sorted_by;
use gamsi_search::Meter;

/// A tie is in doubt when each of its values is at least this likely.
const LEAST_DOUBT: f32 = 0.03;

pub struct Doubts<'a> {
    pub network: &'a Network,
    pub chances: Chances<'a>,
    /// By tie, the chance of its less likely value.
    pub by_tie: Vec<f32>,
    /// Each feature in doubt, with its tie, in order of block.
    features: Vec<(Term, u32)>,
}

impl<'a> Doubts<'a> {
    pub async fn new(network: &'a Network, min: Min, meter: &Meter) -> Self {
        let chances = Chances::new(&network.blocks, min, meter).await;
        let mut by_tie = vec![0.0; network.ties.len()];
        let mut features = Vec::new();
        let weigh = |(tie, doubt): (usize, &mut f32)| {
            let term = network.ties[tie].term;
            if !network.ends_of(tie).is_empty() {
                *doubt = chances.rarer(term).1;
                features.extend((*doubt >= LEAST_DOUBT).then_some((term, tie as u32)));
            }
        };
        meter.pace(by_tie.iter_mut().enumerate(), 30, weigh).await;
        let mut features = sorted_by(features, |(term, _)| term.block);
        let add_edge = |edge: usize| {
            let ties = network.edges[edge].ties;
            if ties.iter().all(|&tie| by_tie[tie as usize] >= LEAST_DOUBT) {
                let block = network.blocks.run_count + edge;
                features.extend([(Term::odd(block, 1), ties[0]), (Term::odd(block, 2), ties[1])]);
            }
        };
        meter.pace(0..network.edges.len(), 5, add_edge).await;
        Self { network, chances, by_tie, features }
    }

    /// For each block that has any, its features in doubt with their ties.
    pub fn by_block(&self) -> Vec<&[(Term, u32)]> {
        self.features.chunk_by(|a, b| a.0.block == b.0.block).collect()
    }
}
