//! Checks locks against their grid and against each other.

use crate::{CameraType, Facing, Fault, Grid, Lock};

/// The locks accepted so far on one grid.
pub(crate) struct LockedCells<'a> {
    grid: &'a Grid,
    /// For each cell, [`Facing::bits`] of its lock, or 0.
    bits: Vec<u8>,
}

impl<'a> LockedCells<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let bits = vec![0; grid.cells().len()];
        Self { grid, bits }
    }

    /// Accepts a lock that fits its camera. The same lock twice is one lock.
    pub fn add(&mut self, Lock { row, col, facing }: Lock) -> Result<(), Fault> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let Some(cell) = self.grid.get(row, col) else {
            return Err(Fault::LockOffGrid { row, col, rows, cols });
        };
        let Some(kind) = CameraType::from_cell(cell) else {
            return Err(Fault::LockNotCamera { row, col, found: cell });
        };
        if !kind.facings().contains(&facing) {
            let mut expected = String::new();
            for facing in kind.facings() {
                expected += if expected.is_empty() { "" } else { ", " };
                expected += facing.name();
            }
            return Err(Fault::LockFacing { row, col, camera: cell, found: facing, expected });
        }
        let before = std::mem::replace(&mut self.bits[row * cols + col], facing.bits());
        match Facing::from_bits(before) {
            Some(first) if first != facing => {
                Err(Fault::LockConflict { row, col, first, second: facing })
            }
            _ => Ok(()),
        }
    }

    /// The locks in reading order, one for each locked camera.
    pub fn to_vec(&self) -> Vec<Lock> {
        let cols = self.grid.cols();
        let lock = |(at, &bits)| {
            let facing = Facing::from_bits(bits)?;
            Some(Lock { row: at / cols, col: at % cols, facing })
        };
        self.bits.iter().enumerate().filter_map(lock).collect()
    }
}
