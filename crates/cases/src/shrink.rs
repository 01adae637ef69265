//! Makes a failing grid as small as it can be, so that a person can follow it on paper.

use crate::random::{below, between, pick};
use crate::reshape::{build, cell};
use fastrand::Rng;
use gamsi_grid::{CameraType, FLOOR, Grid, PROBLEM_CAMERAS, PROBLEM_SIDE, WALL};
use std::collections::HashSet;

/// How much is spent on other shapes, in runs on a grid with few cameras. See [`cost`].
const SHAPE_BUDGET: usize = 200;
/// How many other shapes are offered at once, for a host that runs them side by side.
const SHAPE_BATCH: usize = 16;

/// Shrinks a failing grid until no row, column, wall or camera can go, then lays its cameras out
/// on smaller grids of other shapes and shrinks what fails there.
#[derive(Clone)]
pub struct Shrinker {
    smallest: Grid,
    candidates: Vec<Grid>,
    passed: HashSet<Grid>,
    rng: Rng,
    /// Of [`SHAPE_BUDGET`].
    spent: usize,
}

impl Shrinker {
    /// The seed decides the other shapes.
    pub fn new(failing: Grid, seed: u64) -> Self {
        let mut shrinker = Self {
            candidates: Vec::new(),
            smallest: failing,
            passed: HashSet::new(),
            rng: Rng::with_seed(seed),
            spent: 0,
        };
        shrinker.offer(simpler(&shrinker.smallest));
        shrinker
    }

    /// The last grid that failed.
    pub fn smallest(&self) -> &Grid {
        &self.smallest
    }

    /// The grids to try next, for as long as they pass. With none, the shrinking is over.
    pub fn candidates(&self) -> &[Grid] {
        &self.candidates
    }

    /// Takes the result of the first candidate.
    pub fn record(&mut self, failed: bool) {
        let grid = self.candidates.remove(0);
        if failed {
            self.smallest = grid;
            self.offer(simpler(&self.smallest));
        } else {
            self.passed.insert(grid);
            let rest = std::mem::take(&mut self.candidates);
            self.offer(rest);
        }
    }

    /// Offers those of `grids` that are untried, or else other shapes.
    fn offer(&mut self, mut grids: Vec<Grid>) {
        loop {
            let mut offered = HashSet::new();
            grids.retain(|grid| !self.passed.contains(grid) && offered.insert(grid.clone()));
            if !grids.is_empty() || self.spent >= SHAPE_BUDGET || self.smallest.cells().len() == 1 {
                self.candidates = grids;
                return;
            }
            while grids.len() < SHAPE_BATCH && self.spent < SHAPE_BUDGET {
                let grid = rearranged(&self.smallest, &mut self.rng);
                self.spent += cost(&grid);
                grids.push(grid);
            }
        }
    }
}

/// Every grid one cut away. Cameras go first, since each one fewer makes the next runs faster.
fn simpler(grid: &Grid) -> Vec<Grid> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let with = |at, value| {
        let same = |row, col| cell(grid, row, col);
        build(rows, cols, |row, col| if row * cols + col == at { value } else { same(row, col) })
    };
    let skip = |index, gone| index + usize::from(index >= gone);
    let cameras = || grid.cameras().map(|camera| camera.row * cols + camera.col);
    let walls = (0..rows * cols).filter(|&at| grid.cells()[at] == WALL);

    let mut grids: Vec<_> = cameras().map(|at| with(at, FLOOR)).collect();
    for gone in (0..rows).filter(|_| rows > 1) {
        grids.push(build(rows - 1, cols, |row, col| cell(grid, skip(row, gone), col)));
    }
    for gone in (0..cols).filter(|_| cols > 1) {
        grids.push(build(rows, cols - 1, |row, col| cell(grid, row, skip(col, gone))));
    }
    grids.extend(walls.map(|at| with(at, FLOOR)));
    grids.extend(cameras().map(|at| with(at, WALL)));
    grids
}

/// A grid with fewer cells and about the same cameras and walls, in other places.
fn rearranged(grid: &Grid, rng: &mut Rng) -> Grid {
    let (area, longest_side) = (grid.cells().len(), grid.rows().max(grid.cols()));
    // A little smaller is far likelier to fail than much smaller, and success is repeated.
    let (rows, cols) = loop {
        let [rows, cols] = [(); 2].map(|()| between(rng, 1, longest_side.max(PROBLEM_SIDE)));
        if (area / 2..area).contains(&(rows * cols)) {
            break (rows, cols);
        }
    };
    let mut cells = vec![FLOOR; rows * cols];
    for &piece in grid.cells().iter().filter(|&&cell| cell != FLOOR) {
        let retyped = piece != WALL && below(rng, 3) == 0;
        cells[below(rng, rows * cols)] =
            if retyped { pick(rng, &CameraType::ALL).cell() } else { piece };
    }
    Grid::new(rows, cols, cells).expect("the size and the cells are valid")
}

/// About how long a slow program takes on this grid, where starting it takes 1.
fn cost(grid: &Grid) -> usize {
    1 << (2 * grid.cameras().count().clamp(5, PROBLEM_CAMERAS) - 10)
}
