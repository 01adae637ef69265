//! Reading grids.

use crate::refusal::Refusal;
use crate::wire::{GridRecord, to_js};
use gamsi_grid::Grid;
use wasm_bindgen::prelude::*;

/// Every grid in a text.
#[wasm_bindgen(unchecked_return_type = "{ rows: number; cols: number; cells: Uint8Array }[]")]
pub fn parse(text: &str) -> Result<JsValue, Refusal> {
    let grids = gamsi_grid::parse(text)?;
    Ok(to_js(
        &grids.iter().map(GridRecord::from).collect::<Vec<_>>(),
    ))
}

/// Refuses a size past the limits, so that the caller can do so before it allocates.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(rows: usize, cols: usize) -> Result<(), Refusal> {
    Ok(Grid::check_size(rows, cols)?)
}
