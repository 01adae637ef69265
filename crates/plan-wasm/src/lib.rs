//! The WebAssembly binding behind gamsi/plan.

mod editor;
mod files;
mod plan;
mod trace;
mod wire;
