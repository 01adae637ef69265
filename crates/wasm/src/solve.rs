//! Aiming the cameras of a grid.

use crate::wire::unpack_locks;
use gamsi_binding::{Bytes, Refusal, SearchHandle, to_js};
use gamsi_grid::Grid;
use gamsi_solver::{Solution, Solver};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A solution whose cameras are still only the bits of their facings.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    blind: u32,
    lower_bound: u32,
    optimal: bool,
    facings: Bytes<'a>,
    coverage: Bytes<'a>,
}

/// The record from which the package makes a `Solution`.
fn report(solution: &Solution) -> JsValue {
    let facings: Vec<_> = solution.facings.iter().map(|f| f.bits()).collect();
    to_js(&Report {
        blind: solution.blind,
        lower_bound: solution.lower_bound,
        optimal: solution.optimal(),
        facings: Bytes(&facings),
        coverage: Bytes(&solution.coverage),
    })
}

/// Checks a grid and its locks, and sets up the search for its best facings.
#[wasm_bindgen(js_name = startSolving)]
pub fn start_solving(
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    locks: Option<Vec<u32>>,
) -> Result<SearchHandle, Refusal> {
    let grid = Grid::new(rows, cols, cells)?;
    Ok(SearchHandle::new(Solver::new(grid, &unpack_locks(locks))?, report))
}
