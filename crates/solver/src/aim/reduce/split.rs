//! Cuts what a reduction leaves open into independent parts.

use super::reduction::Reduction;
use super::sets::RunSets;
use crate::aim::model::{Camera, Crossing, Part, Role, Slot, SlotId};
use crate::layout::{COL, ROW};
use gamsi_search::Meter;

const NONE: u32 = u32::MAX;

/// The parts, in the order of their first runs. Cameras and crossings keep their order and prices.
pub async fn split(reduction: &Reduction<'_>, meter: &Meter) -> Vec<Part> {
    let (owners, part_count) = find_parts(reduction, meter).await;
    if part_count == 0 {
        return Vec::new();
    }
    let whole = reduction.part;
    let mut copier = Copier {
        reduction,
        owners,
        new_runs: vec![NONE; whole.run_count()],
        new_gaps: vec![NONE; whole.gap_count()],
        parts: vec![Part::default(); part_count],
    };
    // A lone part is often most of the whole, and growing to that size would copy it twice.
    if let [only] = &mut copier.parts[..] {
        only.cameras.reserve(whole.cameras.len());
        only.crossings.reserve(whole.crossings.len());
    }
    // Gaps merge where the single between them has gone or become a double.
    let mut follows_single = vec![false; whole.gap_count()];
    let mark = |(at, camera): (usize, &Camera)| {
        for (axis, slot) in camera.present_slots() {
            follows_single[slot.gaps()[1]] |= reduction.role(SlotId::new(at, axis)) == Role::Single;
        }
    };
    meter.pace(whole.cameras.iter().enumerate(), 10, mark).await;
    meter.pace(0..whole.run_count(), 30, |run| copier.copy_run(run, &follows_single)).await;
    let copy_up_to = |camera| {
        whole.crossings[whole.crossings_up_to(camera)]
            .iter()
            .for_each(|crossing| copier.copy_crossing(crossing));
        if camera < whole.cameras.len() {
            copier.copy_camera(camera);
        }
    };
    meter.pace(0..whole.cameras.len() + 1, whole.work_each(30, 6), copy_up_to).await;
    copier.parts
}

/// Numbers the sets of open runs that cameras and crossings join. Returns each run's, and how many.
async fn find_parts(reduction: &Reduction<'_>, meter: &Meter) -> (Vec<u32>, usize) {
    let Reduction { part, index, runs, .. } = reduction;
    let mut sets = RunSets::new(runs.len());
    let join_camera = |(at, camera): (usize, &Camera)| {
        if reduction.is_undecided(at) {
            sets.unite(camera.slots.map(|slot| slot.run));
        }
    };
    meter.pace(part.cameras.iter().enumerate(), 8, join_camera).await;
    let join_crossing = |crossing: &Crossing| {
        if reduction.is_left(crossing) {
            sets.unite(crossing.gaps.map(|gap| index.run_of[gap as usize]));
        }
    };
    meter.pace(part.crossings.iter(), 4, join_crossing).await;

    // A link leads to an earlier run, which by then holds the number of its part.
    let (mut links, mut count) = (sets.links, 0);
    let number = |run: usize| {
        links[run] = match links[run] as usize {
            _ if runs[run].settled => NONE,
            earlier if earlier < run => links[earlier],
            _ => {
                count += 1;
                count - 1
            }
        };
    };
    meter.pace(0..runs.len(), 3, number).await;
    (links, count as usize)
}

/// Copies what is open into the parts. Its other lists are by the old numbers of runs and gaps.
struct Copier<'a> {
    reduction: &'a Reduction<'a>,
    owners: Vec<u32>,
    new_runs: Vec<u32>,
    new_gaps: Vec<u32>,
    parts: Vec<Part>,
}

impl Copier<'_> {
    fn copy_run(&mut self, run: usize, follows_single: &[bool]) {
        let Some(part) = self.parts.get_mut(self.owners[run] as usize) else { return };
        self.new_runs[run] = part.run_count() as u32;
        part.first_gaps.push(part.gap_count() as u32);
        let mut weight = 0;
        for gap in self.reduction.part.gaps_of(run) {
            if follows_single[gap] {
                part.weights.push(std::mem::take(&mut weight));
            }
            weight += self.reduction.worths[gap].least;
            self.new_gaps[gap] = part.gap_count() as u32;
        }
        part.weights.push(weight);
    }

    fn copy_crossing(&mut self, crossing: &Crossing) {
        if self.reduction.is_left(crossing) {
            let gaps = crossing.gaps;
            let owner = self.owners[self.reduction.index.run_of[gaps[ROW] as usize] as usize];
            let gaps = gaps.map(|gap| self.new_gaps[gap as usize]);
            self.parts[owner as usize].crossings.push(Crossing { gaps, ..*crossing });
        }
    }

    fn copy_camera(&mut self, at: usize) {
        let mut camera = self.reduction.part.cameras[at];
        let mut owner = NONE;
        camera.slots = [ROW, COL].map(|axis| match self.reduction.role(SlotId::new(at, axis)) {
            Role::Absent => Slot::ABSENT,
            role => {
                let Slot { run, gap, .. } = camera.slots[axis];
                owner = self.owners[run as usize];
                Slot { role, run: self.new_runs[run as usize], gap: self.new_gaps[gap as usize] }
            }
        });
        if let Some(part) = self.parts.get_mut(owner as usize) {
            let price = if camera.held_axis().is_some() { 0 } else { camera.price };
            part.cameras.push(Camera {
                price,
                crossings_before: part.crossings.len() as u32,
                ..camera
            });
        }
    }
}
