//! The answer in the model's terms, axes and sides, and its translation into facings.

use crate::layout::{Layout, Site};
use crate::meter::Meter;
use crate::part::{COL, ROW};
use gamsi_grid::{CameraType, Direction, Facing, Grid, Lock, WALL};

/// By axis: the directions toward the start of a run and toward its end.
pub const DIRECTIONS: [[Direction; 2]; 2] = [
    [Direction::West, Direction::East],
    [Direction::North, Direction::South],
];

/// One piece of an answer. Cameras are named by their place in the grid's reading order.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    /// The run to which a camera gives the rays that it is free to give.
    Axis { camera: u32, axis: u8 },
    /// Where a camera's ray along an axis points if it is alone in its run.
    Side {
        camera: u32,
        axis: u8,
        forward: bool,
    },
}

/// Choices for some cameras, and the cells that they leave blind.
pub struct Answer {
    pub blind: u32,
    pub choices: Vec<Choice>,
}

/// The choices made for one camera.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aim {
    pub axis: u8,
    pub forward: [bool; 2],
    /// Overrides the rest.
    pub lock: Option<Facing>,
}

impl Aim {
    /// How many rays the camera casts along each axis, unless it is locked.
    fn rays(self, kind: CameraType) -> [u8; 2] {
        let (held, free) = rays(kind);
        [ROW, COL].map(|axis| held + if axis == self.axis as usize { free } else { 0 })
    }
}

/// The rays that a type casts along both axes whatever its facing, and those it can give to either.
pub fn rays(kind: CameraType) -> (u8, u8) {
    let bits = kind.facings()[0].bits();
    let along = |[back, forward]: [Direction; 2]| (bits & (back.bit() | forward.bit())).count_ones() as u8;
    let (row, col) = (along(DIRECTIONS[ROW]), along(DIRECTIONS[COL]));
    (row.min(col), row.abs_diff(col))
}

/// Aims that stand until the search has a reason to change them: at an open neighbour, or as locked.
pub async fn first_aims(grid: &Grid, layout: &Layout, locks: &[Lock], meter: &Meter) -> Vec<Aim> {
    let aim = |site: &Site| {
        let (row, col) = (
            site.cell as usize / grid.cols(),
            site.cell as usize % grid.cols(),
        );
        let is_open = |row, col| grid.get(row, col).is_some_and(|cell| cell != WALL);
        let forward = [is_open(row, col + 1), is_open(row + 1, col)];
        let axis = if forward[ROW] || is_open(row, col.wrapping_sub(1)) {
            ROW
        } else {
            COL
        };
        Aim {
            axis: axis as u8,
            forward,
            lock: None,
        }
    };
    let mut aims = Vec::with_capacity(layout.sites.len());
    meter
        .pace(layout.sites.iter(), 10, |site| aims.push(aim(site)))
        .await;
    let lock = |lock: &Lock| {
        let cell = (lock.row * grid.cols() + lock.col) as u32;
        aims[layout.sites.partition_point(|site| site.cell < cell)].lock = Some(lock.facing);
    };
    meter.pace(locks.iter(), 100, lock).await;
    aims
}

pub fn apply(aims: &mut [Aim], choices: &[Choice]) {
    for &choice in choices {
        match choice {
            Choice::Axis { camera, axis } => aims[camera as usize].axis = axis,
            Choice::Side {
                camera,
                axis,
                forward,
            } => aims[camera as usize].forward[axis as usize] = forward,
        }
    }
}

/// Every camera's facing. Single rays that share a run are turned to face each other.
pub fn facings(layout: &Layout, aims: &[Aim]) -> Vec<Facing> {
    const TURNED: u8 = u8::MAX;
    // By run: its single rays, up to two, until the first of several is turned forward.
    let mut singles = vec![0u8; layout.run_count];
    for (site, aim) in layout
        .sites
        .iter()
        .zip(aims)
        .filter(|(_, aim)| aim.lock.is_none())
    {
        for (run, rays) in site.runs.into_iter().zip(aim.rays(site.kind)) {
            singles[run as usize] = 2.min(singles[run as usize] + u8::from(rays == 1));
        }
    }
    let facings = layout.sites.iter().zip(aims).map(|(site, aim)| {
        aim.lock.unwrap_or_else(|| {
            let mut bits = 0;
            for (axis, rays) in aim.rays(site.kind).into_iter().enumerate() {
                let [back, forward] = DIRECTIONS[axis].map(Direction::bit);
                let singles = &mut singles[site.runs[axis] as usize];
                bits |= match (rays, *singles) {
                    (0, _) => 0,
                    (1, 1) if aim.forward[axis] => forward,
                    (1, 2) => {
                        *singles = TURNED;
                        forward
                    }
                    (1, _) => back,
                    _ => back | forward,
                };
            }
            Facing::from_bits(bits).expect("every type casts a ray")
        })
    });
    facings.collect()
}
