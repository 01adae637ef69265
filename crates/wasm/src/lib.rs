//! The binding of the puzzle: solving, placing, reading text, and what the editor needs.
//!
//! A grid comes in as three arguments: `rows`, `cols` and `cells`.

mod editor;
mod editor_document;
mod place;
mod replay;
mod solve;
mod text;
mod wire;
