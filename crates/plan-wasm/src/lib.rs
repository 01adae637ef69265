//! The WebAssembly binding behind gamsi/plan.

mod plan;
mod wire;
