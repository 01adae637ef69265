//! Makes the choices that cannot be wrong, and follows each through the part.
//!
//! A choice is safe when the least that it gains is no less than the most that the alternative
//! could, whatever becomes of the other cameras.

use super::sets::RunSets;
use super::worth::Worth;
use crate::aim::model::{Answer, Camera, Choice, Crossing, Index, Part, Role, SlotId};
use crate::aim::rules::Rules;
use crate::layout::{COL, ROW};
use gamsi_grid::MAX_SIDE;
use gamsi_search::Meter;
use std::collections::VecDeque;
use std::ops::{Add, Range};

/// A choice that the search imposes on a part.
#[derive(Clone, Copy, Debug)]
pub enum Fix {
    /// The camera serves this slot's run.
    Serve(SlotId),
    /// This holder looks one way, unless others join it and light the whole run.
    Look { holder: SlotId, forward: bool },
    /// This gap is lit, or else dark.
    Gap { gap: u32, lit: bool },
}

/// The weight of a gap that must be lit. It is more than any run holds, so it can only overstate
/// the cost of the answers that it is meant to rule out.
pub const FORBIDDEN: u32 = MAX_SIDE as u32;

#[derive(Clone, Copy, Default)]
pub struct RunState {
    /// The single that has been given to it, while that one's side is open.
    holder: Option<SlotId>,
    /// Its cameras that have not been given to a run.
    undecided: u32,
    /// It has its two rays.
    lit: bool,
    /// Lit or dark for good, with no camera left.
    pub settled: bool,
    queued: bool,
}

#[derive(Clone, Copy)]
struct SlotState {
    /// Absent once the camera has been given to a run.
    role: Role,
    /// What the run gains from the camera, whatever the other cameras do.
    gain: Worth,
}

/// A part with some of its choices made.
pub struct Reduction<'a> {
    pub part: &'a Part,
    pub index: &'a Index,
    rules: Rules,
    pub runs: Vec<RunState>,
    slots: Vec<SlotState>,
    /// By gap. Nothing, once it is lit or dark for good.
    pub worths: Vec<Worth>,
    queue: VecDeque<u32>,
    /// The choices made so far.
    pub settled: Answer,
}

impl<'a> Reduction<'a> {
    /// Applies `fixes`, and then the rules until none applies.
    pub async fn run(
        part: &'a Part,
        index: &'a Index,
        rules: Rules,
        fixes: &[Fix],
        meter: &Meter,
    ) -> Self {
        let mut this = Self::new(part, index, rules, meter).await;
        meter.spend(500).await;
        meter.pace(fixes.iter(), 50, |&fix| this.impose(fix)).await;
        if rules.cycles {
            this.light_cycles(meter).await;
        }
        // A run is first examined at its last camera, when all that it touches is in the cache.
        for (at, camera) in part.cameras.iter().enumerate() {
            for (axis, slot) in camera.present_slots() {
                if index.slots[slot.run as usize].last() == Some(&SlotId::new(at, axis)) {
                    this.queue.push_back(slot.run);
                }
            }
            while let Some(run) = this.queue.pop_front() {
                let run = run as usize;
                this.runs[run].queued = false;
                this.examine(run);
                meter.spend(60 + 10 * index.slots[run].len() as u64).await;
            }
        }
        this
    }

    /// Cameras that are doubles in both runs join runs into sets. A set with a cycle has cameras
    /// enough to light it all: the one that closes the cycle lights a run, which frees the next.
    async fn light_cycles(&mut self, meter: &Meter) {
        let part = self.part;
        let mut sets = RunSets::new(part.run_count());
        let close = |(at, camera): (usize, &Camera)| {
            let slots = [ROW, COL].map(|axis| SlotId::new(at, axis));
            let is_double = |slot: &SlotId| self.slots[slot.index()].role == Role::Double;
            if slots.iter().all(is_double) && !sets.unite(camera.slots.map(|slot| slot.run)) {
                self.serve(slots[ROW]);
            }
        };
        meter.pace(part.cameras.iter().enumerate(), 10, close).await;
    }

