//! The shapes in which floors and cameras cross.

use gamsi_binding::{Bytes, Refusal, to_js};
use gamsi_plan::{Camera, Floor, Given, Lens};
use serde::Serialize;
use wasm_bindgen::JsValue;

/// Cameras cross as a `Uint16Array`: the row, column, heading, angle and range of each.
const FIELDS: usize = 5;
/// In place of the heading of a camera that is to be aimed.
const UNAIMED: u16 = u16::MAX;

pub fn floor(rows: usize, cols: usize, cells: &[u8]) -> Result<Floor, Refusal> {
    Ok(Floor::from_bytes(rows, cols, cells)?)
}

/// As `{ rows, cols, cells }`.
pub fn floor_to_js(floor: &Floor) -> JsValue {
    #[derive(Serialize)]
    struct Record<'a> {
        rows: usize,
        cols: usize,
        cells: Bytes<'a>,
    }
    to_js(&Record { rows: floor.rows(), cols: floor.cols(), cells: Bytes(&floor.bytes()) })
}

pub fn given(packed: &[u16]) -> Vec<Given> {
    let given = |camera: Camera| Given {
        heading: (camera.heading != UNAIMED).then_some(camera.heading),
        ..camera.into()
    };
    cameras(packed).into_iter().map(given).collect()
}

/// As a `Uint16Array`.
pub fn cameras_to_js(cameras: &[Camera]) -> JsValue {
    let fields = |&Camera { row, col, heading, lens }: &Camera| -> [u16; FIELDS] {
        [row as u16, col as u16, heading, lens.angle, lens.range]
    };
    js_sys::Uint16Array::from(&cameras.iter().flat_map(fields).collect::<Vec<_>>()[..]).into()
}

pub fn cameras(packed: &[u16]) -> Vec<Camera> {
    let camera = |&[row, col, heading, angle, range]: &[u16; FIELDS]| Camera {
        row: row.into(),
        col: col.into(),
        heading,
        lens: Lens { angle, range },
    };
    packed.as_chunks().0.iter().map(camera).collect()
}
