//! Which runs are closed, and the debts that a draft then has.
//!
//! Debts are numbered, and debt 0 is always nothing. Open gaps that the same closed gaps cross share
//! one, which counts the dark ones. A camera between a closed run and an open one has its own, which
//! is 1 if the closed run took it. That can at worst leave the whole open run dark.

use crate::aim::model::{Index, Part, SlotId};
use gamsi_search::Meter;

/// The number of debts is made a multiple of this, so that they are handled many at a time.
const ALIGNMENT: usize = 16;

/// What a debt is made of.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Source {
    /// The debt of the stage before, which it carries on.
    pub debt: u16,
    /// The gap of the run just closed that adds to it if dark. They count from 1, and 0 is none.
    pub gap: u8,
}

pub struct Stage<'a> {
    pub part: &'a Part,
    pub index: &'a Index,
    /// By run.
    pub closed: Vec<bool>,
    /// By gap, its debt.
    pub gap_debts: Vec<u16>,
    /// By camera, its debt.
    pub camera_debts: Vec<u16>,
    /// By debt.
    pub sources: Vec<Source>,
    /// By debt, the most cells that one more of it can leave blind. It is positive for any debt that
    /// a draft can have, or two drafts could beat each other and both be dropped.
    pub stakes: Vec<i16>,
}

impl<'a> Stage<'a> {
    pub fn first(part: &'a Part, index: &'a Index) -> Self {
        Self {
            part,
            index,
            closed: vec![false; part.run_count()],
            gap_debts: vec![0; part.gap_count()],
            camera_debts: vec![0; part.cameras.len()],
            sources: vec![Source::default()],
            stakes: vec![0],
        }
    }

    /// The stage in which `run` is closed too.
    pub async fn after(&self, run: usize, meter: &Meter) -> Self {
        let Self { part, index, .. } = *self;
        let mut next = Self { closed: self.closed.clone(), ..Self::first(part, index) };
        next.closed[run] = true;
        let mut crossed_by = vec![0; part.gap_count()];
        for (gap, nth) in part.gaps_of(run).zip(1..=u8::MAX) {
            index.crossed[gap].iter().for_each(|&other| crossed_by[other as usize] = nth);
        }
        let open_runs = || self.open_runs().filter(|&open| open != run);
        for gap in open_runs().flat_map(|open| part.gaps_of(open)) {
            let source = Source { debt: self.gap_debts[gap], gap: crossed_by[gap] };
            let known = next.sources.iter().position(|&it| it == source);
            let debt = known.unwrap_or_else(|| next.add_debt(source, 0));
            next.gap_debts[gap] = debt as u16;
            next.stakes[debt] += 1;
        }
        for open in open_runs() {
            let cells = |gap: usize| part.weights[gap] as i16 + index.crossed[gap].len() as i16;
            let whole_run = part.gaps_of(open).map(cells).sum();
            debug_assert!(whole_run > 0, "the reductions settle a run that is worth nothing");
            for &slot in &index.slots[open] {
                if part.slot(slot.other()).is_present() && !next.is_open(slot.other()) {
                    let source = Source { debt: self.camera_debts[slot.camera()], gap: 0 };
                    next.camera_debts[slot.camera()] = next.add_debt(source, whole_run) as u16;
                }
            }
        }
        let width = next.stakes.len().next_multiple_of(ALIGNMENT);
        next.sources.resize(width, Source::default());
        next.stakes.resize(width, 0);
        meter.spend(20 * part.gap_count() as u64).await;
        next
    }

    fn add_debt(&mut self, source: Source, stake: i16) -> usize {
        self.sources.push(source);
        self.stakes.push(stake);
        self.stakes.len() - 1
    }

    pub fn open_runs(&self) -> impl Iterator<Item = usize> {
        (0..self.closed.len()).filter(|&run| !self.closed[run])
    }

    /// Whether a slot is in an open run.
    pub fn is_open(&self, slot: SlotId) -> bool {
        let slot = self.part.slot(slot);
        slot.is_present() && !self.closed[slot.run as usize]
    }

    /// What a gap leaves blind if it is dark, but for its crossings with open runs.
    pub fn weight(&self, gap: usize, debts: &[u8]) -> u32 {
        self.part.weights[gap] + u32::from(debts[self.gap_debts[gap] as usize])
    }
}
