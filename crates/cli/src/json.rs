//! Answers as JSON, with the fields of the JavaScript package's `Solution` and `Placement`.

use gamsi_grid::{Camera, Facing, Grid};
use gamsi_solver::{Placement, Solution};
use serde::Serialize;
use std::io::{self, Write};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct JsonSolution<'a> {
    blind: u32,
    lower_bound: u32,
    optimal: bool,
    rows: usize,
    cols: usize,
    cameras: Vec<JsonCamera>,
    coverage: &'a [u8],
    /// Only a placement has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<Vec<JsonCamera>>,
}

impl<'a> JsonSolution<'a> {
    pub fn new(grid: &Grid, solution: &'a Solution) -> Self {
        Self {
            blind: solution.blind,
            lower_bound: solution.lower_bound,
            optimal: solution.optimal(),
            rows: grid.rows(),
            cols: grid.cols(),
            cameras: cameras(grid, &solution.facings),
            coverage: &solution.coverage,
            added: None,
        }
    }

    pub fn of_placement(placement: &'a Placement) -> Self {
        let Placement { grid, added, facings, coverage, .. } = placement;
        Self {
            blind: placement.blind,
            lower_bound: placement.lower_bound,
            optimal: placement.optimal(),
            rows: grid.rows(),
            cols: grid.cols(),
            cameras: cameras(grid, facings),
            coverage,
            added: Some(added.iter().map(|&(camera, to)| JsonCamera::new(camera, to)).collect()),
        }
    }
}

fn cameras(grid: &Grid, facings: &[Facing]) -> Vec<JsonCamera> {
    grid.cameras().zip(facings).map(|(camera, &facing)| JsonCamera::new(camera, facing)).collect()
}

#[derive(Serialize)]
struct JsonCamera {
    row: usize,
    col: usize,
    #[serde(rename = "type")]
    kind: u8,
    facing: &'static str,
}

impl JsonCamera {
    fn new(Camera { row, col, kind }: Camera, facing: Facing) -> Self {
        Self { row, col, kind: kind.cell(), facing: facing.name() }
    }
}

/// Writes one value on one line, so that several grids make JSON Lines.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
