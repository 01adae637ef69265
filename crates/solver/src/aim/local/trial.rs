//! One answer to a part, kept so that the cost of changing it is quick to find.

use crate::aim::model::{Answer, Camera, Choice, Index, Part, Rays, Role, Slot};
use crate::layout::ROW;
use gamsi_search::Meter;
use std::ops::Range;

#[derive(Clone)]
struct Run {
    rays: Rays,
    /// Dark gaps are always next to each other.
    dark: Range<usize>,
}

/// A change to one run.
pub struct Change {
    run: usize,
    to: Run,
    /// In blind cells.
    pub rise: i32,
}

/// Where a trial begins.
#[derive(Clone)]
pub struct Start {
    /// By camera.
    pub axes: Vec<u8>,
    /// By run: where a single looks if it is alone there.
    pub forward: Vec<bool>,
}

impl Start {
    /// Along the row and forward, wherever there is a choice.
    pub fn plain(part: &Part) -> Self {
        let axes =
            part.cameras.iter().map(|camera| camera.held_axis().unwrap_or(ROW) as u8).collect();
        Self { axes, forward: vec![true; part.run_count()] }
    }

    /// With some choices made anew.
    pub async fn with(mut self, part: &Part, choices: &[Choice], meter: &Meter) -> Self {
        let mut sides = vec![[None; 2]; part.cameras.len()];
        let choose = |&choice: &Choice| {
            let (Choice::Axis { camera: id, .. } | Choice::Side { camera: id, .. }) = choice;
            let first = part.cameras.partition_point(|camera| camera.id < id);
            for (at, camera) in
                (first..).zip(&part.cameras[first..]).take_while(|(_, it)| it.id == id)
            {
                match choice {
                    Choice::Axis { axis, .. } if camera.held_axis().is_none() => {
                        self.axes[at] = axis
                    }
                    Choice::Axis { .. } => {}
                    Choice::Side { axis, forward, .. } => sides[at][axis as usize] = Some(forward),
                }
            }
        };
        meter.pace(choices.iter(), 40, choose).await;
        for ((camera, &axis), sides) in part.cameras.iter().zip(&self.axes).zip(sides) {
            let slot = camera.slots[axis as usize];
            if let (Role::Single, Some(forward)) = (slot.role, sides[axis as usize]) {
                self.forward[slot.run as usize] = forward;
            }
        }
        self
    }
}

/// Axes and sides for a part.
pub struct Trial<'a> {
    pub part: &'a Part,
    pub index: &'a Index,
    axes: Vec<u8>,
    runs: Vec<Run>,
    /// By gap: the cells that it leaves blind if it is dark, with the other runs as they are.
    costs: Vec<i32>,
    pub blind: u32,
}

impl<'a> Trial<'a> {
    pub async fn new(part: &'a Part, index: &'a Index, start: Start, meter: &Meter) -> Self {
        let Start { axes, forward } = start;
        let mut rays = vec![Rays::default(); part.run_count()];
        let give = |(camera, &axis): (&Camera, &u8)| {
            let slot = camera.slots[axis as usize];
            rays[slot.run as usize] = rays[slot.run as usize].with(slot, 1);
        };
        meter.pace(part.cameras.iter().zip(&axes), 10, give).await;
        let mut this = Self {
            part,
            index,
            axes,
            runs: vec![Run { rays: Rays::default(), dark: 0..0 }; rays.len()],
            costs: part.weights.iter().map(|&weight| weight as i32).collect(),
            blind: 0,
        };
        let darken = |(run, rays): (usize, Rays)| {
            let [behind, ahead] = rays.dark_options(part.gaps_of(run));
            let dark = if forward[run] { behind } else { ahead };
            this.apply(Change { run, rise: this.cost(&dark), to: Run { rays, dark } });
        };
        meter.pace(rays.into_iter().enumerate(), part.work_each(30, 2), darken).await;
        this
    }

    pub fn is_dark(&self, gap: usize) -> bool {
        self.runs[self.index.run_of[gap] as usize].dark.contains(&gap)
    }

    fn cost(&self, gaps: &Range<usize>) -> i32 {
        self.costs[gaps.clone()].iter().sum()
    }

    fn best_change(&self, run: usize, rays: Rays) -> Change {
        let [behind, ahead] = rays.dark_options(self.part.gaps_of(run));
        let (cost_behind, cost_ahead) = (self.cost(&behind), self.cost(&ahead));
        let dark = if cost_behind <= cost_ahead { behind } else { ahead };
        Change {
            run,
            to: Run { rays, dark },
            rise: cost_behind.min(cost_ahead) - self.cost(&self.runs[run].dark),
        }
    }

    /// Turning a single that is alone in a run to its other side.
    pub fn turn(&self, run: usize) -> Option<Change> {
        let Run { rays, dark: before } = &self.runs[run];
        rays.is_lone().then(|| {
            let [behind, ahead] = rays.dark_options(self.part.gaps_of(run));
            let dark = if *before == behind { ahead } else { behind };
            Change {
                run,
                rise: self.cost(&dark) - self.cost(before),
                to: Run { rays: *rays, dark },
            }
        })
    }

    /// Moving a camera to its other run. Its runs meet only at the camera, so the two rises add up.
    pub fn flip(&self, camera: usize) -> Option<[Change; 2]> {
        let axis = self.axes[camera] as usize;
        let slots = self.part.cameras[camera].slots;
        let change = |slot: Slot, sign| {
            self.best_change(slot.run as usize, self.runs[slot.run as usize].rays.with(slot, sign))
        };
        slots[1 - axis].is_present().then(|| [change(slots[axis], -1), change(slots[1 - axis], 1)])
    }

    pub fn apply_flip(&mut self, camera: usize, changes: [Change; 2]) {
        self.axes[camera] ^= 1;
        changes.into_iter().for_each(|change| self.apply(change));
    }

    pub fn apply(&mut self, Change { run, to, rise }: Change) {
        let after = to.dark.clone();
        let before = std::mem::replace(&mut self.runs[run], to).dark;
        for (gaps, unless, step) in [(&before, &after, -1), (&after, &before, 1)] {
            for gap in gaps.clone().filter(|gap| !unless.contains(gap)) {
                self.index.crossed[gap]
                    .iter()
                    .for_each(|&other| self.costs[other as usize] += step);
            }
        }
        self.blind = self.blind.wrapping_add_signed(rise);
    }

    /// Where to begin to have this answer again.
    pub fn start(&self) -> Start {
        let forward = self.runs.iter().map(|run| run.dark.end == run.rays.cut as usize).collect();
        Start { axes: self.axes.clone(), forward }
    }

    /// The answer, in the grid's terms.
    pub fn answer(&self) -> Answer {
        let mut choices = Vec::with_capacity(2 * self.axes.len());
        for (camera, &axis) in self.part.cameras.iter().zip(&self.axes) {
            let slot = camera.slots[axis as usize];
            if camera.held_axis().is_none() {
                choices.push(Choice::Axis { camera: camera.id, axis });
            }
            if slot.role == Role::Single {
                let forward = self.runs[slot.run as usize].dark.contains(&(slot.gap as usize));
                choices.push(Choice::Side { camera: camera.id, axis, forward });
            }
        }
        Answer { blind: self.blind, choices }
    }
}
