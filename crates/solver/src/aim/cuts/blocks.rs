//! Small problems that each pick one of a few states, and conditions on what they pick.
//!
//! A state has some *features*, as bits. There is a block for each run, whose states are its plans,
//! and then one for each *edge*: a crossing or a camera, with one feature in each of its runs.

use crate::aim::bound::Min;
use crate::aim::order::sorted_by;
use std::ops::Range;

/// Costs are fixed-point numbers, in which this is one blind cell.
pub const CELL: i64 = 1 << 16;
/// The cost of a state that cannot be.
pub const IMPOSSIBLE: i64 = 1 << 44;
/// The temperature, in cells, at which a branch is balanced.
pub const WARM: f32 = 0.03;

/// The minimum, smoothed at a temperature in cells.
pub fn smooth_at(temperature: f32) -> Min {
    Min::smooth(1 + (temperature * CELL as f32) as i32)
}

/// A condition on a block: that it has an odd number of some features, or with `even`, not.
#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    pub block: u32,
    pub features: u64,
    pub even: bool,
}

impl Term {
    pub fn odd(block: usize, features: u64) -> Self {
        Self { block: block as u32, features, even: false }
    }

    pub fn opposite(self) -> Self {
        Self { even: !self.even, ..self }
    }

    pub fn holds(self, features: u64) -> bool {
        (features & self.features).count_ones() % 2 != u32::from(self.even)
    }

    /// For a term of an edge, the ends that it names.
    pub fn axes(self) -> impl Iterator<Item = usize> {
        (0..2).filter(move |axis| self.features >> axis & 1 == 1)
    }

    /// Sorts terms, and replaces those of one block by their exclusive or.
    pub fn merge(terms: &mut Vec<Self>) {
        *terms = sorted_by(std::mem::take(terms), |term| term.block);
        terms.dedup_by(|next, kept| {
            let same = next.block == kept.block;
            if same {
                kept.features ^= next.features;
                kept.even ^= next.even;
            }
            same
        });
        terms.retain(|term| term.features != 0 || term.even);
    }
}

/// For some features of an edge: the two states that have an even number of them, and the others.
const EDGE_STATES: [[[usize; 2]; 2]; 4] =
    [[[0; 2]; 2], [[0, 2], [1, 3]], [[0, 1], [2, 3]], [[0, 3], [1, 2]]];

#[derive(Clone, Default)]
pub struct Blocks {
    /// By block, the end of its states.
    ends: Vec<u32>,
    /// By state.
    pub features: Vec<u64>,
    /// By state.
    pub costs: Vec<i64>,
    /// The blocks from here on are edges, whose four states have the features 0 to 3.
    pub run_count: usize,
    first_edge_state: usize,
}

impl Blocks {
    /// Adds a block, given each state's features and cost.
    pub fn push(&mut self, states: impl IntoIterator<Item = (u64, i64)>) {
        for (features, cost) in states {
            self.features.push(features);
            self.costs.push(cost);
        }
        self.ends.push(self.costs.len() as u32);
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn states(&self, block: usize) -> Range<usize> {
        let start = if block == 0 { 0 } else { self.ends[block - 1] };
        start as usize..self.ends[block] as usize
    }

    pub fn cheapest(&self, block: usize) -> i64 {
        self.costs[self.states(block)].iter().copied().fold(i64::MAX, i64::min)
    }

    /// Adds to the cost of the states in which a term holds.
    #[inline]
    pub fn charge(&mut self, term: Term, cost: i64) {
        if let Some(edge) = self.edge_of(term) {
            return self.charge_edge(edge, term.features, term.even, cost);
        }
        let states = self.states(term.block as usize);
        for (total, &features) in self.costs[states.clone()].iter_mut().zip(&self.features[states])
        {
            *total += cost & -i64::from(term.holds(features));
        }
    }

    #[inline]
    pub fn charge_edge(&mut self, edge: usize, features: u64, even: bool, cost: i64) {
        let costs = &mut self.costs[self.first_edge_state + 4 * edge..][..4];
        let [a, b] = EDGE_STATES[features as usize & 3][usize::from(!even)];
        costs[a & 3] += cost;
        costs[b & 3] += cost;
    }

    /// What it costs a block for a term to hold rather than not.
    #[inline]
    pub fn lean(&self, term: Term, min: Min) -> i64 {
        match self.edge_of(term) {
            Some(edge) => self.edge_lean(edge, term.features, min) * if term.even { -1 } else { 1 },
            None => self.run_lean(term, min),
        }
    }

    #[inline]
    pub fn edge_lean(&self, edge: usize, features: u64, min: Min) -> i64 {
        let costs = &self.costs[self.first_edge_state + 4 * edge..][..4];
        let [[a, b], [c, d]] = EDGE_STATES[features as usize & 3];
        min.of_wide(costs[c & 3], costs[d & 3]) - min.of_wide(costs[a & 3], costs[b & 3])
    }

    fn run_lean(&self, term: Term, min: Min) -> i64 {
        let states = self.states(term.block as usize);
        let (features, costs) = (&self.features[states.clone()], &self.costs[states]);
        let (mut without, mut with) = (IMPOSSIBLE, IMPOSSIBLE);
        for (&features, &cost) in features.iter().zip(costs) {
            let shut = IMPOSSIBLE & -i64::from(term.holds(features));
            without = without.min(cost + shut);
            with = with.min(cost + IMPOSSIBLE - shut);
        }
        let (least, mut sums) = ([without, with], [0.0f32; 2]);
        for (&features, &cost) in features.iter().zip(costs) {
            let side = usize::from(term.holds(features));
            sums[side] += min.weight(cost - least[side]);
        }
        with - without + min.cost(sums[0].max(1.0) / sums[1].max(1.0))
    }

    /// The number of a term's edge, unless its block is a run.
    pub fn edge_of(&self, term: Term) -> Option<usize> {
        (term.block as usize).checked_sub(self.run_count)
    }

    /// The blocks that are added from now on are edges.
    pub fn end_runs(&mut self) {
        (self.run_count, self.first_edge_state) = (self.count(), self.costs.len());
    }
}
