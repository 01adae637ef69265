//! Moves that annealing seldom finds, because several cameras must change together.

use super::anneal::{Annealer, STEPS};
use crate::scene::Pose;
use gamsi_search::Meter;

/// The cameras that are annealed at each end of a jolt.
const NEIGHBOURS: usize = 5;
/// The work for each of them.
const WORK_EACH: u64 = 40_000;

impl Annealer {
    /// Jolts for `work`, unless nothing is missed.
    pub async fn shake(&mut self, work: u64, meter: &Meter) {
        let until = meter.spent() + work;
        while meter.spent() < until && self.board.added() > 0 && self.board.missed > 0 {
            self.jolt(meter).await;
        }
    }

    /// Forces one camera to move far, anneals those around both ends of the move, and undoes it all
    /// if that loses. Unlike cooling everything, this keeps what is good elsewhere.
    async fn jolt(&mut self, meter: &Meter) {
        let (before, missed) = (self.board.poses.clone(), self.board.missed);
        let [a, b] = [(); 2].map(|()| self.board.scene.aimed + self.pick(self.board.added()));
        let slot = if self.board.loss(a) <= self.board.loss(b) { a } else { b };
        let [a, b] = [(); 2].map(|()| self.anywhere());
        let pose = if self.board.gain(a) >= self.board.gain(b) { a } else { b };
        let ends = [before[slot], pose].map(|pose| self.board.middle(pose));
        let mut slots = self.neighbours(ends);
        slots.retain(|&other| other != slot);
        self.board.replace(slot, pose);

        let (hints, scene) = (std::mem::take(&mut self.hints), &self.board.scene);
        let reach = usize::from(scene.lens(pose.site()).range) * 2 / 3;
        let is_near = |pose: &Pose| {
            ends.iter().any(|&end| distance(scene.place(pose.site()), end) <= reach.pow(2))
        };
        self.hints = hints.iter().copied().filter(is_near).collect();
        self.board.views.work += 5 * hints.len() as u64 + 30 * before.len() as u64;
        // The others make way first, or the camera would go straight back.
        let work = WORK_EACH * (1 + slots.len() as u64);
        self.cool_some(&slots, work / 4, meter).await;
        slots.push(slot);
        self.cool_some(&slots, work, meter).await;
        self.hints = hints;
        if self.board.missed > missed {
            slots.into_iter().for_each(|slot| self.board.replace(slot, before[slot]));
        }
        self.board.pause(meter).await;
    }

    fn neighbours(&mut self, ends: [(usize, usize); 2]) -> Vec<usize> {
        let middles: Vec<_> =
            (0..self.board.poses.len()).map(|at| self.board.middle(self.board.poses[at])).collect();
        let (mut all, mut slots): (Vec<_>, _) = ((0..middles.len()).collect(), Vec::new());
        for end in ends {
            let last = NEIGHBOURS.min(all.len()) - 1;
            all.select_nth_unstable_by_key(last, |&slot| (distance(middles[slot], end), slot));
            slots.extend(&all[..=last]);
        }
        slots.sort_unstable();
        slots.dedup();
        slots
    }

    /// Moves each camera to a pose that loses nothing, and sees more of what only one other does.
    /// That makes others needless.
    pub async fn crowd(&mut self, meter: &Meter) {
        for slot in self.board.scene.aimed..self.board.poses.len() {
            let mut pose = self.board.poses[slot];
            let (gain, mut overlap) = (self.board.lift(pose), self.board.overlap(pose));
            for _ in 0..STEPS {
                let next = self.near(pose);
                if self.board.gain(next) >= gain
                    && let more = self.board.overlap(next)
                    && more >= overlap - overlap / 10
                {
                    (pose, overlap) = (next, more);
                }
            }
            self.board.poses[slot] = pose;
            self.board.put(pose);
            self.board.pause(meter).await;
        }
    }
}

/// Squared.
fn distance(a: (usize, usize), b: (usize, usize)) -> usize {
    a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2)
}
