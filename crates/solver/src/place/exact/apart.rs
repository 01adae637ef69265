//! Searches each small sealed room as a grid of its own, since proofs multiply where rooms add up.

use super::drive::drive;
use crate::place::bound::Rooms;
use crate::place::model::{Board, Record, Score, Use};
use gamsi_grid::{Grid, Lock, WALL};
use gamsi_search::Pausable;
use std::collections::VecDeque;
use std::rc::Rc;

/// A larger room is as well served by the search of the whole grid.
const MOST_CELLS: usize = 400;
/// The work of a room's first search. It doubles each time that one is cut short.
const FIRST_WORK: u64 = 500_000;

/// A room that is not yet proved.
struct Task {
    room: usize,
    /// Where cells may stay blind, the next count to prove.
    count: u32,
    work: u64,
}

pub struct Apart {
    tasks: VecDeque<Task>,
    /// Starts the whole search on a record.
    start: fn(Rc<Record>) -> Pausable,
}

impl Apart {
    pub fn new(rooms: &Rooms, start: fn(Rc<Record>) -> Pausable) -> Self {
        let task = |room| Task { room, count: 0, work: FIRST_WORK };
        Self { tasks: (0..rooms.len()).map(task).collect(), start }
    }

    /// Gives the rooms turns for about `work`. The board must hold the best answer.
    pub async fn search(&mut self, board: &mut Board<'_>, rooms: &mut Rooms<'_>, work: u64) {
        let until = board.meter.spent() + work;
        let is_due = |task: &Task| task.work <= FIRST_WORK.max(2 * work);
        while board.meter.spent() < until && self.tasks.front().is_some_and(is_due) {
            let Some(task) = self.tasks.pop_front() else { return };
            let cells: Vec<_> = rooms.cells(task.room).take(MOST_CELLS + 1).collect();
            if cells.len() <= MOST_CELLS {
                let next = self.search_room(board, rooms, task, &cells).await;
                self.tasks.extend(next);
            }
            board.work += 200 + 10 * cells.len() as u64;
            board.pause().await;
        }
    }

    /// Gives what is then left to do in the room.
    async fn search_room(
        &self,
        board: &mut Board<'_>,
        rooms: &mut Rooms<'_>,
        Task { room, count, work }: Task,
        cells: &[usize],
    ) -> Option<Task> {
        let (before, is_covered) = (score_in(board, cells), board.blind.is_empty());
        if is_covered && before.added == rooms.fewest(room) {
            return None;
        }
        let (own, places) = cut_out(board.record, cells, (!is_covered).then_some(count));
        let (own, meter) = (Rc::new(own), board.meter);
        let (mut search, until) = ((self.start)(own.clone()), meter.spent() + work);
        board.work += 5_000 + 20 * board.record.locks.len() as u64;
        drive(&mut search, meter, || meter.spent() < until).await;

        let Score { blind, added } = own.bounds();
        rooms.raise(room, count, blind);
        rooms.raise(room, added.saturating_sub(1), added.min(1));
        if own.score().is_some_and(|found| found < before && found.added <= before.added) {
            for (&cell, place) in cells.iter().zip(places) {
                if board.venue.uses[cell] != Use::Fixed {
                    board.set(cell, own.facings.borrow()[place]);
                }
            }
            board.offer();
        }
        if !search.is_done() {
            return Some(Task { room, count, work: 2 * work });
        }
        (blind > 0 && count < board.record.limit()).then_some(Task { room, count: count + 1, work })
    }
}

fn score_in(board: &Board, cells: &[usize]) -> Score {
    let floor = || cells.iter().filter(|&&cell| board.venue.is_floor(cell));
    let squares = || floor().map(|&cell| board.squares[cell]);
    Score {
        blind: squares().filter(|square| square.watchers == 0).count() as u32,
        added: squares().filter(|square| square.facing != 0).count() as u32,
    }
}

/// The question for some cells with walls all around them, and where each cell is in its grid.
fn cut_out(whole: &Record, cells: &[usize], count: Option<u32>) -> (Record, Vec<usize>) {
    let width = whole.grid().cols();
    let span = |of: &dyn Fn(usize) -> usize| {
        let ends = |(low, high): (usize, usize), &cell| (low.min(of(cell)), high.max(of(cell)));
        let (low, high) = cells.iter().fold((usize::MAX, 0), ends);
        (low, high - low + 1)
    };
    let ((top, rows), (left, cols)) = (span(&|cell| cell / width), span(&|cell| cell % width));
    let place = |&cell: &usize| (cell / width - top) * cols + cell % width - left;
    let mut values = vec![WALL; rows * cols];
    cells.iter().for_each(|cell| values[place(cell)] = whole.grid().cells()[*cell]);

    let is_near = |lock: &&Lock| lock.row >= top && (left..left + cols).contains(&lock.col);
    let moved = |lock: &Lock| Lock { row: lock.row - top, col: lock.col - left, ..*lock };
    let is_inside = |lock: &Lock| lock.row < rows && values[lock.row * cols + lock.col] != WALL;
    let locks: Vec<_> = whole.locks.iter().filter(is_near).map(moved).filter(is_inside).collect();
    let grid = Grid::new(rows, cols, values).expect("a part of a grid is a grid");
    (Record::new(grid, &locks, whole.kind, count), cells.iter().map(place).collect())
}
