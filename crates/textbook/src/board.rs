//! A scratch board on which rays are marked.

use gamsi_grid::{Camera, Direction, FLOOR, Facing, Grid, WALL};

const MOVES: [(Direction, isize, isize); 4] = [
    (Direction::North, -1, 0),
    (Direction::East, 0, 1),
    (Direction::South, 1, 0),
    (Direction::West, 0, -1),
];

/// How many floor cells these facings leave blind. They are in reading order.
pub fn count_blind(grid: &Grid, facings: &[Facing]) -> u32 {
    Board::marked(grid, facings).blind
}

/// For each floor cell, how many cameras see it, up to 255. Cameras with no facing see nothing.
pub fn coverage(grid: &Grid, facings: &[Facing]) -> Vec<u8> {
    Board::marked(grid, facings).marks
}

#[derive(Clone)]
pub(crate) struct Board<'g> {
    grid: &'g Grid,
    marks: Vec<u8>,
    /// How many floor cells have no mark.
    blind: u32,
}

impl<'g> Board<'g> {
    pub fn clean(grid: &'g Grid) -> Self {
        Self {
            grid,
            marks: vec![0; grid.cells().len()],
            blind: grid.cells().iter().filter(|&&cell| cell == FLOOR).count() as u32,
        }
    }

    fn marked(grid: &'g Grid, facings: &[Facing]) -> Self {
        let mut board = Self::clean(grid);
        for (camera, &facing) in grid.cameras().zip(facings) {
            board.mark(camera, facing);
        }
        board
    }

    pub fn blind(&self) -> u32 {
        self.blind
    }

    /// A copy of this board with one more camera aimed.
    pub fn with(&self, camera: Camera, facing: Facing) -> Self {
        let mut copy = self.clone();
        copy.mark(camera, facing);
        copy
    }

    pub fn mark(&mut self, camera: Camera, facing: Facing) {
        for (direction, down, right) in MOVES {
            if facing.looks(direction) {
                self.cast_ray(camera, down, right);
            }
        }
    }

    fn cast_ray(&mut self, camera: Camera, down: isize, right: isize) {
        let (mut row, mut col) = (camera.row, camera.col);
        loop {
            // Before row or column 0 this wraps to a huge index, which is off the grid too.
            row = row.wrapping_add_signed(down);
            col = col.wrapping_add_signed(right);
            match self.grid.get(row, col) {
                None | Some(WALL) => return,
                Some(FLOOR) => {
                    let marks = &mut self.marks[row * self.grid.cols() + col];
                    self.blind -= u32::from(*marks == 0);
                    *marks = marks.saturating_add(1);
                }
                Some(_camera) => {}
            }
        }
    }
}
