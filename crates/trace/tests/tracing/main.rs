//! Tracing and files, through the crate's public face.

mod canvas;
mod drawings;
mod house;
mod limits;
mod robots;
mod saved;

use gamsi_plan::Floor;

/// A floor in the symbols of a saved plan.
fn rows(floor: &Floor) -> Vec<String> {
    let row = |cells: &[u8]| cells.iter().map(|&cell| b".#-!"[usize::from(cell)] as char).collect();
    floor.bytes().chunks(floor.cols()).map(row).collect()
}
