//! The shapes in which grids and locks cross to and from JavaScript.

use gamsi_binding::{Bytes, to_js};
use gamsi_grid::{Facing, Grid, Lock};
use js_sys::Uint32Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The package's `Grid`.
#[derive(Serialize)]
pub struct GridRecord<'a> {
    rows: usize,
    cols: usize,
    cells: Bytes<'a>,
}

impl<'a> From<&'a Grid> for GridRecord<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self { rows: grid.rows(), cols: grid.cols(), cells: Bytes(grid.cells()) }
    }
}

/// Locks as three numbers each: a row, a column and the bits of a facing. None cross as no list.
pub fn pack_locks(locks: &[Lock]) -> Option<Uint32Array> {
    let numbers = |lock: &Lock| [lock.row as u32, lock.col as u32, lock.facing.bits().into()];
    let numbers: Vec<_> = locks.iter().flat_map(numbers).collect();
    (!numbers.is_empty()).then(|| numbers[..].into())
}

/// The inverse of [`pack_locks`].
pub fn unpack_locks(numbers: Option<Vec<u32>>) -> Vec<Lock> {
    let lock = |&[row, col, bits]: &[u32; 3]| Lock {
        row: row as usize,
        col: col as usize,
        facing: Facing::from_bits(bits as u8).expect("the caller has checked each facing"),
    };
    numbers.unwrap_or_default().as_chunks().0.iter().map(lock).collect()
}

/// The name of every facing, indexed by its bits.
#[wasm_bindgen(js_name = facingNames, unchecked_return_type = "string[]")]
pub fn facing_names() -> JsValue {
    let name = |bits| Facing::from_bits(bits).map_or("", Facing::name);
    to_js(&(0..16).map(name).collect::<Vec<_>>())
}
