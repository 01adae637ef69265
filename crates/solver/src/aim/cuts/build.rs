//! Lays a part out as a network, with the prices and cuts of the part that it came from.

use super::blocks::{CELL, IMPOSSIBLE, Term};
use super::network::{Cut, Edge, End, FINER, Network, Tie, tie_of};
use crate::aim::model::{Index, Part, Role, SlotId};
use crate::layout::{COL, ROW};
use gamsi_search::Meter;
use std::ops::Range;

/// A network of more states would take too much memory.
const MAX_STATES: usize = 1 << 21;

impl Network {
    /// Whether each run's features fit in a word, and the states in memory.
    pub fn suits(part: &Part, index: &Index) -> bool {
        let mut states = 4 * (part.crossings.len() + part.cameras.len());
        (0..part.run_count()).all(|run| {
            let (gaps, slots) = (part.gaps_of(run).len(), index.slots[run].len());
            states += gaps * gaps / 2 + 2 * slots;
            gaps + slots <= 64 && states <= MAX_STATES
        })
    }

    /// Starts from the prices and cuts of a network whose part held this one, or else from the
    /// part's own prices.
    pub async fn new(part: &Part, index: &Index, parent: Option<&Self>, meter: &Meter) -> Self {
        let unused = Tie { term: Term::odd(0, 0), ends: 0..0, idle: 0 };
        let ties = vec![unused; part.gap_count() + 2 * part.cameras.len()];
        let mut this = Self { ties, ..Self::default() };
        meter.pace(0..part.run_count(), 150, |run| this.add_run(part, index, run)).await;
        this.blocks.end_runs();

        let mut prices = Vec::new();
        let add_crossing = |at: usize| {
            let crossing = part.crossings[at];
            this.add_edge(crossing.cell, crossing.gaps, CELL);
            prices.push(crossing.price);
        };
        meter.pace(0..part.crossings.len(), 20, add_crossing).await;
        let add_camera = |at: usize| {
            let camera = part.cameras[at];
            if camera.held_axis().is_none() {
                let ties = [ROW, COL].map(|axis| tie_of(part, SlotId::new(at, axis)) as u32);
                this.add_edge(1 << 31 | camera.id, ties, IMPOSSIBLE);
                prices.push(camera.price);
            }
        };
        meter.pace(0..part.cameras.len(), 20, add_camera).await;
        this.list_ends();

        let mut heirs = vec![None; parent.map_or(0, |parent| parent.edges.len())];
        let (mut next, edges) = (0, 0..this.edges.len());
        let set_prices = |edge: usize| {
            let mut prices = [i64::from(prices[edge]) * FINER; 2];
            if let Some(parent) = parent {
                next += parent.edges[next..]
                    .iter()
                    .take_while(|it| it.key < this.edges[edge].key)
                    .count();
                assert!(parent.edges[next].key == this.edges[edge].key, "a split adds no edge");
                prices = parent.edges[next].ends.map(|end| parent.ends[end as usize].price);
                heirs[next] = Some(edge as u32);
            }
            for (end, price) in this.edges[edge].ends.into_iter().zip(prices) {
                this.ends[end as usize].old_price = price;
            }
        };
        meter.pace(edges, 20, set_prices).await;
        meter.pace(0..this.ties.len(), 30, |tie| this.move_along(tie, |end| end.old_price)).await;
        if let Some(parent) = parent {
            meter.pace(parent.cuts.iter(), 300, |cut| this.inherit(parent, &heirs, cut)).await;
        }
        this
    }

    /// A plan uses no camera, a single that looks one way, two singles, or a double.
    fn add_run(&mut self, part: &Part, index: &Index, run: usize) {
        let (gaps, slots) = (part.gaps_of(run), &index.slots[run]);
        let gap_bit = |gap: usize| 1 << (gap - gaps.start);
        let slot_bit = |nth: usize| 1 << (gaps.len() + nth);
        let leave_dark = |dark: Range<usize>, used: u64| {
            let cells: i64 = dark.clone().map(|gap| i64::from(part.weights[gap])).sum();
            (used | (gap_bit(dark.end) - gap_bit(dark.start)), cells * CELL)
        };
        gaps.clone().for_each(|gap| self.ties[gap].term = Term::odd(run, gap_bit(gap)));
        let mut plans = Vec::with_capacity(4 * slots.len());
        for (nth, &id) in slots.iter().enumerate() {
            let (slot, used) = (part.slot(id), slot_bit(nth));
            self.ties[tie_of(part, id)].term = Term::odd(run, used);
            if slot.role == Role::Double {
                plans.push((used, 0));
                continue;
            }
            let cut = slot.gaps()[1];
            plans.extend([gaps.start..cut, cut..gaps.end].map(|dark| leave_dark(dark, used)));
            let singles = (0..nth).filter(|&other| part.slot(slots[other]).role == Role::Single);
            plans.extend(singles.map(|other| (used | slot_bit(other), 0)));
        }
        if slots.iter().all(|slot| part.cameras[slot.camera()].held_axis().is_none()) {
            plans.push(leave_dark(gaps.clone(), 0));
        }
        self.blocks.push(plans);
    }

    /// `both` is the cost when both of its facts are true.
    fn add_edge(&mut self, key: u32, ties: [u32; 2], both: i64) {
        self.blocks.push([(0, 0), (1, 0), (2, 0), (3, both)]);
        self.edges.push(Edge { key, ties, ends: [0; 2] });
    }

    fn list_ends(&mut self) {
        for tie in self.edges.iter().flat_map(|edge| edge.ties) {
            self.ties[tie as usize].ends.end += 1;
        }
        let mut total = 0;
        for tie in &mut self.ties {
            total += std::mem::replace(&mut tie.ends, total..total).end;
        }
        self.ends = vec![End::default(); total as usize];
        for (edge, Edge { ties, ends: places, .. }) in (0..).zip(&mut self.edges) {
            for (axis, &tie) in (0..).zip(&*ties) {
                let ends = &mut self.ties[tie as usize].ends;
                self.ends[ends.end as usize] = End { edge, axis, ..End::default() };
                places[axis as usize] = ends.end;
                ends.end += 1;
            }
        }
    }

    /// Takes over a cut if all of its edges are left. `heirs` has their new numbers.
    fn inherit(&mut self, parent: &Self, heirs: &[Option<u32>], cut: &Cut) {
        let first_edge = cut.terms.partition_point(|term| parent.blocks.edge_of(*term).is_none());
        let (runs, edges) = cut.terms.split_at(first_edge);
        let mut evens: Vec<_> =
            runs.iter().filter(|term| term.even).map(|term| term.block).collect();
        let mut terms = Vec::new();
        for &term in edges {
            let old = term.block as usize - parent.blocks.run_count;
            let Some(new) = heirs[old] else { return };
            terms.push(Term { block: self.blocks.run_count as u32 + new, ..term });
            for axis in term.axes() {
                let old_run = parent.ties[parent.edges[old].ties[axis] as usize].term.block;
                let even =
                    evens.iter().position(|&run| run == old_run).map(|at| evens.swap_remove(at));
                let tie = &self.ties[self.edges[new as usize].ties[axis] as usize];
                terms.push(Term { even: even.is_some(), ..tie.term });
            }
        }
        self.add_cut(terms, cut.price);
    }
}
