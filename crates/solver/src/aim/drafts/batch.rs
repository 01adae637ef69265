//! The drafts of one stage.

use super::stage::Stage;
use crate::aim::order::sorted_by;
use gamsi_search::Meter;

/// How a draft follows from one of the stage before.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    pub parent: u32,
    /// The cameras that the run took from open runs, by their order along it.
    pub taken: [Option<u8>; 2],
    /// Where a lone single looks.
    pub forward: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Draft {
    /// What the closed runs leave blind among themselves.
    pub blind: u32,
    /// A lower bound on any answer that completes it, in fixed point.
    pub bound: i64,
    /// Which prices gave that bound.
    pub prices: u32,
    pub origin: Origin,
}

pub struct Batch {
    pub drafts: Vec<Draft>,
    /// Each draft's, one after another.
    pub debts: Vec<u8>,
    /// How many debts a draft has.
    pub width: usize,
}

/// Whether to keep a draft, given its number and its debts. It may also change the draft.
type Sieve<'a> = dyn FnMut(usize, &mut Draft, &[u8]) -> bool + 'a;

impl Batch {
    /// The one draft in which no run is closed.
    pub fn first(stage: &Stage) -> Self {
        let width = stage.stakes.len();
        Self { drafts: vec![Draft::default()], debts: vec![0; width], width }
    }

    pub fn debts_of(&self, at: usize) -> &[u8] {
        &self.debts[at * self.width..][..self.width]
    }

    pub async fn retain(&mut self, work_each: u64, meter: &Meter, keep: &mut Sieve<'_>) {
        let Self { drafts, debts, width } = self;
        let (mut kept, all) = (0, 0..drafts.len());
        let sift = |at: usize| {
            let own = at * *width..(at + 1) * *width;
            if keep(at, &mut drafts[at], &debts[own.clone()]) {
                drafts[kept] = drafts[at];
                debts.copy_within(own, kept * *width);
                kept += 1;
            }
        };
        meter.pace(all, 10 + work_each, sift).await;
        drafts.truncate(kept);
        debts.truncate(kept * *width);
    }

    /// Keeps the `most` drafts with the lowest bounds. Returns the lowest bound of the others.
    pub async fn fit(&mut self, most: usize, meter: &Meter) -> Option<i64> {
        self.drafts.get(most)?;
        let lowest = self.drafts.iter().map(|draft| draft.bound).min()?;
        let rank = |&at: &usize| (self.drafts[at].bound - lowest).try_into().unwrap_or(u32::MAX);
        let first_out = sorted_by((0..self.drafts.len()).collect(), rank)[most];
        let limit = lowest + i64::from(rank(&first_out));
        self.retain(30, meter, &mut |at, draft, _| (draft.bound, at) < (limit, first_out)).await;
        Some(limit)
    }
}
