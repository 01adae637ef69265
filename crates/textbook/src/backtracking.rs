//! Backtracking: depth first over the cameras, with a copy of the board for each choice.

use crate::board::Board;
use crate::search::{Action, Answer, Observer};
use gamsi_grid::{Camera, Facing, Grid, Lock};

/// Finds the optimum by trying every distinct facing of every camera that is not locked.
///
/// Any number of cameras is allowed, but each free one multiplies the time by up to four.
/// The locks are trusted: see [`Grid::check_locks`].
pub fn backtracking(grid: &Grid, locks: &[Lock]) -> Answer {
    let mut best = Answer::NONE;
    search(grid, locks, &mut best.keep_best());
    best
}

pub(crate) fn search(grid: &Grid, locks: &[Lock], observe: &mut impl Observer) {
    let cameras: Vec<_> = grid.cameras().collect();
    descend(&cameras, locks, &Board::clean(grid), &mut vec![], observe);
}

/// `stack` holds the facings of the first cameras, and `board` is marked with what they see.
fn descend(
    cameras: &[Camera],
    locks: &[Lock],
    board: &Board,
    stack: &mut Vec<Facing>,
    observe: &mut impl Observer,
) {
    let Some(&camera) = cameras.get(stack.len()) else {
        return observe(Action::Count, stack, board.blind());
    };
    let arrival = match stack.len() {
        0 => Action::Start,
        _ => Action::Aim,
    };
    observe(arrival, stack, board.blind());
    for &facing in choices(camera, locks) {
        stack.push(facing);
        descend(cameras, locks, &board.with(camera, facing), stack, observe);
        stack.pop();
        observe(Action::Return, stack, board.blind());
    }
}

fn choices(camera: Camera, locks: &[Lock]) -> &[Facing] {
    let on_camera = |lock: &&Lock| (lock.row, lock.col) == (camera.row, camera.col);
    match locks.iter().find(on_camera) {
        Some(lock) => std::slice::from_ref(&lock.facing),
        None => camera.kind.facings(),
    }
}
