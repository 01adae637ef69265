//! How a learner chooses the facings.

use super::Mistake::{self, *};
use super::board::{Board, Cells, is_five};
use super::{Counter, Greedy, HUGE, Table};
use gamsi_grid::{Camera, Grid, PROBLEM_CAMERAS};

/// For each camera, what each of its facings sees.
type Sights = [Vec<Cells>];

impl Mistake {
    /// What a solution with this mistake prints. The grid is within the problem's limits.
    pub fn answer(self, grid: &Grid, table: &Table) -> i64 {
        let (board, table) = (Board::read(grid, self), table.with(self));
        let mut cameras = board.cameras();
        if self == Greedy(Greedy::FromTheLargestType) {
            cameras.sort_by_key(|camera| 5 - camera.kind.cell());
        }
        let fives = cameras.iter().filter(|five| is_five(five) && self == TypeFiveMarksStopOthers);
        let marks =
            fives.fold(0, |seen, &five| seen | board.sight(five, table.of(five.kind)[0], 0));
        let sights_of = |camera: &Camera| {
            let stoppers = if is_five(camera) { 0 } else { marks };
            let facings = table.of(camera.kind).iter();
            facings.map(|&facing| board.sight(*camera, facing, stoppers)).collect()
        };
        let sights: Vec<Vec<Cells>> = cameras.iter().map(sights_of).collect();
        match self {
            NothingFoundWithNoCamera(first) if cameras.is_empty() => {
                first.unwrap_or(grid.cells().len() as i64)
            }
            TypeFiveAloneNeverCounted if cameras.iter().all(is_five) => board.blind(0),
            StoppedAtSeenCell | StoppedAtAnyMark => {
                stopping_at_seen_cells(&board, &table, &cameras, 0)
            }
            SeenCellCountedTwice => {
                let most =
                    |facings: &Vec<Cells>| facings.iter().map(|seen| seen.count_ones()).max();
                board.blind(0) - i64::from(sights.iter().filter_map(most).sum::<u32>())
            }
            MarksNeverErased => {
                board.blind(sights.iter().flatten().fold(0, |all, seen| all | seen))
            }
            Counter(slip) => counter(&board, &sights, slip),
            Greedy(kind) => greedy(&board, sights, kind),
            _ => Backtracking::run(&board, &sights, self),
        }
    }
}

fn stopping_at_seen_cells(board: &Board, table: &Table, cameras: &[Camera], seen: Cells) -> i64 {
    let Some((&camera, rest)) = cameras.split_first() else { return board.blind(seen) };
    let sights = table.of(camera.kind).iter().map(|&facing| board.sight(camera, facing, seen));
    sights
        .map(|sight| stopping_at_seen_cells(board, table, rest, seen | sight))
        .fold(HUGE, i64::min)
}

struct Backtracking<'a> {
    board: &'a Board,
    sights: &'a Sights,
    mistake: Mistake,
    seen: Cells,
    best: i64,
    leaves: usize,
    /// For each depth, a bit for each blind count that was met there.
    met: [u128; PROBLEM_CAMERAS],
}

impl<'a> Backtracking<'a> {
    fn run(board: &'a Board, sights: &'a Sights, mistake: Mistake) -> i64 {
        let best = if let MinimumStartsAt(first) = mistake { first } else { HUGE };
        let met = [0; PROBLEM_CAMERAS];
        let mut search = Self { board, sights, mistake, seen: 0, best, leaves: 0, met };
        search.descend(0);
        search.best
    }

    fn descend(&mut self, depth: usize) {
        let (before, blind) = (self.seen, self.board.blind(self.seen));
        let Some(mut sights) = self.sights.get(depth).map(Vec::as_slice) else {
            self.leaves += 1;
            if blind < self.best || (self.best == 0 && self.mistake == ZeroTakenForNoAnswer) {
                self.best = blind;
            }
            return;
        };
        let met = self.met[depth];
        self.met[depth] |= 1 << blind;
        match self.mistake {
            OnlyTheFirstTurned(count) if depth >= count => sights = &sights[..1],
            MemoisedOnTheCount if met == self.met[depth] => return,
            PrunedWhenBehindAtSameDepth if i64::from(met.trailing_zeros()) < blind => return,
            _ => {}
        }
        for &sight in sights {
            match self.mistake {
                CutOffAfter(leaves) if self.leaves == leaves => return,
                PrunedWhenNothingGained if sight & !before == 0 => continue,
                _ => self.seen |= sight,
            }
            self.descend(depth + 1);
            self.seen =
                if matches!(self.mistake, SharedCellsErased) { self.seen & !sight } else { before };
        }
    }
}

fn counter(board: &Board, sights: &Sights, slip: Counter) -> i64 {
    let end = 1usize << (2 * sights.len());
    let values = match slip {
        Counter::EndsAtTwoToTheK => 0..1 << sights.len(),
        Counter::MissesLastValue => 0..end - 1,
        Counter::StartsAtOne => 1..end,
        _ => 0..end,
    };
    let turns = |value: usize, camera: usize| match slip {
        Counter::ShiftedOneBit => (value >> camera) & 3,
        Counter::MaskedOneBit => (value >> (2 * camera)) & 1,
        Counter::NeverShifted => value & 3,
        _ => (value >> (2 * camera)) & 3,
    };
    let seen = |value| {
        let cameras = sights.iter().enumerate();
        cameras.fold(0, |seen, (index, sights)| seen | sights[turns(value, index) % sights.len()])
    };
    // The minimum starts at the number of floor cells, so with no camera the answer is right.
    values.map(|value| board.blind(seen(value))).fold(board.blind(0), i64::min)
}

fn greedy(board: &Board, mut cameras: Vec<Vec<Cells>>, kind: Greedy) -> i64 {
    let all_seen =
        |aimed: &[(Vec<Cells>, Cells)]| aimed.iter().fold(0, |all, (_, seen)| all | seen);
    let best = |sights: &[Cells], seen: Cells| {
        *sights.iter().min_by_key(|&sight| board.blind(seen | sight)).expect("there is a facing")
    };
    let mut aimed = Vec::new();
    while !cameras.is_empty() {
        let seen = if kind == Greedy::EachCameraAlone { 0 } else { all_seen(&aimed) };
        let choices = if kind == Greedy::BestCameraFirst { cameras.len() } else { 1 };
        let next = (0..choices).min_by_key(|&at| board.blind(seen | best(&cameras[at], seen)));
        let sights = cameras.remove(next.expect("there is a camera"));
        let sight = best(&sights, seen);
        aimed.push((sights, sight));
    }
    if kind == Greedy::ThenTurnedOneByOne {
        for _ in 0..10 * aimed.len() {
            let (sights, _) = aimed.remove(0);
            let sight = best(&sights, all_seen(&aimed));
            aimed.push((sights, sight));
        }
    }
    board.blind(all_seen(&aimed))
}
