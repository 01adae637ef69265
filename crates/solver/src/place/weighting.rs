//! Local search for a full cover, with weights on the cells.
//!
//! It holds one camera fewer than the best cover. Each move covers a blind cell, and takes away
//! the camera that is missed least. Cells that stay blind grow heavier, until covering them wins.

use super::board::Board;
use super::floor::Use;
use super::spot::Spot;

/// How many cameras are compared for each one that is taken away.
const SAMPLE: usize = 48;
/// Weights start afresh once this much has been added, so that no sum of them can overflow.
const MAX_GROWTH: usize = 1 << 30;

#[derive(Default)]
pub struct Weighting {
    /// The last camera taken away, which may not come straight back.
    banned: Spot,
    growth: usize,
}

impl Weighting {
    /// Goes on from the board as it is, until the meter reaches `until`.
    pub async fn run(&mut self, board: &mut Board<'_>, until: u64) {
        let mut newest = usize::MAX;
        while board.meter.spent() < until && !board.record.is_settled() {
            let most = board.record.target().added;
            if board.blind.is_empty() || !turn_any(board) {
                while board.score().added >= most.max(1) {
                    let cell = least_missed(board, newest);
                    let bits = board.set(cell, 0);
                    self.banned = Spot {
                        cell,
                        bits,
                        gain: 0,
                    };
                }
                if most > 0 && !board.blind.is_empty() {
                    newest = self.cover_any(board);
                }
            }
            self.add_weight(board);
            board.offer();
            if self.growth > MAX_GROWTH {
                self.growth = 0;
                board.load_best().await;
            }
            board.pause().await;
        }
    }

    fn cover_any(&self, board: &mut Board) -> usize {
        let target = board.any_blind();
        let runs = board.floor.runs_at(target);
        let spots = runs.map(|run| board.best_in_run(run, Some(target), self.banned));
        let first = board.pick(2);
        let spot = spots[first ^ usize::from(spots[1 - first].gain > spots[first].gain)];
        if spot.bits != 0 {
            board.set(spot.cell, spot.bits);
        }
        spot.cell
    }

    fn add_weight(&mut self, board: &mut Board) {
        for at in 0..board.blind.len() {
            let cell = board.blind[at] as usize;
            board.reweigh(cell, board.squares[cell].weight + 1);
        }
        self.growth += board.blind.len();
        board.work += 50 + 4 * board.blind.len() as u64;
    }
}

fn least_missed(board: &mut Board, spared: usize) -> usize {
    let count = board.added.len();
    let start = board.pick(count);
    let (mut least, mut least_loss) = (board.added[start] as usize, u32::MAX);
    // The list is shuffled by its own removals, so a stretch of it serves as a sample.
    for at in start..start + count.min(SAMPLE) {
        let cell = board.added[if at < count { at } else { at - count }] as usize;
        let loss = board.squares[cell].loss;
        if loss < least_loss && cell != spared {
            (least, least_loss) = (cell, loss);
        }
    }
    board.work += 3 * count.min(SAMPLE) as u64;
    least
}

/// Turns an old camera in line with a blind cell, if that lowers the blind weight.
fn turn_any(board: &mut Board) -> bool {
    let (floor, target) = (board.floor, board.any_blind());
    let (mut chosen, mut found) = (None, 0);
    for run in floor.runs_at(target) {
        board.work += u64::from(floor.runs[run].len);
        for cell in floor.runs[run].cells() {
            if let Use::Turning(_) = floor.uses[cell] {
                found += 1;
                if board.pick(found) == 0 {
                    chosen = Some(cell);
                }
            }
        }
    }
    let Some(cell) = chosen else { return false };
    let mut best_gain = board.squares[cell].loss;
    let before = board.set(cell, 0);
    let mut best = before;
    for &facing in floor.facings_at(cell) {
        let gain = board.gain(cell, facing);
        if gain > best_gain {
            (best, best_gain) = (facing.bits(), gain);
        }
    }
    board.set(cell, best);
    best != before
}
