//! What the editor needs to know of the rules in order to draw a grid and turn its cameras.

use gamsi_binding::Refusal;
use gamsi_grid::{CameraType, Direction, FLOOR, Grid};
use gamsi_solver::seen_from;
use wasm_bindgen::prelude::*;

const CELL_SHIFT: u8 = 5;
const WITHIN_REACH: u8 = 1 << 4;
const DIRECTIONS: u8 = 0b1111;

/// One byte a cell that says how to draw it, given the bits of each camera's facing.
///
/// The top three bits are the cell. The low four are a camera's facing, or the directions in which
/// sight crosses a floor cell. The bit between is set on floor that some facing could see.
#[wasm_bindgen]
pub fn looks(rows: usize, cols: usize, cells: Vec<u8>, facings: &[u8]) -> Result<Vec<u8>, Refusal> {
    let grid = Grid::new(rows, cols, cells)?;
    // The low half holds the directions in which sight crosses a cell, the high half could cross
    // it.
    let mut sight = vec![0u8; grid.cells().len()];
    for (camera, &facing) in grid.cameras().zip(facings) {
        for direction in Direction::ALL {
            let marks = (direction.bit() & facing) | (direction.bit() << 4);
            for at in seen_from(&grid, camera.row, camera.col, direction) {
                // An earlier ray has gone on from here, which keeps the work linear in the cells.
                if sight[at] & marks == marks {
                    break;
                }
                sight[at] |= marks;
            }
        }
    }
    for (look, &cell) in sight.iter_mut().zip(grid.cells()) {
        let floor = (*look & DIRECTIONS) | if *look > DIRECTIONS { WITHIN_REACH } else { 0 };
        *look = if cell == FLOOR { floor } else { cell << CELL_SHIFT };
    }
    for (camera, &facing) in grid.cameras().zip(facings) {
        sight[camera.row * cols + camera.col] |= facing & DIRECTIONS;
    }
    Ok(sight)
}

/// The rays that leave a camera or reach a floor cell, each as the indices of its two ends.
#[wasm_bindgen]
pub fn rays(
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    looks: &[u8],
    row: usize,
    col: usize,
) -> Result<Vec<usize>, Refusal> {
    let grid = Grid::new(rows, cols, cells)?;
    let here = row * cols + col;
    let faces = |at: usize, direction: Direction| {
        CameraType::from_cell(grid.cells()[at]).is_some() && looks[at] & direction.bit() != 0
    };
    let mut ends = Vec::new();
    for direction in Direction::ALL {
        let ray = seen_from(&grid, row, col, direction);
        if grid.cells()[here] == FLOOR {
            let back = Direction::ALL[(direction as usize + 2) % 4];
            ends.extend(ray.filter(|&at| faces(at, back)).flat_map(|at| [at, here]));
        } else if faces(here, direction) {
            ends.extend([here, ray.last().unwrap_or(here)]);
        }
    }
    Ok(ends)
}

/// The bits of the facing a quarter turn on, or 0 for a cell that cannot turn.
#[wasm_bindgen(js_name = nextFacing)]
pub fn next_facing(cell: u8, bits: u8) -> u8 {
    let facings = CameraType::from_cell(cell).map_or(&[][..], CameraType::facings);
    if facings.len() < 2 {
        return 0;
    }
    let current = facings.iter().position(|facing| facing.bits() == bits);
    facings[current.map_or(0, |n| (n + 1) % facings.len())].bits()
}
