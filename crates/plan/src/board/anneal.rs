//! Simulated annealing for the least missed with a fixed number of cameras.
//!
//! A move lifts one camera and walks it through several poses, each next to the last or anywhere at
//! all. A step that loses is taken the less often the colder it is.

use super::Board;
use crate::record::Target;
use crate::scene::Pose;
use fastrand::Rng;
use gamsi_search::{Meter, pick, surprise};

/// The poses that one move tries.
pub(super) const STEPS: usize = 12;
/// The first temperature, as a share of what a camera sees.
const HEAT: f32 = 0.03;

pub struct Annealer {
    pub board: Board,
    /// Poses on mounts that are likely to be good.
    pub hints: Vec<Pose>,
    rng: Rng,
}

impl Annealer {
    pub fn new(board: Board) -> Self {
        Self { board, hints: Vec::new(), rng: Rng::with_seed(0) }
    }

    /// Adds cameras, each the best of a few, or takes away those missed least.
    pub async fn resize(&mut self, count: usize, meter: &Meter) {
        self.board.trim(Target::Count(count), meter).await;
        while self.board.added() < count && self.board.missed > 0 && self.board.scene.has_mounts() {
            let poses: [_; 4 * STEPS] = std::array::from_fn(|_| self.anywhere());
            let best = poses.into_iter().max_by_key(|&pose| self.board.gain(pose));
            self.board.push(best.expect("some were tried"));
            self.board.pause(meter).await;
        }
    }

    /// Cools over `work`, unless nothing is missed.
    pub async fn cool(&mut self, work: u64, meter: &Meter) {
        let slots: Vec<_> = (0..self.board.poses.len()).collect();
        self.cool_some(&slots, work, meter).await;
    }

    pub(super) async fn cool_some(&mut self, slots: &[usize], work: u64, meter: &Meter) {
        let seen = (self.board.total - self.board.missed) % self.board.scene.must_weight();
        let (hot, start) = (HEAT * seen as f32 / self.board.poses.len() as f32, meter.spent());
        for &slot in slots.iter().cycle() {
            let left = 1.0 - (meter.spent() - start) as f32 / work as f32;
            if left <= 0.0 || self.board.missed == 0 {
                break;
            }
            self.walk(slot, hot * left * left);
            self.board.pause(meter).await;
        }
    }

    fn walk(&mut self, slot: usize, temperature: f32) {
        let mut pose = self.board.poses[slot];
        let mut gain = self.board.lift(pose);
        let is_given = slot < self.board.scene.aimed;
        for _ in 0..STEPS {
            let next = match self.pick(4) {
                _ if is_given => self.any_turn(pose.site()),
                0 => self.anywhere(),
                _ => self.near(pose),
            };
            let next_gain = self.board.gain(next);
            if next_gain >= gain
                || ((gain - next_gain) as f32) < temperature * surprise(&mut self.rng)
            {
                (pose, gain) = (next, next_gain);
            }
        }
        self.board.views.work += 40 * STEPS as u64;
        self.board.poses[slot] = pose;
        self.board.put(pose);
    }

    pub(super) fn near(&mut self, pose: Pose) -> Pose {
        let reach = [1, 1, 2, 5][self.pick(4)];
        let (row, col) = self.board.scene.place(pose.site());
        let mut site = pose.site();
        for _ in 0..3 {
            let [row, col] =
                [row, col].map(|at| (at + self.pick(2 * reach + 1)).wrapping_sub(reach));
            let scene = &self.board.scene;
            if row < scene.floor.rows()
                && col < scene.floor.cols()
                && let Some(mount) = scene.mount_at(row * scene.floor.cols() + col)
            {
                site = mount;
                break;
            }
        }
        let turns = self.board.scene.cones(site).len();
        let step = if site == pose.site() { 2 * self.pick(2) } else { self.pick(3) };
        Pose::new(site, (pose.turn() + turns + step - 1) % turns)
    }

    pub(super) fn anywhere(&mut self) -> Pose {
        if !self.hints.is_empty() && self.pick(8) > 0 {
            let at = self.pick(self.hints.len());
            return self.hints[at];
        }
        let (aimed, sites) = (self.board.scene.aimed, self.board.scene.sites());
        let site = aimed + self.pick(sites - aimed);
        self.any_turn(site)
    }

    fn any_turn(&mut self, site: usize) -> Pose {
        Pose::new(site, self.pick(self.board.scene.cones(site).len()))
    }

    pub(super) fn pick(&mut self, below: usize) -> usize {
        pick(&mut self.rng, below)
    }
}
