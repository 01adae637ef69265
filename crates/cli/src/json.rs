//! A solution as JSON, with the fields of the JavaScript package's `Solution`.

use gamsi_grid::{Camera, Facing, Grid};
use gamsi_solver::Solution;
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct JsonSolution<'a> {
    pub blind: u32,
    pub lower_bound: u32,
    pub optimal: bool,
    rows: usize,
    cols: usize,
    cameras: Vec<JsonCamera>,
    coverage: &'a [u8],
}

impl<'a> JsonSolution<'a> {
    pub fn new(grid: &Grid, solution: &'a Solution) -> Self {
        let cameras = grid.cameras().zip(&solution.facings);
        Self {
            blind: solution.blind,
            lower_bound: solution.lower_bound,
            optimal: solution.optimal(),
            rows: grid.rows(),
            cols: grid.cols(),
            cameras: cameras.map(|(camera, &facing)| JsonCamera::new(camera, facing)).collect(),
            coverage: &solution.coverage,
        }
    }
}

#[derive(Serialize)]
pub struct JsonCamera {
    row: usize,
    col: usize,
    #[serde(rename = "type")]
    kind: u8,
    facing: &'static str,
}

impl JsonCamera {
    pub fn new(Camera { row, col, kind }: Camera, facing: Facing) -> Self {
        Self { row, col, kind: kind.cell(), facing: facing.name() }
    }
}

/// Writes one value on one line, so that several grids make JSON Lines.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
