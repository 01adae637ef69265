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

use super::certificate::{Certificate, RunPrices, UNIT};
use crate::layout::{COL, ROW};
use crate::place::model::{Use, Venue, in_sight, rays_of};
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
    venue: &'a Venue,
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
    pub async fn new(venue: &'a Venue, count: Option<u32>, gain: u32, meter: &Meter) -> Self {
        let mut points = Vec::with_capacity(venue.len());
        let camera_price = UNIT as f32 * count.map_or(1.0, |_| gain as f32);
        let start = |cell| {
            let [row, col] = venue.runs_at(cell).map(|run| venue.runs[run].len);
            let step = 1.0 / f32::from(1 + row + col);
            points.push(Point { price: camera_price * step, step, ..Point::default() });
        };
        meter.pace(0..venue.len(), 30, start).await;
        Self { venue, points, rays: vec![[0.0; 2]; venue.runs.len()], count, camera_price }
    }

    pub async fn step(&mut self, meter: &Meter) {
        let (venue, rays, camera_price) = (self.venue, &mut self.rays, self.camera_price);
        let facings = venue.kind.facings();
        // How many of the facings at a cell see a given neighbour.
        let overlap = facings.iter().filter(|f| f.bits() & 1 != 0).count() as f32;
        let balance = camera_price * BALANCE;

        let mut sums = RunPrices::new(venue);
        let move_price = |cell: usize| {
            let point = &mut self.points[cell];
            let runs = venue.runs_at(cell);
            let cover = point.cover + rays[runs[ROW]][0] + rays[runs[COL]][0];
            let price = point.price + balance / overlap * point.step * (1.0 - cover);
            let ceiling = UNIT * u32::from(venue.uses[cell] == Use::Needed);
            point.price = price.max(0.0).min(ceiling as f32);
            sums.add(runs, point.price as u32);
        };
        meter.pace(0..venue.len(), 12, move_price).await;

        rays.fill([0.0; 2]);
        let (mut bought, mut steps) = (0.0, 0.0);
        let move_shares = |cell: usize| {
            let point = &mut self.points[cell];
            let (runs, own) = (venue.runs_at(cell), point.price as u32);
            let (sides, facings) = (sums.pass(runs, own), venue.facings_at(cell));
            let (before, is_new) = (point.shares, venue.is_floor(cell));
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
                let rays = rays_of(facing.bits());
                for (cast, &is_cast) in cast.as_flattened_mut().iter_mut().zip(rays.as_flattened())
                {
                    *cast += if is_cast { ahead } else { 0.0 };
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
        meter.pace(0..venue.len(), work_each, move_shares).await;

        if let Some(count) = self.count {
            let change = COUNT_STEP * (bought - count as f32) / (steps * facings.len() as f32);
            self.camera_price *= 1.0 + change.clamp(-0.1, 0.1);
        }
    }

    /// Prices that have not yet converged make a few cameras haul more than μ. Scaling them down
    /// in those cameras' runs alone keeps that from weakening the bound everywhere.
    pub async fn certificate(&self, meter: &Meter) -> Certificate {
        let venue = self.venue;
        let raw = Certificate::new(venue, |cell| self.points[cell].price as u32, meter).await;
        let mut tops = vec![self.camera_price as u32; venue.runs.len()];
        let raise = |cell: usize| {
            for run in venue.runs_at(cell).into_iter().filter(|_| venue.is_floor(cell)) {
                tops[run] = tops[run].max(raw.hauls[cell]);
            }
        };
        meter.pace(0..venue.len(), 6, raise).await;
        let scaled = |cell: usize| {
            let [row, col] = venue.runs_at(cell).map(|run| tops[run]);
            (self.points[cell].price * self.camera_price / row.max(col) as f32) as u32
        };
        let scaled = Certificate::new(venue, scaled, meter).await;
        let strength = |of: &Certificate| match self.count {
            Some(count) => of.surplus - i64::from(count) * i64::from(of.top),
            None => of.surplus * 1024 / i64::from(of.top.max(1)),
        };
        if strength(&raw) > strength(&scaled) { raw } else { scaled }
    }
}

/// What to take from each share so that those left above zero sum to 1.
fn excess(shares: &[f32]) -> f32 {
    shares.iter().fold(f32::MIN, |cut, &least| {
        let kept = shares.iter().filter(|&&share| share >= least);
        let (sum, count) = kept.fold((0.0, 0.0), |(sum, count), share| (sum + share, count + 1.0));
        cut.max((sum - 1.0) / count)
    })
}
