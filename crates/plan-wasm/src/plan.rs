//! Planning, and counting what cameras see.

use crate::wire;
use gamsi_binding::{Bytes, Refusal, to_js};
use gamsi_grid::Grid;
use gamsi_plan::{Floor, Recount};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Refuses a size past the limits, before the caller allocates for it.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(rows: usize, cols: usize) -> Result<(), Refusal> {
    Ok(Grid::check_size(rows, cols)?)
}

/// Reads the floor of a `.map` file.
#[wasm_bindgen(js_name = readMap, unchecked_return_type = "unknown")]
pub fn read_map(text: &str) -> Result<JsValue, Refusal> {
    Ok(wire::floor_to_js(&Floor::from_map(text)?))
}

/// Counts what some cameras see.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn recount(
    rows: usize,
    cols: usize,
    cells: &[u8],
    cameras: &[u16],
) -> Result<JsValue, Refusal> {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Record<'a> {
        wanted: u32,
        blind: u32,
        blind_must: u32,
        coverage: Bytes<'a>,
    }
    let Recount { wanted, blind, blind_must, coverage } =
        gamsi_plan::recount(&wire::floor(rows, cols, cells)?, &wire::cameras(cameras))?;
    Ok(to_js(&Record { wanted, blind, blind_must, coverage: Bytes(&coverage) }))
}

/// The cells that one camera sees.
#[wasm_bindgen(js_name = seenBy)]
pub fn seen_by(
    rows: usize,
    cols: usize,
    cells: &[u8],
    camera: &[u16],
) -> Result<Vec<u32>, Refusal> {
    Ok(gamsi_plan::seen_by(&wire::floor(rows, cols, cells)?, wire::cameras(camera)[0])?)
}
