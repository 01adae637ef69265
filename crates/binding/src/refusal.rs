//! Bad input, on its way to becoming a `GamsiError`.

use crate::wire::to_js;
use gamsi_grid::{Coded, Detail};
use serde::{Serialize, Serializer};
use wasm_bindgen::JsValue;

/// The error type of every export. It is thrown as a plain record.
pub struct Refusal(Box<dyn Coded>);

impl<E: Coded + 'static> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(Box::new(error))
    }
}

#[derive(Serialize)]
struct Record<'a> {
    code: &'static str,
    message: String,
    details: Details<'a>,
}

/// Crosses as an object with a property for each detail.
struct Details<'a>(Vec<(&'static str, Detail<'a>)>);

impl Serialize for Details<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut object = serializer.serialize_struct("Details", self.0.len())?;
        for (name, detail) in &self.0 {
            match *detail {
                Detail::Number(number) => object.serialize_field(name, &(number as f64))?,
                Detail::Text(text) => object.serialize_field(name, text)?,
            }
        }
        object.end()
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        to_js(&Record {
            code: error.code(),
            message: error.to_string(),
            details: Details(error.details()),
        })
    }
}
