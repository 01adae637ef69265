//! The binding between the Rust crates and the npm package.
//!
//! Small records cross through serde, and whatever grows with the grid as a typed array.
//! A grid comes in as three arguments: `rows`, `cols` and `cells`.

mod allocator;
mod editor;
mod editor_document;
mod place;
mod refusal;
mod replay;
mod search;
mod solve;
mod text;
mod wire;
