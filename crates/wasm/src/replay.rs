//! Replaying a textbook method, for "How it works".

use gamsi_binding::{Bytes, Refusal, to_js};
use gamsi_grid::{CameraType, Facing, Grid};
use gamsi_textbook::{Action, Method};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Every step that one method takes on one grid.
#[wasm_bindgen]
pub struct Replay(gamsi_textbook::Replay);

/// Runs a method and records it, if the grid is within the problem's limits.
#[wasm_bindgen(js_name = recordReplay)]
pub fn record_replay(
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    #[wasm_bindgen(unchecked_param_type = "'counter' | 'backtracking' | 'greedy'")] method: &str,
) -> Result<Option<Replay>, Refusal> {
    let method = match method {
        "counter" => Method::Counter,
        "backtracking" => Method::Backtracking,
        _ => Method::Greedy,
    };
    let grid = Grid::new(rows, cols, cells)?;
    Ok(gamsi_textbook::Replay::new(&grid, method).map(Replay))
}

/// The bits of each distinct facing of a type of camera, in the order that the methods try them.
#[wasm_bindgen(js_name = facingsOfType)]
pub fn facings_of_type(cell: u8) -> Vec<u8> {
    bits(CameraType::from_cell(cell).map_or(&[], CameraType::facings))
}

#[derive(Serialize)]
struct StepRecord<'a> {
    action: &'static str,
    facings: Bytes<'a>,
    blind: u32,
    best: Option<u32>,
}

#[wasm_bindgen]
impl Replay {
    /// The index of the last step.
    pub fn last(&self) -> usize {
        self.0.step_count() - 1
    }

    /// The indices of the steps that set a new best.
    pub fn improvements(&self) -> Vec<usize> {
        self.0.improvements().to_vec()
    }

    /// One step. The index is at most [`Replay::last`].
    pub fn step(&self, index: usize) -> JsValue {
        let step = self.0.step(index).unwrap_throw();
        to_js(&StepRecord {
            action: match step.action {
                Action::Start => "start",
                Action::Aim => "aim",
                Action::Count => "count",
                Action::Return => "return",
                Action::Try => "try",
                Action::Keep => "keep",
            },
            facings: Bytes(&bits(&step.facings)),
            blind: step.blind,
            best: step.best,
        })
    }
}

fn bits(facings: &[Facing]) -> Vec<u8> {
    facings.iter().map(|facing| facing.bits()).collect()
}
