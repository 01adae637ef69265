//! What placing cameras cannot change: the runs, and which cells are left to see.

use crate::layout::{COL, DIRECTIONS, ROW, scan};
use crate::sight::watch;
use gamsi_grid::{CameraType, FLOOR, Facing, Grid, Lock};
use gamsi_search::Meter;
use std::iter::StepBy;
use std::ops::Range;

/// What a cell is to the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// A wall, or a camera that cannot turn.
    Fixed,
    /// Floor that a camera which cannot turn already sees.
    Seen,
    /// Floor that is blind unless the search covers it.
    Needed,
    /// A camera that can turn.
    Turning(CameraType),
}

#[derive(Clone, Copy, Default)]
pub struct Run {
    pub first: u32,
    pub len: u16,
    /// From one of its cells to the next.
    pub stride: u16,
    pub axis: u8,
}

impl Run {
    /// The axis of the runs that cross it.
    pub fn across(self) -> usize {
        1 - usize::from(self.axis)
    }

    pub fn cells(self) -> StepBy<Range<usize>> {
        let (first, stride) = (self.first as usize, self.stride as usize);
        (first..first + self.len as usize * stride).step_by(stride.max(1))
    }

    /// The cells behind one of its own, or those ahead of it.
    #[inline]
    pub fn side(self, cell: usize, forward: bool) -> StepBy<Range<usize>> {
        let (first, stride) = (self.first as usize, self.stride as usize);
        let cells = match forward {
            false => first..cell,
            true => cell + stride..first + self.len as usize * stride,
        };
        cells.step_by(stride)
    }
}

/// By axis: an amount behind a cell and one ahead of it.
pub type Sides<T> = [[T; 2]; 2];

/// The rays of a facing, given as its bits.
#[inline]
pub fn rays_of(bits: u8) -> Sides<bool> {
    DIRECTIONS.map(|ways| ways.map(|way| bits & way.bit() != 0))
}

/// The sum of the sides that a facing looks at.
#[inline]
pub fn in_sight(facing: Facing, sides: Sides<u32>) -> u32 {
    let rays = rays_of(facing.bits());
    let along = |axis: usize| {
        u32::from(rays[axis][0]) * sides[axis][0] + u32::from(rays[axis][1]) * sides[axis][1]
    };
    along(ROW) + along(COL)
}

pub struct Venue {
    /// The type of the new cameras.
    pub kind: CameraType,
    /// By cell.
    pub uses: Vec<Use>,
    /// By cell and axis.
    pub runs_at: Vec<[u32; 2]>,
    /// Walls lie in run 0, which is empty.
    pub runs: Vec<Run>,
}

impl Venue {
    pub async fn new(grid: &Grid, locks: &[Lock], kind: CameraType, meter: &Meter) -> Self {
        let (cells, cols) = (grid.cells(), grid.cols());
        let locked = locks.iter().map(|lock| (lock.row * cols + lock.col, lock.facing));
        let all_ways = CameraType::AllWays;
        let fixed = (0..cells.len())
            .filter(|&cell| cells[cell] == all_ways.cell())
            .map(|cell| (cell, all_ways.facings()[0]));
        let seen = watch(grid, fixed.chain(locked.clone()), meter).await;
        meter.spend(4 * cells.len() as u64).await;

        let mut uses = vec![Use::Fixed; cells.len()];
        let mut runs_at = filled(cells.len(), [0; 2], meter).await;
        let mut runs = vec![Run::default()];
        // From the scan's numbers, which have gaps, to places in `runs`.
        let mut places = Vec::new();
        let visit = |cell: usize, value, numbers: [u32; 2]| {
            uses[cell] = match CameraType::from_cell(value) {
                Some(kind) if kind != all_ways => Use::Turning(kind),
                _ if value != FLOOR => Use::Fixed,
                _ if seen[cell] > 0 => Use::Seen,
                _ => Use::Needed,
            };
            for (axis, stride) in [(ROW, 1), (COL, cols)] {
                let number = numbers[axis] as usize;
                places.resize(places.len().max(number + 1), 0);
                if places[number] == 0 {
                    places[number] = runs.len() as u32;
                    runs.push(Run {
                        first: cell as u32,
                        len: 0,
                        stride: stride as u16,
                        axis: axis as u8,
                    });
                }
                runs_at[cell][axis] = places[number];
                runs[places[number] as usize].len += 1;
            }
        };
        scan(grid, meter, visit).await;
        locked.for_each(|(cell, _)| uses[cell] = Use::Fixed);
        Self { kind, uses, runs_at, runs }
    }

    pub fn len(&self) -> usize {
        self.uses.len()
    }

    #[inline]
    pub fn runs_at(&self, cell: usize) -> [usize; 2] {
        self.runs_at[cell].map(|run| run as usize)
    }

    /// Whether a new camera may stand there.
    #[inline]
    pub fn is_floor(&self, cell: usize) -> bool {
        matches!(self.uses[cell], Use::Seen | Use::Needed)
    }

    /// The facings that the search may choose at a cell, for a camera old or new.
    #[inline]
    pub fn facings_at(&self, cell: usize) -> &'static [Facing] {
        match self.uses[cell] {
            Use::Fixed => &[],
            Use::Turning(kind) => kind.facings(),
            Use::Seen | Use::Needed => self.kind.facings(),
        }
    }
}

/// A vector made a piece at a time, since touching new memory is slow.
pub async fn filled<T: Copy>(len: usize, value: T, meter: &Meter) -> Vec<T> {
    let mut items = Vec::with_capacity(len);
    meter.pace(0..len, size_of::<T>() as u64, |_| items.push(value)).await;
    items
}
