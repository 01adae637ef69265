//! A learner's solution, with at most one mistake in it.

use super::board::{Board, Camera, SEEN};
use super::mistake::Mistake::{self, *};
use std::collections::HashSet;

const NOTHING_FOUND: i32 = i32::MAX;

pub fn answer(input: &str, mistake: Option<Mistake>) -> i32 {
    let mut board = Board::read(input, mistake);
    let mut cameras = board.cameras();
    match mistake {
        Some(NothingFoundWithNoCamera) if cameras.is_empty() => return NOTHING_FOUND,
        Some(TypeFiveAloneNeverCounted) if cameras.iter().all(|c| c.kind == 5) => {
            return board.blind();
        }
        Some(CameraListSizedSeven) => cameras.truncate(7),
        Some(TypeFiveForgotten) => cameras.retain(|camera| camera.kind != 5),
        Some(TypeFiveOnlyTheLastMarked | OneCameraKeptOfEachType) => {
            cameras.reverse();
            cameras.sort_by_key(|camera| camera.kind);
            let any_type = board.has(OneCameraKeptOfEachType);
            cameras.dedup_by(|a, b| a.kind == b.kind && (any_type || a.kind == 5));
        }
        Some(GreedyFromTheLargestType | TypeFiveMarksStopOthers) => {
            cameras.sort_by_key(|camera| 5 - camera.kind)
        }
        _ => {}
    }
    let name = format!("{mistake:?}");
    if name.contains("Greedy") {
        return greedy(board, cameras);
    }
    if name.contains("Counter") {
        return counter(board, &cameras);
    }
    let mut search = Backtracking {
        best: match mistake {
            Some(MinimumStartsAt50) => 50,
            Some(MinimumStartsAt63) => 63,
            _ => NOTHING_FOUND,
        },
        visited: HashSet::new(),
        fewest_at_depth: [NOTHING_FOUND; 9],
    };
    search.descend(&mut board, &cameras, 0);
    search.best
}

struct Backtracking {
    best: i32,
    visited: HashSet<(usize, i32)>,
    fewest_at_depth: [i32; 9],
}

impl Backtracking {
    fn descend(&mut self, board: &mut Board, cameras: &[Camera], depth: usize) {
        let blind = board.blind();
        let Some(&camera) = cameras.get(depth) else {
            if blind < self.best || (self.best == 0 && board.has(ZeroTakenForNoAnswer)) {
                self.best = blind;
            }
            return;
        };
        let mut facings = board.facings(camera);
        match board.mistake() {
            Some(OnlyFiveCamerasTurned) if depth >= 5 => facings = &facings[..1],
            Some(OnlySevenCamerasTurned) if depth >= 7 => facings = &facings[..1],
            Some(MemoisedOnTheCount) if !self.visited.insert((depth, blind)) => return,
            Some(PrunedWhenBehindAtSameDepth) if blind > self.fewest_at_depth[depth] => return,
            _ => self.fewest_at_depth[depth] = blind,
        }
        for facing in facings {
            if board.has(SharedCellsErased) || board.has(ScratchBoardReused) {
                board.paint(camera, facing, SEEN);
                self.descend(board, cameras, depth + 1);
                if board.has(SharedCellsErased) {
                    board.paint(camera, facing, 0);
                }
            } else {
                let mut copy = board.with(camera, facing);
                if copy.blind() < blind || !board.has(PrunedWhenNothingGained) {
                    self.descend(&mut copy, cameras, depth + 1);
                }
            }
        }
    }
}

fn counter(clean: Board, cameras: &[Camera]) -> i32 {
    let end = 1usize << (2 * cameras.len());
    let values = match clean.mistake() {
        Some(CounterEndsAtTwoToTheK) => 0..1 << cameras.len(),
        Some(CounterMissesLastValue) => 0..(end - 1).max(1),
        Some(CounterStartsAtOne) => 1.min(end - 1)..end,
        Some(CounterHasFifteenBits) => 0..end.min(1 << 15),
        _ => 0..end,
    };
    let (mut board, mut best) = (clean, NOTHING_FOUND);
    for value in values {
        if !clean.has(CounterBoardNeverCleaned) {
            board = clean;
        }
        for (index, &camera) in cameras.iter().enumerate() {
            let turns = match clean.mistake() {
                Some(CounterShiftedOneBit) => (value >> index) & 3,
                Some(CounterMaskedOneBit) => (value >> (2 * index)) & 1,
                Some(CounterNeverShifted) => value & 3,
                _ => (value >> (2 * index)) & 3,
            };
            let facings = board.facings(camera);
            board.paint(camera, facings[turns % facings.len()], SEEN);
        }
        best = best.min(board.blind());
    }
    best
}

fn greedy(clean: Board, mut cameras: Vec<Camera>) -> i32 {
    let marked = |aimed: &[(Camera, &str)]| {
        aimed.iter().fold(clean, |board, &(camera, facing)| board.with(camera, facing))
    };
    let best_facing = |board: Board, camera| {
        let counts = board.facings(camera).iter().map(|&f| (board.with(camera, f).blind(), f));
        counts.min_by_key(|&(blind, _)| blind).unwrap()
    };
    let mut aimed = Vec::new();
    while !cameras.is_empty() {
        let board = if clean.has(GreedyEachCameraAlone) { clean } else { marked(&aimed) };
        let candidates = if clean.has(GreedyBestCameraFirst) { cameras.len() } else { 1 };
        let next = (0..candidates).min_by_key(|&index| best_facing(board, cameras[index]).0);
        let camera = cameras.remove(next.unwrap());
        aimed.push((camera, best_facing(board, camera).1));
    }
    if clean.has(GreedyThenTurnedOneByOne) {
        for _ in 0..10 * aimed.len() {
            let (camera, _) = aimed.remove(0);
            aimed.push((camera, best_facing(marked(&aimed), camera).1));
        }
    }
    marked(&aimed).blind()
}
