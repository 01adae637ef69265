//! The editor's documents: reading, checking, writing and making one at random.

use crate::wire::{GridRecord, unpack_locks};
use gamsi_binding::{Refusal, to_js};
use gamsi_cases::Recipe;
use gamsi_grid::{CameraType, Document, Grid};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct LockRecord {
    row: usize,
    col: usize,
    facing: &'static str,
}

#[derive(Serialize)]
struct DocumentRecord<'a> {
    grid: GridRecord<'a>,
    locks: Vec<LockRecord>,
}

fn record(document: &Document) -> JsValue {
    let locks = document.locks().iter().map(|lock| LockRecord {
        row: lock.row,
        col: lock.col,
        facing: lock.facing.name(),
    });
    to_js(&DocumentRecord { grid: document.grid().into(), locks: locks.collect() })
}

/// Every document in a text: plain grids, a saved file or a link.
#[wasm_bindgen(js_name = readDocuments)]
pub fn read_documents(text: &str) -> Result<Vec<JsValue>, Refusal> {
    Ok(gamsi_grid::read(text)?.iter().map(record).collect())
}

/// The one document in a text.
#[wasm_bindgen(js_name = readDocument)]
pub fn read_document(text: &str) -> Result<JsValue, Refusal> {
    Ok(record(&gamsi_grid::read_one(text)?))
}

/// The document in a link.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<JsValue, Refusal> {
    Ok(record(&Document::from_link(link)?))
}

/// The document in the given form: `text` (the grid alone), `file`, `link`, or else as a record.
#[wasm_bindgen(js_name = writeDocument)]
pub fn write_document(
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    locks: Option<Vec<u32>>,
    form: &str,
) -> Result<JsValue, Refusal> {
    let grid = Grid::new(rows, cols, cells)?;
    let document = Document::new(grid, &unpack_locks(locks))?;
    Ok(match form {
        "text" => document.grid().to_string().into(),
        "file" => document.to_string().into(),
        "link" => document.to_link().into(),
        _ => record(&document),
    })
}

/// A grid with cameras of every type, and no locks.
#[wasm_bindgen(js_name = randomDocument)]
pub fn random_document(
    rows: usize,
    cols: usize,
    wall_percent: u32,
    cameras: usize,
    seed: u32,
) -> Result<JsValue, Refusal> {
    let recipe = Recipe { rows, cols, wall_percent, cameras, types: &CameraType::ALL };
    Ok(record(&recipe.grid(seed.into())?.into()))
}
