//! Closing a run: each draft is followed by one for each plan that the run can have.

use super::batch::{Batch, Draft, Origin};
use super::stage::Stage;
use crate::aim::model::{Rays, Slot, SlotId};
use gamsi_search::Meter;

/// The bytes of one batch. Sifting it takes a few times as many.
const MOST_BYTES: usize = 16 << 20;

/// The cameras of an open run that can serve no other open run, each with its debt.
struct Leftovers(Vec<(Slot, usize)>);

impl Leftovers {
    fn new(stage: &Stage, run: usize) -> Self {
        let slots = stage.index.slots[run].iter().filter(|slot| !stage.is_open(slot.other()));
        let with_debt =
            |&slot: &SlotId| (stage.part.slot(slot), stage.camera_debts[slot.camera()].into());
        Self(slots.map(with_debt).collect())
    }

    /// What the run gets from those that a draft has not taken.
    fn rays(&self, debts: &[u8]) -> Rays {
        let left = self.0.iter().filter(|&&(_, debt)| debts[debt] == 0);
        left.fold(Rays::default(), |rays, &(slot, _)| rays.with(slot, 1))
    }

    /// A run that is lit misses no camera, so drafts that light it in different ways owe the same.
    fn forgive(&self, debts: &mut [u8]) {
        if self.rays(debts).is_lit() {
            self.0.iter().for_each(|&(_, debt)| debts[debt] = 0);
        }
    }
}

/// The rays that a run has if it takes some cameras, and those cameras.
type Taking = (Rays, [Option<u8>; 2]);

/// Every way for a run that has some rays to take more of the `shared` cameras, until it is lit.
fn list_takings(rays: Rays, shared: &[(u8, Slot)], takings: &mut Vec<Taking>) {
    takings.clear();
    takings.push((rays, [None; 2]));
    for &(nth, slot) in shared {
        for at in 0..takings.len() {
            let (rays, [earlier, _]) = takings[at];
            if !rays.is_lit() {
                takings.push((rays.with(slot, 1), [Some(nth), earlier]));
            }
        }
    }
}

/// The next stage's drafts that leave fewer cells blind than `cutoff`, unless they are too many.
pub async fn close(
    batch: &Batch,
    run: usize,
    [stage, next]: [&Stage<'_>; 2],
    cutoff: u32,
    meter: &Meter,
) -> Option<Batch> {
    let Stage { part, index, .. } = *stage;
    let (gaps, slots, leftovers) =
        (part.gaps_of(run), &index.slots[run], Leftovers::new(stage, run));
    let (mut shared, mut neighbours) = (Vec::new(), Vec::new());
    for (&slot, nth) in slots.iter().zip(0..).filter(|(slot, _)| next.is_open(slot.other())) {
        shared.push((nth, part.slot(slot)));
        neighbours.push(Leftovers::new(next, part.slot(slot.other()).run as usize));
    }
    let crossed: Vec<_> = next.sources.iter().map(|source| source.gap).collect();

    let mut new = Batch { drafts: Vec::new(), debts: Vec::new(), width: crossed.len() };
    let (mut carried, mut takings) = (Vec::new(), Vec::new());
    for (parent, draft) in (0..).zip(&batch.drafts) {
        let debts = batch.debts_of(parent as usize);
        carried.clear();
        carried.extend(next.sources.iter().map(|source| debts[source.debt as usize]));
        list_takings(leftovers.rays(debts), &shared, &mut takings);
        for &(rays, taken) in &takings {
            let sides = rays.dark_options(gaps.clone()).into_iter().zip([true, false]);
            for (dark, forward) in sides.take(if rays.is_lone() { 2 } else { 1 }) {
                let weights = dark.clone().map(|gap| stage.weight(gap, debts));
                let blind = draft.blind + weights.sum::<u32>();
                if blind >= cutoff {
                    continue;
                }
                new.drafts.push(Draft {
                    blind,
                    origin: Origin { parent, taken, forward },
                    ..*draft
                });
                let [first, end] = [dark.start, dark.end].map(|gap| (gap + 1 - gaps.start) as u8);
                let owe = |(debt, gap): (&u8, &u8)| debt + u8::from((first..end).contains(gap));
                let start = new.debts.len();
                new.debts.extend(carried.iter().zip(&crossed).map(owe));
                let owed = &mut new.debts[start..];
                for nth in taken.into_iter().flatten() {
                    owed[next.camera_debts[slots[nth as usize].camera()] as usize] = 1;
                }
                neighbours.iter().for_each(|neighbour| neighbour.forgive(owed));
            }
        }
        if new.drafts.len() * (size_of::<Draft>() + new.width) > MOST_BYTES {
            return None;
        }
        meter.spend((new.width + takings.len() * (50 + 10 * shared.len())) as u64).await;
    }
    Some(new)
}
