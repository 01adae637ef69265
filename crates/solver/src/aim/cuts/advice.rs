//! What a network tells the search: the margin and the stake of each choice, and a likely answer.

use super::blocks::{CELL, Term, WARM, smooth_at};
use super::doubts::Doubts;
use super::network::{Cut, End, FINER, Network, tie_of};
use crate::aim::bound::{Margins, Min, Stakes};
use crate::aim::local::Start;
use crate::aim::model::{Index, Part, SlotId};
use crate::layout::{COL, ROW};
use gamsi_search::Meter;
use std::collections::VecDeque;

/// Dearer than any plan, and far cheaper than what cannot be.
const RULED_OUT: i64 = 1 << 36;
/// What a cell of a cut's price counts for, beside a neighbour's doubt.
const CUT_STAKE: f32 = 2.0;
/// What a camera counts for beside a gap, since serving it settles two ties.
const CAMERA_STAKE: f32 = 2.0;

impl Network {
    /// The bound, and how much it rises under each single choice.
    pub async fn margins(&self, part: &Part, meter: &Meter) -> Margins {
        // How much a block's cheapest state rises if a fact is false, and if it is true.
        let rise = |term| {
            let lean = self.blocks.lean(term, Min::EXACT);
            [(-lean).max(0), lean.max(0)]
        };
        let add = |[a, b]: [i64; 2], [c, d]: [i64; 2]| [a + c, b + d];
        let mut near = Vec::with_capacity(self.ties.len());
        let weigh_near = |tie| near.push(self.terms_of(tie).map(rise).fold([0, 0], add));
        meter.pace(0..self.ties.len(), 60, weigh_near).await;
        // The ties across a tie's edges are in different runs, so what they lose adds up.
        let through = |&end: &End| {
            let block = self.term_at(end).block as usize;
            let (costs, least) =
                (&self.blocks.costs[self.blocks.states(block)], self.blocks.cheapest(block));
            let (far, counted) =
                (near[self.across(end)], rise(self.term_at(End { axis: 1 - end.axis, ..end })));
            [0, 1].map(|here| {
                let cost = |there: usize| {
                    costs[here << end.axis | there << (1 - end.axis)] + far[there] - counted[there]
                };
                cost(0).min(cost(1)) - least
            })
        };
        let mut rises = Vec::with_capacity(self.ties.len());
        let weigh = |tie: usize| {
            let [no, yes] =
                self.ends_of(tie).iter().map(through).fold(rise(self.ties[tie].term), add);
            rises.push([yes, no].map(|rise| (rise / FINER).min(i32::MAX.into()) as i32));
        };
        meter.pace(0..self.ties.len(), 80, weigh).await;
        // A camera may as well serve one run if the other cannot afford to use it.
        let camera = |at: usize| {
            let [row, col] = [ROW, COL].map(|axis| tie_of(part, SlotId::new(at, axis)));
            match part.cameras[at].held_axis() {
                Some(_) => [0; 2],
                None => [rises[row][0].max(rises[col][1]), rises[col][0].max(rises[row][1])],
            }
        };
        let cameras = (0..part.cameras.len()).map(camera).collect();
        rises.truncate(part.gap_count());
        Margins { bound: self.bound(meter).await, cameras, gaps: rises }
    }

    /// A tie counts the prices of the cuts through it and the doubts across its edges. Long runs
    /// count for more, since settling them lets a floor fall into rooms.
    pub async fn stakes(&self, part: &Part, meter: &Meter) -> Stakes {
        let doubts = Doubts::new(self, smooth_at(WARM), meter).await.by_tie;
        let mut stakes = vec![0.0; self.ties.len()];
        let add_cut = |cut: &Cut| {
            for &term in &cut.terms {
                let Some(edge) = self.blocks.edge_of(term) else { continue };
                for axis in term.axes() {
                    stakes[self.edges[edge].ties[axis] as usize] +=
                        CUT_STAKE * cut.price as f32 / CELL as f32;
                }
            }
        };
        meter.pace(self.cuts.iter(), 30, add_cut).await;
        let weigh = |(tie, stake): (usize, &mut f32)| {
            let across: f32 = self.ends_of(tie).iter().map(|&end| doubts[self.across(end)]).sum();
            let plans = self.blocks.states(self.ties[tie].term.block as usize).len();
            *stake = doubts[tie] * (*stake + across) * plans as f32;
        };
        meter.pace(stakes.iter_mut().enumerate(), 10, weigh).await;
        let slots = stakes.split_off(part.gap_count());
        let cameras =
            slots.chunks(2).map(|slots| CAMERA_STAKE * slots[ROW].max(slots[COL])).collect();
        Stakes { gaps: stakes, cameras }
    }

    /// Decides one run after another, each knowing those before it, and its neighbours next.
    pub async fn suggest(&self, part: &Part, index: &Index, meter: &Meter) -> Start {
        let min = smooth_at(WARM);
        let mut blocks = self.blocks.clone();
        let mut values = vec![false; self.ties.len()];
        let mut queued = vec![false; part.run_count()];
        let mut queue = VecDeque::from([0]);
        queued[0] = true;
        while let Some(run) = queue.pop_front() {
            let slots = index.slots[run].iter().map(|&slot| tie_of(part, slot));
            let ties = slots.chain(part.gaps_of(run));
            // The run hears its edges out, picks a plan, and tells them.
            for tie in ties.clone() {
                let heard = self.terms_of(tie).skip(1).map(|term| blocks.lean(term, min)).sum();
                blocks.charge(self.ties[tie].term, heard);
            }
            let plan = blocks
                .states(run)
                .min_by_key(|&state| blocks.costs[state])
                .expect("a run has a plan");
            for tie in ties {
                values[tie] = self.ties[tie].term.holds(blocks.features[plan]);
                for &end in self.ends_of(tie) {
                    blocks.charge(Term { even: values[tie], ..self.term_at(end) }, RULED_OUT);
                    let next = self.ties[self.across(end)].term.block as usize;
                    if !std::mem::replace(&mut queued[next], true) {
                        queue.push_back(next);
                    }
                }
            }
            meter.spend(part.work_each(200, 30)).await;
        }
        start_from(part, &values)
    }
}

/// The answer in which each tie's fact is as given.
fn start_from(part: &Part, facts: &[bool]) -> Start {
    let axis = |at: usize| {
        let used = facts[tie_of(part, SlotId::new(at, COL))];
        part.cameras[at].held_axis().unwrap_or(if used { COL } else { ROW }) as u8
    };
    let forward = (0..part.run_count()).map(|run| facts[part.gaps_of(run).start]).collect();
    Start { axes: (0..part.cameras.len()).map(axis).collect(), forward }
}
