//! The WebAssembly binding behind gamsi/plan.

mod files;
mod plan;
mod trace;
mod wire;
