//! The best place along a run for one more camera, and the best turn of an old one.

use super::board::Board;
use super::floor::{Sides, in_sight, rays_of};
use crate::aim::rays;
use gamsi_grid::Facing;

/// A camera that could be set, and the blind weight that it would cover.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub cell: usize,
    /// 0 if there is no such camera.
    pub bits: u8,
    pub gain: u32,
}

impl Board<'_> {
    /// The new camera in a run that gains the most, with ties broken at random.
    ///
    /// It looks along the run, covers `target` if there is one, and does not repeat `banned`.
    pub fn best_in_run(&mut self, run: usize, target: Option<usize>, banned: Spot) -> Spot {
        let floor = self.floor;
        let (line, total) = (floor.runs[run], self.run_weights[run]);
        let (along, across) = (line.axis as usize, 1 - line.axis as usize);
        let (held, _) = rays(floor.kind);
        let (mut best, mut best_rank) = (Spot::default(), 0);
        // A camera that serves one run does the same from any of its cells.
        let was_along = rays_of(banned.bits)[along] != [false; 2];
        if held == 0 && was_along && floor.runs_at(banned.cell)[along] == run {
            return best;
        }
        self.work += 30 + 10 * u64::from(line.len);
        let mut passed = 0;
        for cell in line.cells() {
            let square = self.squares[cell];
            let (own, behind) = (square.blind_weight(), passed);
            passed += own;
            let crossing = floor.runs_at(cell)[across];
            let beside = u32::from(held > 0) * (self.run_weights[crossing] - own);
            let mut sides = [[0; 2]; 2];
            sides[along] = [behind, total - passed];
            let luck = 1 + self.pick(1 << 31) as u64;
            let rank = |gain: u32| u64::from(gain) << 32 | luck;
            let most = match floor.kind.facings()[0].bits().count_ones() - u32::from(held) {
                1 => own + behind.max(total - passed),
                _ => total,
            };
            if rank(most + beside) <= best_rank || square.looks != 0 || !floor.is_floor(cell) {
                continue;
            }
            let before = match held {
                1 if beside > 0 => self.weight_behind(crossing, cell),
                _ => 0,
            };
            sides[across] = [before, beside - before];
            self.work += 15;
            for &facing in floor.kind.facings() {
                let (bits, gain) = (facing.bits(), own + in_sight(facing, sides));
                let [back, forward] = rays_of(bits)[along];
                let serves = match target {
                    Some(target) if target < cell => back,
                    Some(target) if target > cell => forward,
                    _ => back || forward,
                };
                // Facings take turns at winning their ties.
                let rank = rank(gain) ^ ((luck >> (2 * bits)) & 0xf);
                if serves && rank > best_rank && (cell, bits) != (banned.cell, banned.bits) {
                    (best, best_rank) = (Spot { cell, bits, gain }, rank);
                }
            }
        }
        best
    }

    /// The blind weight that a camera would cover, at a cell where none is aimed now.
    pub fn gain(&mut self, cell: usize, facing: Facing) -> u32 {
        let own = self.squares[cell].blind_weight();
        let sides: Sides<u32> = self.floor.runs_at(cell).map(|run| {
            let before = self.weight_behind(run, cell);
            [before, self.run_weights[run] - own - before]
        });
        own + in_sight(facing, sides)
    }

    fn weight_behind(&mut self, run: usize, cell: usize) -> u32 {
        let sides = [false, true].map(|forward| self.floor.runs[run].side(cell, forward));
        let forward = sides[1].len() < sides[0].len();
        let shorter = sides[usize::from(forward)].clone();
        self.work += 10 + 2 * shorter.len() as u64;
        let weight = shorter.map(|cell| self.squares[cell].blind_weight()).sum();
        match forward {
            true => self.run_weights[run] - self.squares[cell].blind_weight() - weight,
            false => weight,
        }
    }
}
