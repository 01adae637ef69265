//! Prices for a [`Certificate`], from the linear relaxation.
//!
//! Each facing at each cell has a share x ≥ 0, an old camera's shares sum to 1, and a cell's cover
//! is the sum of the shares that see it. Primal-dual steps (Chambolle and Pock) move
//!
//! ```text
//! x by τ (price in sight − μ)      u by σ (1 − cover)      μ by ρ (Σ x − count)
//! ```
//!
//! with the last two taken at 2 x′ − x. For a full cover μ stays at 1. Sums along the runs make a
//! step linear in the cells, however long the rays.

use super::certificate::{Certificate, Tally, UNIT};
use super::floor::{Floor, Use, in_sight, rays_of};
use super::pace::each;
use crate::layout::{COL, ROW};
use gamsi_search::Meter;

/// Scales σ up and τ down. It changes only how soon the steps converge.
const BALANCE: f32 = 0.5;
/// Scales τ for old cameras, which are far fewer in a run than the places for new ones.
const OLD_STEP: f32 = 6.0;
/// Scales ρ.
const COUNT_STEP: f32 = 0.5;

#[derive(Clone, Copy, Default)]
struct Point {
    /// x, by facing.
    shares: [f32; 4],
    /// u, in units of [`UNIT`].
    price: f32,
    /// Its cover, less all the backward rays of its runs.
    cover: f32,
    /// One over the cells in its two runs, to which steps are scaled.
    step: f32,
}

pub struct Pricing<'a> {
    floor: &'a Floor,
    points: Vec<Point>,
    /// By run: the shares that look backward along it and forward.
    rays: Vec<[f32; 2]>,
    /// None for a full cover.
    pub count: Option<u32>,
    /// μ, in units of [`UNIT`].
    camera_price: f32,
}

impl<'a> Pricing<'a> {
    /// `gain` is a guess at the cells that the last camera of the count covers.
    pub async fn new(floor: &'a Floor, count: Option<u32>, gain: u32, meter: &Meter) -> Self {
        let mut points = Vec::with_capacity(floor.len());
        let camera_price = UNIT as f32 * count.map_or(1.0, |_| gain as f32);
        let mut start = |cell| {
            let [row, col] = floor.runs_at(cell).map(|run| floor.runs[run].len);
            let step = 1.0 / f32::from(1 + row + col);
            points.push(Point { price: camera_price * step, step, ..Point::default() });
        };
        each(floor.len(), 30, meter, &mut start).await;
        Self { floor, points, rays: vec![[0.0; 2]; floor.runs.len()], count, camera_price }
    }

    pub async fn step(&mut self, meter: &Meter) {
        let (floor, rays, camera_price) = (self.floor, &mut self.rays, self.camera_price);
        let facings = floor.kind.facings();
        // How many of the facings at a cell see a given neighbour.
        let overlap = facings.iter().filter(|f| f.bits() & 1 != 0).count() as f32;
        let balance = camera_price * BALANCE;

        let mut tally = Tally::new(floor);
        let mut move_price = |cell: usize| {
            let point = &mut self.points[cell];
            let runs = floor.runs_at(cell);
            let cover = point.cover + rays[runs[ROW]][0] + rays[runs[COL]][0];
            let price = point.price + balance / overlap * point.step * (1.0 - cover);
            let ceiling = UNIT * u32::from(floor.uses[cell] == Use::Needed);
            point.price = price.max(0.0).min(ceiling as f32);
            tally.add(runs, point.price as u32);
        };
        each(floor.len(), 12, meter, &mut move_price).await;

        rays.fill([0.0; 2]);
        let (mut bought, mut steps) = (0.0, 0.0);
        let mut move_shares = |cell: usize| {
            let point = &mut self.points[cell];
            let (runs, own) = (floor.runs_at(cell), point.price as u32);
            let (sides, facings) = (tally.pass(runs, own), floor.facings_at(cell));
            let (before, is_new) = (point.shares, floor.is_floor(cell));
            let step = point.step / balance * if is_new { 1.0 } else { OLD_STEP };
            let shares = &mut point.shares[..facings.len()];
            for (share, &facing) in shares.iter_mut().zip(facings) {
                *share += step * (own + in_sight(facing, sides)) as f32;
            }

            let cut = if is_new { step * camera_price } else { excess(shares) };
            let (mut here, mut cast) = (0.0, [[0.0; 2]; 2]);
            for ((share, before), facing) in shares.iter_mut().zip(before).zip(facings) {
                *share = (*share - cut).max(0.0);
                let ahead = 2.0 * *share - before;
                here += ahead;
                let looks = rays_of(facing.bits());
                for (cast, &looks) in cast.as_flattened_mut().iter_mut().zip(looks.as_flattened()) {
                    *cast += if looks { ahead } else { 0.0 };
                }
            }
            point.cover = here;
            for (run, cast) in runs.into_iter().zip(cast) {
                let [backward, forward] = &mut rays[run];
                *backward += cast[0];
                point.cover += *forward - *backward;
                *forward += cast[1];
            }
            if is_new {
                bought += here;
                steps += point.step;
            }
        };
        let work_each = 15 + 12 * facings.len() as u64;
        each(floor.len(), work_each, meter, &mut move_shares).await;

        if let Some(count) = self.count {
            let change = COUNT_STEP * (bought - count as f32) / (steps * facings.len() as f32);
            self.camera_price *= 1.0 + change.clamp(-0.1, 0.1);
        }
    }

    /// Prices that have not yet converged make a few cameras worth more than μ. Scaling them down
    /// in those cameras' runs alone keeps that from weakening the bound everywhere.
    pub async fn certificate(&self, meter: &Meter) -> Certificate {
        let floor = self.floor;
        let raw = Certificate::new(floor, &|cell| self.points[cell].price as u32, meter).await;
        let mut tops = vec![self.camera_price as u32; floor.runs.len()];
        let mut raise = |cell: usize| {
            for run in floor.runs_at(cell).into_iter().filter(|_| floor.is_floor(cell)) {
                tops[run] = tops[run].max(raw.worths[cell]);
            }
        };
        each(floor.len(), 6, meter, &mut raise).await;
        let scaled = |cell: usize| {
            let [row, col] = floor.runs_at(cell).map(|run| tops[run]);
            (self.points[cell].price * self.camera_price / row.max(col) as f32) as u32
        };
        let scaled = Certificate::new(floor, &scaled, meter).await;
        let strength = |of: &Certificate| match self.count {
            Some(count) => of.surplus - i64::from(count) * i64::from(of.top),
            None => of.surplus * 1024 / i64::from(of.top.max(1)),
        };
        if strength(&raw) > strength(&scaled) { raw } else { scaled }
    }
}

/// What to take from each share so that those left above zero sum to 1.
#[inline(never)]
fn excess(shares: &[f32]) -> f32 {
    shares.iter().fold(f32::MIN, |cut, &least| {
        let kept = shares.iter().filter(|&&share| share >= least);
        let (sum, count) = kept.fold((0.0, 0.0), |(sum, count), share| (sum + share, count + 1.0));
        cut.max((sum - 1.0) / count)
    })
}