    async fn new(part: &'a Part, index: &'a Index, rules: Rules, meter: &Meter) -> Self {
        let mut this = Self {
            part,
            index,
            rules,
            runs: Vec::with_capacity(part.run_count()),
            slots: Vec::with_capacity(2 * part.cameras.len()),
            worths: Vec::with_capacity(part.gap_count()),
            queue: VecDeque::new(),
            settled: Answer { blind: 0, choices: Vec::with_capacity(2 * part.cameras.len()) },
        };
        let add_run = |run| {
            this.runs.push(RunState {
                undecided: index.slots[run].len() as u32,
                queued: true,
                ..RunState::default()
            });
            for gap in part.gaps_of(run) {
                let least = part.weights[gap];
                this.worths.push(Worth { least, most: least + index.crossed[gap].len() as u32 });
            }
        };
        meter.pace(0..part.run_count(), 20, add_run).await;
        let gain = Worth { least: 0, most: u32::MAX };
        let add_camera = |camera: &Camera| {
            this.slots.extend(camera.slots.map(|slot| SlotState { role: slot.role, gain }))
        };
        meter.pace(part.cameras.iter(), 10, add_camera).await;
        let add_holder = |(at, camera): (usize, &Camera)| {
            if let Some(axis) = camera.held_axis() {
                this.join(SlotId::new(at, axis));
            }
        };
        meter.pace(part.cameras.iter().enumerate(), 30, add_holder).await;
        this
    }

    /// A slot's role in what is left open.
    pub fn role(&self, slot: SlotId) -> Role {
        let run = self.runs[self.part.slot(slot).run as usize];
        if run.holder == Some(slot) && !run.settled {
            Role::Single
        } else {
            self.slots[slot.index()].role
        }
    }

    /// Whether a camera could still serve either run.
    pub fn is_undecided(&self, camera: usize) -> bool {
        self.slots[SlotId::new(camera, ROW).index()].role != Role::Absent
    }

    /// Whether a crossing still depends on both of its gaps.
    pub fn is_left(&self, crossing: &Crossing) -> bool {
        crossing.gaps.iter().all(|&gap| self.worths[gap as usize].is_open())
    }

    fn impose(&mut self, fix: Fix) {
        match fix {
            Fix::Serve(slot) => self.serve(slot),
            Fix::Look { holder, forward } => self.look(holder, forward),
            Fix::Gap { gap, lit: true } => {
                let gap = gap as usize;
                if self.worths[gap].most > 0 {
                    self.settle_gap(gap, false);
                    self.worths[gap] = Worth { least: FORBIDDEN, most: FORBIDDEN };
                }
            }
            Fix::Gap { gap, lit: false } => {
                self.settle_gap(gap as usize, true);
                let index = self.index;
                for slot in &index.slots[index.run_of[gap as usize] as usize] {
                    if self.slots[slot.index()].role == Role::Double {
                        self.serve(slot.other());
                    }
                }
            }
        }
    }

    fn examine(&mut self, run: usize) {
        let RunState { holder, undecided, settled, .. } = self.runs[run];
        if settled {
            return;
        }
        let gaps = self.part.gaps_of(run);
        let whole = self.worth(gaps.clone());
        if whole.most == 0 {
            return self.light_run(run);
        }
        if let Some(holder) = holder {
            let behind = self.worth(gaps.start..self.part.slot(holder).gaps()[1]);
            let ahead = whole - behind;
            if self.rules.sides && (ahead.beats(behind) || behind.beats(ahead)) {
                return self.look(holder, ahead.beats(behind));
            }
            // The holder would have lit the better side.
            self.weigh_cameras(run, behind.min(ahead));
        } else if undecided == 0 {
            self.runs[run].settled = true;
            gaps.for_each(|gap| self.settle_gap(gap, true));
        } else {
            self.weigh_cameras(run, whole);
        }
    }

