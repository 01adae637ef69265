//! A search that can be paused, here by plain enumeration.

use crate::coverage;
use gamsi_grid::{Error, FLOOR, Facing, Grid, Lock};

/// Facings, what they leave blind, and how few cells any facings could leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// What `facings` really leave blind, counted on the original grid.
    pub blind: u32,
    /// No facings leave fewer.
    pub lower_bound: u32,
    /// One for each camera, in reading order.
    pub facings: Vec<Facing>,
    /// For each floor cell, how many cameras see it, up to 255. Other cells hold 0.
    pub coverage: Vec<u8>,
}

impl Solution {
    /// Whether these facings are proved to leave the fewest blind cells.
    pub fn optimal(&self) -> bool {
        self.blind == self.lower_bound
    }
}

/// Solves a grid to a proof, however long that takes.
pub fn solve(grid: &Grid, locks: &[Lock]) -> Result<Solution, Error> {
    let mut solver = Solver::new(grid.clone(), locks)?;
    while !solver.step(u32::MAX) {}
    Ok(solver.solution())
}

/// A search that its host runs in steps, so that the host owns the clock.
pub struct Solver {
    grid: Grid,
    choices: Vec<Vec<Facing>>,
    digits: Vec<usize>,
    best: Option<Solution>,
    proved: bool,
}

impl Solver {
    /// Checks the locks. The work is left to [`Solver::step`].
    pub fn new(grid: Grid, locks: &[Lock]) -> Result<Self, Error> {
        grid.check_locks(locks)?;
        let lock = |row, col| locks.iter().find(|lock| (lock.row, lock.col) == (row, col));
        let choices: Vec<_> = grid
            .cameras()
            .map(|c| lock(c.row, c.col).map_or(c.kind.facings().to_vec(), |l| vec![l.facing]))
            .collect();
        Ok(Self {
            digits: vec![0; choices.len()],
            grid,
            choices,
            best: None,
            proved: false,
        })
    }

    /// The grid being solved.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Works for very roughly `budget` microseconds, and says whether the optimum is proved.
    ///
    /// Work is counted, not timed, and the final facings do not depend on the budgets.
    pub fn step(&mut self, budget: u32) -> bool {
        for _ in 0..=budget as usize * 100 / self.grid.cells().len() {
            if self.proved {
                break;
            }
            let current = self.current();
            if self
                .best
                .as_ref()
                .is_none_or(|best| current.blind < best.blind)
            {
                self.best = Some(current);
            }
            self.proved = self
                .digits
                .iter_mut()
                .zip(&self.choices)
                .all(|(digit, choices)| {
                    *digit = (*digit + 1) % choices.len();
                    *digit == 0
                });
        }
        self.proved
    }

    /// The best blind count so far and the lower bound, without the cost of a [`Solution`].
    pub fn progress(&self) -> (u32, u32) {
        let solution = self.solution();
        (solution.blind, solution.lower_bound)
    }

    /// The best so far, recounted on the original grid. It can be asked for at any time.
    pub fn solution(&self) -> Solution {
        let best = self.best.clone().unwrap_or_else(|| self.current());
        Solution {
            lower_bound: if self.proved { best.blind } else { 0 },
            ..best
        }
    }

    fn current(&self) -> Solution {
        let facings: Vec<_> = self
            .digits
            .iter()
            .zip(&self.choices)
            .map(|(&d, c)| c[d])
            .collect();
        let coverage = coverage(&self.grid, &facings);
        let blind = self
            .grid
            .cells()
            .iter()
            .zip(&coverage)
            .filter(|&(&cell, &n)| cell == FLOOR && n == 0)
            .count();
        Solution {
            blind: blind as u32,
            lower_bound: 0,
            facings,
            coverage,
        }
    }
}
