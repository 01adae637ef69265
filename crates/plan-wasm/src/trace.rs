//! Tracing a picture.

use crate::wire;
use gamsi_binding::{Refusal, to_js};
use gamsi_trace::{Pixels, Source, TraceError, Traced};
use js_sys::Uint8Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Pixels that stay in JavaScript's memory, since this module's never shrinks.
struct Borrowed(Uint8Array);

impl Source for Borrowed {
    fn size(&self) -> usize {
        self.0.length() as usize
    }

    fn read(&self, start: usize, row: &mut [u8]) {
        self.0.subarray(start as u32, (start + row.len()) as u32).copy_to(row);
    }
}

/// Finds the floor in a picture. The options are JSON, as in a saved plan.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn trace(
    width: usize,
    height: usize,
    data: Uint8Array,
    options: &str,
) -> Result<JsValue, Refusal> {
    #[derive(Serialize)]
    struct Record {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        floor: JsValue,
        cell: f64,
        darkness: f64,
        thickness: f64,
    }
    // The caller has checked the shape of the others.
    let bad_ros = TraceError::BadOption { option: "ros", expected: "the `ros` of readRosYaml" };
    let options = serde_json::from_str(options).or(Err(bad_ros))?;
    let Traced { floor, cell, darkness, thickness } =
        gamsi_trace::trace(&Pixels { width, height, data: Borrowed(data) }, &options)?;
    Ok(to_js(&Record { floor: wire::floor_to_js(&floor), cell, darkness, thickness }))
}

/// The side of a cell for an empty room.
#[wasm_bindgen(js_name = defaultCell)]
pub fn default_cell(width: f64, height: f64) -> f64 {
    gamsi_trace::default_cell(width, height, width * height)
}
