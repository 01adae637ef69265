//! The answer in the model's terms, axes and sides, and its translation into facings.

use crate::layout::{COL, DIRECTIONS, Layout, ROW, Site, rays};
use gamsi_grid::{CameraType, Direction, Facing, Grid, Lock, WALL};
use gamsi_search::Meter;

/// One piece of an answer. Cameras are named by their place in the grid's reading order.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    /// The run to which a camera gives the rays that it is free to give.
    Axis { camera: u32, axis: u8 },
    /// Where a camera's ray along an axis points if it is alone in its run.
    Side { camera: u32, axis: u8, forward: bool },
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
    /// How many rays the camera casts along each axis. Those of a lock are not the model's.
    fn rays(self, kind: CameraType) -> [u8; 2] {
        let (held, free) = if self.lock.is_some() { (0, 0) } else { rays(kind) };
        [ROW, COL].map(|axis| held + if axis == self.axis as usize { free } else { 0 })
    }
}

/// The choices made for every camera of a grid.
pub struct Aims {
    pub layout: Layout,
    /// One for each of the layout's sites.
    pub cameras: Vec<Aim>,
}

impl Aims {
    /// Aims that stand until the search has a reason to change them: at an open neighbour, or as
    /// locked.
    pub async fn new(grid: &Grid, locks: &[Lock], meter: &Meter) -> Self {
        let layout = Layout::new(grid, meter).await;
        let mut cameras = Vec::with_capacity(layout.sites.len());
        let aim = |site: &Site| {
            let (row, col) = (site.cell as usize / grid.cols(), site.cell as usize % grid.cols());
            let is_open = |row, col| grid.get(row, col).is_some_and(|cell| cell != WALL);
            let forward = [is_open(row, col + 1), is_open(row + 1, col)];
            let axis = if forward[ROW] || is_open(row, col.wrapping_sub(1)) { ROW } else { COL };
            cameras.push(Aim { axis: axis as u8, forward, lock: None });
        };
        meter.pace(layout.sites.iter(), 10, aim).await;
        let lock = |lock: &Lock| {
            let cell = (lock.row * grid.cols() + lock.col) as u32;
            cameras[layout.sites.partition_point(|site| site.cell < cell)].lock = Some(lock.facing);
        };
        meter.pace(locks.iter(), 100, lock).await;
        Self { layout, cameras }
    }

    pub fn apply(&mut self, answer: &Answer) {
        for &choice in &answer.choices {
            match choice {
                Choice::Axis { camera, axis } => self.cameras[camera as usize].axis = axis,
                Choice::Side { camera, axis, forward } => {
                    self.cameras[camera as usize].forward[axis as usize] = forward
                }
            }
        }
    }

    /// Every camera's facing. Single rays that share a run are turned to face each other.
    pub async fn facings(&self, meter: &Meter) -> Vec<Facing> {
        const TURNED: u8 = u8::MAX;
        let cameras = || self.layout.sites.iter().zip(&self.cameras);
        // By run: its single rays, up to two, until the first of several is turned forward.
        let mut singles = vec![0u8; self.layout.run_count];
        let count = |(site, aim): (&Site, &Aim)| {
            for (run, rays) in site.runs.into_iter().zip(aim.rays(site.kind)) {
                singles[run as usize] = 2.min(singles[run as usize] + u8::from(rays == 1));
            }
        };
        meter.pace(cameras(), 8, count).await;

        let mut facings = Vec::with_capacity(self.cameras.len());
        let face = |(site, aim): (&Site, &Aim)| {
            let mut bits = aim.lock.map_or(0, Facing::bits);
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
            facings.push(Facing::from_bits(bits).expect("every type casts a ray"));
        };
        meter.pace(cameras(), 15, face).await;
        facings
    }
}
