//! Finds cuts as the shortest odd cycles among the ties.
//!
//! Two ties of one block nearly always agree, or nearly always differ. An arc joins them, as long
//! as the chance of the exception. If a cycle has an odd number of "differ" arcs, some exception
//! must occur, so a cycle shorter than 1 is a cut.

use super::blocks::Term;
use super::doubts::Doubts;
use crate::aim::order::sorted_by;
use gamsi_search::Meter;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The length of an exception that is certain.
const WHOLE: f32 = 1000.0;
/// Added to each arc, since cuts of few terms are quicker and last longer.
const HOP: u32 = 5;
/// An exception more likely than this makes no arc.
const LOOSEST: f32 = 0.4;
/// A longer cycle is too nearly satisfied to be worth a cut.
const LONGEST: u32 = 930;
/// A tie this near to one that is on no cut is not tried.
const NEAR: u32 = 200;
/// The search from one tie ends here.
const MOST_NODES: usize = 100;
const FAR: u32 = u32::MAX / 2;

#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    length: u32,
    exception: Term,
}

/// A cut through each tie that is on none so far, the most doubtful first.
pub async fn odd_cycles(doubts: &Doubts<'_>, meter: &Meter) -> Vec<Vec<Term>> {
    let mut arcs = vec![Vec::new(); doubts.by_tie.len()];
    for features in doubts.by_block() {
        for (nth, &(term, tie)) in features.iter().enumerate() {
            for &(other, other_tie) in &features[..nth] {
                let both = Term { features: term.features ^ other.features, ..term };
                let (exception, chance) = doubts.chances.rarer(both);
                if chance < LOOSEST {
                    let length = (chance * WHOLE) as u32 + HOP;
                    arcs[tie as usize].push(Arc { to: other_tie, length, exception });
                    arcs[other_tie as usize].push(Arc { to: tie, length, exception });
                }
            }
        }
        meter.spend(20 * features.len().pow(2) as u64).await;
    }
    let starts = (0..arcs.len()).filter(|&tie| arcs[tie].len() > 1).collect();
    let starts = sorted_by(starts, |&tie| (WHOLE * (1.0 - doubts.by_tie[tie])) as u32);

    let mut paths = Paths::new(&arcs);
    let mut used = vec![false; arcs.len()];
    let mut cuts = Vec::new();
    for start in starts {
        if used[start] {
            continue;
        }
        if let Some(meeting) = paths.meet(start) {
            let mut terms = Vec::new();
            for mut node in [meeting, meeting ^ 1] {
                while node != 2 * start {
                    let (before, arc) = paths.steps[node];
                    used[node / 2] = true;
                    node = before as usize;
                    terms.push(arcs[node / 2][arc as usize].exception);
                }
            }
            cuts.push(terms);
        } else {
            paths.reached.iter().for_each(|&node| used[node / 2] |= paths.lengths[node] < NEAR);
        }
        meter.spend(50 + 60 * paths.reached.len() as u64).await;
    }
    cuts
}

/// Dijkstra's search, in which a node is a tie and the parity of the path to it.
struct Paths<'a> {
    arcs: &'a [Vec<Arc>],
    lengths: Vec<u32>,
    /// By node: the node before it, and which of that one's arcs leads here.
    steps: Vec<(u32, u32)>,
    reached: Vec<usize>,
    queue: BinaryHeap<Reverse<u64>>,
}

impl<'a> Paths<'a> {
    fn new(arcs: &'a [Vec<Arc>]) -> Self {
        let (lengths, steps) = (vec![FAR; 2 * arcs.len()], vec![(0, 0); 2 * arcs.len()]);
        Self { arcs, lengths, steps, reached: Vec::new(), queue: BinaryHeap::new() }
    }

    /// The node at which an even and an odd path from a tie close the shortest cut, if any do.
    fn meet(&mut self, start: usize) -> Option<usize> {
        self.reached.drain(..).for_each(|node| self.lengths[node] = FAR);
        self.queue.clear();
        self.reach(2 * start, 0);
        let (mut shortest, mut meeting) = (LONGEST, None);
        while let Some(Reverse(entry)) = self.queue.pop() {
            let (length, node) = ((entry >> 32) as u32, entry as u32 as usize);
            if 2 * length >= shortest || self.reached.len() > MOST_NODES {
                break;
            }
            if length > self.lengths[node] {
                continue;
            }
            for (nth, arc) in self.arcs[node / 2].iter().enumerate() {
                let next = 2 * arc.to as usize + ((node % 2) ^ usize::from(arc.exception.even));
                if length + arc.length < self.lengths[next] {
                    self.reach(next, length + arc.length);
                    self.steps[next] = (node as u32, nth as u32);
                    let around = self.lengths[next] + self.lengths[next ^ 1];
                    if around < shortest {
                        (shortest, meeting) = (around, Some(next));
                    }
                }
            }
        }
        meeting
    }

    fn reach(&mut self, node: usize, length: u32) {
        if self.lengths[node] == FAR {
            self.reached.push(node);
        }
        self.lengths[node] = length;
        self.queue.push(Reverse(u64::from(length) << 32 | node as u64));
    }
}