    /// Gives away a camera of this run whose gain here beats its gain in its other run, or is
    /// beaten.
    fn weigh_cameras(&mut self, run: usize, at_stake: Worth) {
        if self.runs[run].undecided > self.rules.crowd {
            return;
        }
        let index = self.index;
        let alone = self.runs[run].undecided == 1;
        let mut behind = Worth::default();
        let mut next_gap = self.part.gaps_of(run).start;
        for &slot in &index.slots[run] {
            let mut gain = match self.slots[slot.index()].role {
                Role::Absent => continue,
                Role::Double => at_stake,
                Role::Single => {
                    let gap_ahead = self.part.slot(slot).gaps()[1];
                    behind = behind + self.worth(next_gap..gap_ahead);
                    next_gap = gap_ahead;
                    let ahead = at_stake - behind;
                    if self.rules.ends && (behind.most == 0 || ahead.most == 0) {
                        self.choose_side(slot, behind.most == 0);
                        self.slots[slot.index()].role = Role::Double;
                    }
                    // Beside another single it gains that one's worse side, which is less.
                    behind.max(ahead)
                }
            };
            if !alone {
                gain.least = 0;
            }
            self.slots[slot.index()].gain = gain;
            let elsewhere = self.slots[slot.other().index()].gain;
            if self.rules.axes && gain.beats(elsewhere) {
                return self.serve(slot);
            } else if self.rules.axes && elsewhere.beats(gain) {
                // The run is queued again, so gains that this makes stale are only too cautious.
                self.serve(slot.other());
            }
        }
    }

    fn worth(&self, gaps: Range<usize>) -> Worth {
        self.worths[gaps].iter().copied().fold(Worth::default(), Worth::add)
    }

    /// Gives an undecided camera to this slot's run.
    fn serve(&mut self, slot: SlotId) {
        if self.slots[slot.index()].role != Role::Absent {
            let camera = self.part.cameras[slot.camera()].id;
            self.settled.choices.push(Choice::Axis { camera, axis: slot.axis() as u8 });
            self.leave(slot.other());
            self.join(slot);
        }
    }

    /// Takes a slot out of its run's undecided ones, and returns the run.
    fn leave(&mut self, slot: SlotId) -> usize {
        let run = self.part.slot(slot).run as usize;
        self.slots[slot.index()].role = Role::Absent;
        self.runs[run].undecided -= 1;
        self.enqueue(run);
        run
    }

    fn join(&mut self, slot: SlotId) {
        let role = self.slots[slot.index()].role;
        let run = self.leave(slot);
        if role == Role::Double {
            self.runs[run].holder = None;
            if !std::mem::replace(&mut self.runs[run].lit, true) {
                self.part.gaps_of(run).for_each(|gap| self.settle_gap(gap, false));
            }
        } else if !self.runs[run].lit {
            self.runs[run].holder = Some(slot);
            for &other in &self.index.slots[run] {
                let other = &mut self.slots[other.index()].role;
                if *other == Role::Single {
                    *other = Role::Double;
                }
            }
        }
    }

    /// Turns a holder for good, if its side is still open.
    fn look(&mut self, holder: SlotId, forward: bool) {
        let slot = self.part.slot(holder);
        let run = slot.run as usize;
        if self.runs[run].holder.take_if(|it| *it == holder).is_some() {
            self.choose_side(holder, forward);
            let (gaps, cut) = (self.part.gaps_of(run), slot.gaps()[1]);
            let side = if forward { cut..gaps.end } else { gaps.start..cut };
            side.for_each(|gap| self.settle_gap(gap, false));
            self.enqueue(run);
        }
    }

    fn choose_side(&mut self, slot: SlotId, forward: bool) {
        let camera = self.part.cameras[slot.camera()].id;
        self.settled.choices.push(Choice::Side { camera, axis: slot.axis() as u8, forward });
    }

    /// Frees the cameras of a run that has nothing left to gain.
    fn light_run(&mut self, run: usize) {
        self.runs[run].settled = true;
        let index = self.index;
        index.slots[run].iter().for_each(|slot| self.serve(slot.other()));
    }

    /// Makes a gap dark or lit for good. Its crossings become weights on other gaps, or go.
    fn settle_gap(&mut self, gap: usize, dark: bool) {
        let worth = std::mem::take(&mut self.worths[gap]);
        self.settled.blind += u32::from(dark) * worth.least;
        if !worth.is_open() {
            return;
        }
        let index = self.index;
        for &other in &index.crossed[gap] {
            let worth = &mut self.worths[other as usize];
            if worth.is_open() {
                worth.least += u32::from(dark);
                worth.most -= u32::from(!dark);
                self.enqueue(index.run_of[other as usize] as usize);
            }
        }
    }

    fn enqueue(&mut self, run: usize) {
        if !std::mem::replace(&mut self.runs[run].queued, true) {
            self.queue.push_back(run as u32);
        }
    }
}
