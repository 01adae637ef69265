//! What `<gamsi-plan>` asks about a floor that it edits and draws.

use crate::wire;
use gamsi_binding::Refusal;
use gamsi_plan::{Cell, Floor, edit};
use wasm_bindgen::prelude::*;

/// A floor that has crossed once, for any number of questions. An edit returns its new cells.
#[wasm_bindgen]
pub struct EditedFloor(Floor);

#[wasm_bindgen]
impl EditedFloor {
    /// The caller frees it.
    #[wasm_bindgen(constructor)]
    pub fn new(rows: usize, cols: usize, cells: &[u8]) -> Result<Self, Refusal> {
        wire::floor(rows, cols, cells).map(Self)
    }

    /// Gives the cells at these indices a kind. Only the eraser takes a wall away.
    pub fn paint(&self, indices: &[u32], kind: u8) -> Vec<u8> {
        bytes(edit::paint(&self.0, indices, cell(kind)))
    }

    /// See [`edit::erase`].
    pub fn erase(&self, indices: &[u32]) -> Vec<u8> {
        bytes(edit::erase(&self.0, indices))
    }

    /// This floor with the changes that turned `traced` into `corrected`.
    #[wasm_bindgen(js_name = correctedLike)]
    pub fn corrected_like(&self, traced: &Self, corrected: &Self, growth: f64) -> Vec<u8> {
        bytes(edit::carry_corrections(&traced.0, &corrected.0, &self.0, growth))
    }

    /// See [`edit::rooms`].
    pub fn rooms(&self, kind: u8, door: u32) -> Vec<u32> {
        edit::rooms(&self.0, cell(kind), door)
    }

    /// The size and the middle of each, in turn.
    #[wasm_bindgen(js_name = blindAreas)]
    pub fn blind_areas(&self, coverage: &[u8]) -> Vec<u32> {
        let areas = edit::blind_areas(&self.0, coverage);
        areas.iter().flat_map(|area| [area.size, area.middle as u32]).collect()
    }

    /// The x and the y of each point in turn, for one packed camera.
    #[wasm_bindgen(js_name = coneOutline)]
    pub fn cone_outline(&self, camera: &[u16]) -> Vec<f32> {
        edit::cone_outline(&self.0, wire::cameras(camera)[0]).into_flattened()
    }

    /// See [`edit::nearest_open`].
    #[wasm_bindgen(js_name = nearestOpen)]
    pub fn nearest_open(&self, index: usize) -> Option<usize> {
        edit::nearest_open(&self.0, index)
    }

    /// For one packed camera.
    #[wasm_bindgen(js_name = bestHeading)]
    pub fn best_heading(&self, coverage: &[u8], camera: &[u16]) -> Result<u16, Refusal> {
        Ok(edit::best_heading(&self.0, coverage, wire::cameras(camera)[0])?)
    }
}

fn cell(kind: u8) -> Cell {
    Cell::from_byte(kind).expect("the element's tools name only kinds of cell")
}

fn bytes(cells: Vec<Cell>) -> Vec<u8> {
    cells.into_iter().map(|cell| cell as u8).collect()
}
