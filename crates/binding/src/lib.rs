//! What the WebAssembly modules share: wire shapes, errors and the clock.
//!
//! Small records cross through serde, and whatever grows with the input as a typed array.

mod refusal;
mod search;
mod wire;

pub use refusal::Refusal;
pub use search::SearchHandle;
pub use wire::{Bytes, from_js, to_js};

use wasm_bindgen::prelude::*;

/// Throws a panic's message to the caller, who would otherwise see only a trap.
#[wasm_bindgen(start, private)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
