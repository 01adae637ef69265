//! Adding cameras to a grid.

use crate::wire::{GridRecord, unpack_locks};
use gamsi_binding::{Bytes, Refusal, SearchHandle, to_js};
use gamsi_grid::{CameraType, Grid};
use gamsi_solver::{Placement, Placer};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The record from which the package makes a `Placement`. Its cameras are the bits of their facings.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    /// With the new cameras in it.
    grid: GridRecord<'a>,
    blind: u32,
    lower_bound: u32,
    optimal: bool,
    facings: Bytes<'a>,
    coverage: Bytes<'a>,
}

fn report(placement: &Placement) -> JsValue {
    let facings: Vec<_> = placement.facings.iter().map(|facing| facing.bits()).collect();
    to_js(&Report {
        grid: (&placement.grid).into(),
        blind: placement.blind,
        lower_bound: placement.lower_bound,
        optimal: placement.optimal(),
        facings: Bytes(&facings),
        coverage: Bytes(&placement.coverage),
    })
}

/// Checks a grid and its locks, and sets up the search for where to add cameras of a valid type.
#[wasm_bindgen(js_name = startPlacing)]
pub fn start_placing(
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    kind: u8,
    count: Option<u32>,
    locks: Option<Vec<u32>>,
) -> Result<SearchHandle, Refusal> {
    let (grid, locks) = (Grid::new(rows, cols, cells)?, unpack_locks(locks));
    let kind = CameraType::from_cell(kind).unwrap_throw();
    Ok(SearchHandle::new(Placer::new(grid, &locks, kind, count)?, report))
}
