//! Improves an answer by solving windows of it anew, while the runs between them stay as they are.
//!
//! This finds the long chains of flips that annealing seldom makes, each of which gains only at its
//! last step.

use crate::aim::exact::{Branch, Tree};
use crate::aim::local::Trial;
use crate::aim::model::{Index, Part, SlotId};
use crate::aim::reduce::Fix;
use crate::aim::rules::Rules;
use fastrand::Rng;
use gamsi_search::{Meter, shuffle};
use std::collections::VecDeque;

/// The work for each run of a window, past which its search stops branching.
const WORK_EACH: u64 = 30_000;
/// In runs.
const SMALLEST: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Free,
    /// It crosses a window, so it stays as it is.
    Frame,
    /// The window that grew from this run.
    Window(usize),
}

pub struct Windows {
    /// In runs. It grows while windows are solved within their work, and shrinks if not.
    size: usize,
    rng: Rng,
}

impl Windows {
    pub fn new() -> Self {
        Self { size: 50, rng: Rng::with_seed(0) }
    }

    /// Solves one set of windows. `tuned` is the trial's part, with prices.
    pub async fn improve<'a>(
        &mut self,
        trial: Trial<'a>,
        tuned: &Part,
        index: &'a Index,
        meter: &Meter,
    ) -> Trial<'a> {
        let places = self.lay_out(tuned, index, meter).await;
        let fixes = hold_frames(&trial, &places, meter).await;
        let Branch { settled, nodes } =
            Branch::new(tuned, index, None, &fixes, u32::MAX, Rules::ALL, meter).await;
        let mut choices = settled.choices;
        let mut hurried = false;
        for node in nodes {
            let until = meter.spent() + WORK_EACH * self.size as u64;
            if let Ok(Some(answer)) =
                Tree::new(Rules::ALL, meter).hurried_from(until).solve(node, u32::MAX).await
            {
                choices.extend(answer.choices);
            }
            hurried |= meter.spent() > until;
        }
        let size = if hurried { self.size * 7 / 8 } else { self.size * 5 / 4 };
        self.size = size.min(tuned.run_count()).max(SMALLEST);
        let start = trial.start().with(tuned, &choices, meter).await;
        let next = Trial::new(trial.part, index, start, meter).await;
        if next.blind <= trial.blind { next } else { trial }
    }

    /// Grows windows from random runs until there is no room for more. Each follows cameras rather
    /// than crossings, since a chain of flips does.
    async fn lay_out(&mut self, part: &Part, index: &Index, meter: &Meter) -> Vec<Place> {
        let mut places = vec![Place::Free; part.run_count()];
        let mut seeds: Vec<_> = (0..part.run_count()).collect();
        shuffle(&mut self.rng, &mut seeds);
        let (mut sharing, mut crossing) = (VecDeque::new(), VecDeque::new());
        for seed in seeds {
            sharing.push_back(seed);
            let mut size = 0;
            while size < self.size {
                let by_crossing = sharing.is_empty() || self.rng.u8(..4) == 0;
                let next = if by_crossing { crossing.pop_front() } else { None };
                let Some(run) = next.or_else(|| sharing.pop_front()) else { break };
                if places[run] == Place::Free {
                    places[run] = Place::Window(seed);
                    size += 1;
                    let others = index.slots[run].iter().map(|slot| part.slot(slot.other()));
                    sharing.extend(
                        others.filter(|slot| slot.is_present()).map(|slot| slot.run as usize),
                    );
                    let (old, gaps) =
                        (crossing.len(), part.gaps_of(run).flat_map(|gap| &index.crossed[gap]));
                    crossing.extend(gaps.map(|&gap| index.run_of[gap as usize] as usize));
                    shuffle(&mut self.rng, &mut crossing.make_contiguous()[old..]);
                }
            }
            for run in crossing.drain(..) {
                if places[run] == Place::Free {
                    places[run] = Place::Frame;
                }
            }
            sharing.clear();
            meter.spend(10 + size as u64 * part.work_each(60, 10)).await;
        }
        places
    }
}

/// The fixes that leave open only the cameras with both runs in one window, and the windows' sides.
async fn hold_frames(trial: &Trial<'_>, places: &[Place], meter: &Meter) -> Vec<Fix> {
    let (part, start) = (trial.part, trial.start());
    let (mut serves, mut sides) = (Vec::new(), Vec::new());
    let hold = |(at, &axis): (usize, &u8)| {
        let slot = SlotId::new(at, axis.into());
        let (here, there) = (part.slot(slot).run as usize, part.slot(slot.other()));
        let is_open = places[here] != Place::Frame && places[here] == places[there.run as usize];
        if there.is_present() && !is_open {
            serves.push(Fix::Serve(slot));
        }
        if places[here] == Place::Frame {
            sides.push(Fix::Look { holder: slot, forward: start.forward[here] });
        }
    };
    meter.pace(start.axes.iter().enumerate(), 15, hold).await;
    [serves, sides].concat()
}
