//! Reading grids.

use crate::wire::{GridRecord, pack_locks};
use gamsi_binding::{Refusal, to_js};
use gamsi_grid::{Fault, Grid, MAX_TEXT_BYTES};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Every grid in a text.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn parse(text: &str) -> Result<JsValue, Refusal> {
    let grids = gamsi_grid::parse(text)?;
    Ok(to_js(&grids.iter().map(GridRecord::from).collect::<Vec<_>>()))
}

#[derive(Serialize)]
struct Problem<'a> {
    grid: GridRecord<'a>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    locks: JsValue,
}

/// The one grid in a text, with its locks if the text is a saved file or a link.
#[wasm_bindgen(js_name = readProblem, unchecked_return_type = "unknown")]
pub fn read_problem(text: &str) -> Result<JsValue, Refusal> {
    let document = gamsi_grid::read_one(text)?;
    Ok(to_js(&Problem { grid: document.grid().into(), locks: pack_locks(document.locks()).into() }))
}

/// Refuses a text past the limit, so that the caller can do so before it is copied in.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(length: usize) -> Result<(), Refusal> {
    if length > MAX_TEXT_BYTES {
        return Err(gamsi_grid::Error::from(Fault::TooLong).into());
    }
    Ok(())
}

/// Refuses a size past the limits, so that the caller can do so before it allocates.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(rows: usize, cols: usize) -> Result<(), Refusal> {
    Ok(Grid::check_size(rows, cols)?)
}
