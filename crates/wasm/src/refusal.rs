//! Bad input, on its way to becoming a `GamsiError`.

use crate::wire::to_js;
use gamsi_grid::Error;
use serde::Serialize;
use wasm_bindgen::JsValue;

/// The error type of every export. It is thrown as a plain record.
pub struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

#[derive(Serialize)]
struct Record {
    code: &'static str,
    message: String,
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        to_js(&Record {
            code: error.code(),
            message: error.to_string(),
        })
    }
}
