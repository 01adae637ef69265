//! Greedy changes to a board.

use super::Board;
use crate::record::Target;
use crate::scene::Pose;
use gamsi_search::Meter;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Board {
    /// Starts afresh from `added`, and turns each given site to what is blind, or else to see most.
    pub async fn aim_around(&mut self, added: &[Pose], meter: &Meter) {
        self.load(added, meter).await;
        let scene = self.scene.clone();
        for site in 0..scene.aimed {
            let poses = (0..scene.cones(site).len()).rev().map(|turn| Pose::new(site, turn));
            let best = poses.max_by_key(|&pose| (self.gain(pose), self.size(pose)));
            self.push(best.expect("every lens has a turn"));
            self.pause(meter).await;
        }
        self.poses.rotate_right(scene.aimed);
    }

    fn size(&mut self, pose: Pose) -> u32 {
        self.views.of(&self.scene, pose).iter().map(|tile| { tile.cells }.count_ones()).sum()
    }

    /// Takes away the added cameras that are missed least, as far as the target allows or demands.
    pub async fn trim(&mut self, target: Target, meter: &Meter) {
        // Losses only grow, so one that is out of date comes up too early, never too late.
        let slots = self.scene.aimed..self.poses.len();
        let mut queue: BinaryHeap<_> = slots.map(|slot| (Reverse(0), self.poses[slot])).collect();
        self.poses.truncate(self.scene.aimed);
        while let Some((Reverse(known), pose)) = queue.pop() {
            let loss = self.lift(pose);
            let can_go = match target {
                Target::Count(count) => loss == 0 || queue.len() >= count,
                Target::Allowance(most) => self.missed <= most,
            };
            if loss > known {
                self.put(pose);
                queue.push((Reverse(loss), pose));
            } else if !can_go {
                self.push(pose);
                break;
            }
            self.views.work += 100;
            self.pause(meter).await;
        }
        self.poses.extend(queue.into_iter().map(|(_, pose)| pose));
    }
}
