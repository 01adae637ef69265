//! Greedy: each camera in turn takes the facing that sees the most new cells, and never looks back.

use crate::board::Board;
use crate::search::{Action, Answer, Observer};
use gamsi_grid::Grid;

/// Aims the cameras in reading order; a tie goes to the first facing. Often not the optimum.
pub fn greedy(grid: &Grid) -> Answer {
    let mut best = Answer::NONE;
    search(grid, &mut best.keep_best());
    best
}

pub(crate) fn search(grid: &Grid, observe: &mut impl Observer) {
    let mut board = Board::clean(grid);
    let mut facings = Vec::new();
    observe(Action::Start, &facings, board.blind());
    for camera in grid.cameras() {
        let choices = camera.kind.facings();
        let (mut kept, mut fewest) = (choices[0], u32::MAX);
        for &facing in choices {
            let blind = board.with(camera, facing).blind();
            facings.push(facing);
            observe(Action::Try, &facings, blind);
            facings.pop();
            if blind < fewest {
                (kept, fewest) = (facing, blind);
            }
        }
        board.mark(camera, kept);
        facings.push(kept);
        observe(Action::Keep, &facings, board.blind());
    }
    observe(Action::Count, &facings, board.blind());
}
