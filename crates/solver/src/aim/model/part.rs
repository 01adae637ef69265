//! The model: runs, their gaps, and the cameras and crossings that tie runs together.
//!
//! A run is wholly lit by a camera that looks both ways along it, and also by any two that look
//! one way, since they can face each other. So all that matters is how many rays a run gets:
//!
//! - none, and it is dark;
//! - one, and that camera lights the side of its choice;
//! - two or more, and it is lit.
//!
//! Types 3 and 4 give one ray to their row and one to their column whichever way they face. Types
//! 1 and 4 have one more to give to either, and type 2 has two. A solution is therefore an axis
//! for each camera, and a side for each ray that is alone in its run.

use crate::layout::{COL, ROW};
use std::ops::Range;

/// Prices are fixed-point numbers, in which this is one blind cell.
pub const ONE: i32 = 1 << 12;

/// What a camera can do for a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing.
    Absent,
    /// Light one side, or all of it together with another. It stands between two gaps.
    Single,
    /// Light all that is left of it. It does not cut a gap.
    Double,
}

/// A camera's place in one run.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub role: Role,
    pub run: u32,
    /// The gap that a double stands in, or the one that ends at a single.
    pub gap: u32,
}

impl Slot {
    pub const ABSENT: Self = Self { role: Role::Absent, run: 0, gap: 0 };

    pub fn is_present(self) -> bool {
        self.role != Role::Absent
    }

    /// The gaps behind and ahead, which for a double are the same.
    pub fn gaps(self) -> [usize; 2] {
        [self.gap as usize, self.gap as usize + usize::from(self.role == Role::Single)]
    }
}

/// A camera that can serve either of two runs, or a *holder*, which has only one.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Its place in the grid's reading order. The holders of a type 3 or 4 share one.
    pub id: u32,
    pub slots: [Slot; 2],
    /// How many of the part's crossings come before it in reading order.
    pub crossings_before: u32,
    /// The bound's μ, kept here so that it outlives a split. Zero for a holder.
    pub price: i32,
}

impl Camera {
    /// Its one or two slots, each with its axis.
    #[inline]
    pub fn present_slots(&self) -> impl Iterator<Item = (usize, Slot)> {
        self.slots.iter().copied().enumerate().filter(|(_, slot)| slot.is_present())
    }

    /// The one axis of a holder.
    pub fn held_axis(&self) -> Option<usize> {
        match self.slots.map(Slot::is_present) {
            [true, true] => None,
            [in_row, _] => Some(if in_row { ROW } else { COL }),
        }
    }
}

/// A floor cell that is blind when both of its gaps are dark.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub cell: u32,
    pub gaps: [u32; 2],
    /// The bound's λ, from 0 to [`ONE`].
    pub price: i32,
}

/// A problem of its own: make the weights of dark gaps, plus the crossings of two, smallest.
///
/// Once reduced, every run has at most one holder, and if it has, that is its only single.
#[derive(Clone, Debug, Default)]
pub struct Part {
    /// In reading order, and so in order along every run.
    pub cameras: Vec<Camera>,
    /// In reading order.
    pub crossings: Vec<Crossing>,
    /// For each gap, the cells that are blind whenever it is dark.
    pub weights: Vec<u32>,
    /// For each run, its first gap. A run's gaps are numbered in a row.
    pub first_gaps: Vec<u32>,
}

impl Part {
    pub fn run_count(&self) -> usize {
        self.first_gaps.len()
    }

    pub fn gap_count(&self) -> usize {
        self.weights.len()
    }

    pub fn gaps_of(&self, run: usize) -> Range<usize> {
        let end = self.first_gaps.get(run + 1).map_or(self.gap_count(), |&gap| gap as usize);
        self.first_gaps[run] as usize..end
    }

    pub fn slot(&self, at: SlotId) -> Slot {
        self.cameras[at.camera()].slots[at.axis()]
    }

    /// About the memory that the part takes, with its index.
    pub fn bytes(&self) -> usize {
        100 * self.cameras.len() + 20 * self.crossings.len()
    }

    /// The crossings between a camera and the one before it, or after the last camera.
    pub fn crossings_up_to(&self, camera: usize) -> Range<usize> {
        let before = |camera: &Camera| camera.crossings_before as usize;
        self.cameras[..camera].last().map_or(0, before)
            ..self.cameras.get(camera).map_or(self.crossings.len(), before)
    }

    /// The work of a pass over the part, for each camera, given that for a camera and a crossing.
    pub fn work_each(&self, camera: u64, crossing: u64) -> u64 {
        camera + crossing * (self.crossings.len() / self.cameras.len().max(1)) as u64
    }
}

/// Names one slot of one of a part's cameras.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotId(u32);

impl SlotId {
    pub fn new(camera: usize, axis: usize) -> Self {
        Self((2 * camera + axis) as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn camera(self) -> usize {
        self.index() / 2
    }

    pub fn axis(self) -> usize {
        self.index() % 2
    }

    /// The same camera's slot in its other run.
    pub fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}
