//! How records cross to and from JavaScript.

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// Makes a plain JavaScript value of a record.
pub fn to_js(record: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(record).expect("a record of the agreed shape")
}

/// Reads a record whose shape the TypeScript side has already checked.
pub fn from_js<T: DeserializeOwned>(record: JsValue) -> T {
    serde_wasm_bindgen::from_value(record).expect("a record of the agreed shape")
}

/// Crosses as a `Uint8Array`, in one copy.
pub struct Bytes<'a>(pub &'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}
