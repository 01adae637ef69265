//! What the searches ask of a board: where to set a camera, how to turn one, and which to lift.

use super::board::{Board, Spot};
use super::venue::{in_sight, rays_of};
use crate::layout::rays;

impl Board<'_> {
    /// The new camera in a run that gains the most, with ties broken at random.
    ///
    /// It looks along the run, covers `target` if there is one, and does not repeat `banned`.
    pub fn best_in_run(&mut self, run: usize, target: Option<usize>, banned: Spot) -> Spot {
        let venue = self.venue;
        let (line, total) = (venue.runs[run], self.run_weights[run]);
        let (along, across) = (line.axis as usize, line.across());
        let (held, _) = rays(venue.kind);
        let (mut best, mut best_rank) = (Spot::default(), 0);
        // A camera that serves one run does the same from any of its cells.
        let was_along = rays_of(banned.bits)[along] != [false; 2];
        if held == 0 && was_along && venue.runs_at(banned.cell)[along] == run {
            return best;
        }
        self.work += 30 + 10 * u64::from(line.len);
        let mut passed = 0;
        for cell in line.cells() {
            let square = self.squares[cell];
            let (own, behind) = (square.blind_weight(), passed);
            passed += own;
            let crossing = venue.runs_at(cell)[across];
            let beside = u32::from(held > 0) * (self.run_weights[crossing] - own);
            let mut sides = [[0; 2]; 2];
            sides[along] = [behind, total - passed];
            let luck = 1 + self.pick(1 << 31) as u64;
            let rank = |gain: u32| u64::from(gain) << 32 | luck;
            let most = match venue.kind.facings()[0].bits().count_ones() - u32::from(held) {
                1 => own + behind.max(total - passed),
                _ => total,
            };
            if rank(most + beside) <= best_rank || square.facing != 0 || !venue.is_floor(cell) {
                continue;
            }
            let before = match held {
                1 if beside > 0 => self.weight_behind(crossing, cell),
                _ => 0,
            };
            sides[across] = [before, beside - before];
            self.work += 15;
            for &facing in venue.kind.facings() {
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

    /// The new camera that covers a cell and gains the most, other than `banned`.
    pub fn best_for(&mut self, target: usize, banned: Spot) -> Spot {
        let (runs, first) = (self.venue.runs_at(target), self.pick(2));
        let one = self.best_in_run(runs[first], Some(target), banned);
        let other = self.best_in_run(runs[1 - first], Some(target), banned);
        if other.gain > one.gain { other } else { one }
    }

    /// The facing that gains the most for an old camera that has been lifted.
    pub fn best_turn(&mut self, cell: usize) -> Spot {
        let sides = self.venue.runs_at(cell).map(|run| {
            let before = self.weight_behind(run, cell);
            [before, self.run_weights[run] - before]
        });
        let facings = self.venue.facings_at(cell);
        let (mut best, first) = (Spot::default(), self.pick(facings.len()));
        for turn in 0..facings.len() {
            let facing = facings[(first + turn) % facings.len()];
            let (bits, gain) = (facing.bits(), in_sight(facing, sides));
            if gain >= best.gain {
                best = Spot { cell, bits, gain };
            }
        }
        best
    }

    /// Any aimed camera in the runs of a cell that the search may change, or only an old one.
    pub fn camera_in_line(&mut self, cell: usize, only_old: bool) -> Option<usize> {
        let venue = self.venue;
        let (mut chosen, mut found) = (None, 0);
        for run in venue.runs_at(cell) {
            self.work += 20 + 3 * u64::from(venue.runs[run].len);
            for cell in venue.runs[run].cells() {
                if self.squares[cell].facing != 0 && !(only_old && venue.is_floor(cell)) {
                    found += 1;
                    if self.pick(found) == 0 {
                        chosen = Some(cell);
                    }
                }
            }
        }
        chosen
    }

    /// The new camera that alone covers the least, among a sample. It avoids `spared`.
    pub fn least_missed(&mut self, sample: usize, spared: usize) -> usize {
        let count = self.added.len();
        let start = self.pick(count);
        let (mut least, mut least_loss) = (self.added[start] as usize, u32::MAX);
        // The list is shuffled by its own removals, so a stretch of it serves as a sample.
        for at in start..start + count.min(sample) {
            let cell = self.added[if at < count { at } else { at - count }] as usize;
            let loss = self.squares[cell].loss;
            if loss < least_loss && cell != spared {
                (least, least_loss) = (cell, loss);
            }
        }
        self.work += 4 * count.min(sample) as u64;
        least
    }

    fn weight_behind(&mut self, run: usize, cell: usize) -> u32 {
        let sides = [false, true].map(|forward| self.venue.runs[run].side(cell, forward));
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
