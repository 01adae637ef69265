//! Robots' maps and saved plans. What a saved plan holds as JSON crosses as JSON.

use crate::wire;
use gamsi_binding::{Bytes, Refusal, to_js};
use gamsi_trace::{Pixels, RosMap, SavedPlan, TraceError};
use wasm_bindgen::prelude::*;

/// The width, height and grey pixels of a PGM file.
#[wasm_bindgen(js_name = readPgm, unchecked_return_type = "[number, number, Uint8Array]")]
pub fn read_pgm(bytes: &[u8]) -> Result<JsValue, Refusal> {
    let Pixels { width, height, data } = gamsi_trace::read_pgm(bytes)?;
    Ok(to_js(&(width, height, Bytes(&data))))
}

/// What the YAML of a ROS map says.
#[wasm_bindgen(js_name = readRosYaml, unchecked_return_type = "unknown")]
pub fn read_ros_yaml(text: &str) -> Result<JsValue, Refusal> {
    Ok(to_js(&RosMap::read(text)?))
}

/// The floor and the setup of a saved plan.
#[wasm_bindgen(js_name = readPlan, unchecked_return_type = "[unknown, string]")]
pub fn read_plan(text: &str) -> Result<Vec<JsValue>, Refusal> {
    let (floor, setup) = SavedPlan::read(text)?.into_parts();
    let setup = serde_json::to_string_pretty(&setup).expect("plain data");
    Ok(vec![wire::floor_to_js(&floor), setup.into()])
}

/// The text of a saved plan.
#[wasm_bindgen(js_name = writePlan)]
pub fn write_plan(rows: usize, cols: usize, cells: &[u8], setup: &str) -> Result<String, Refusal> {
    let damaged = |error: serde_json::Error| TraceError::DamagedPlan { reason: error.to_string() };
    let setup = serde_json::from_str(setup).map_err(damaged)?;
    Ok(SavedPlan::new(wire::floor(rows, cols, cells)?, setup)?.write()?)
}
