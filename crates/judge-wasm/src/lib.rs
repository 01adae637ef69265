//! The WebAssembly binding behind the practice page.

mod wire;

use gamsi_binding::{from_js, to_js};
use gamsi_judge::{Settings, TimeLimits, Trial, best_facings};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wire::{WireOutcome, WireRun, WireSolvedGrid, WireTask};

/// The judging of one program, on the grids of the command.
#[wasm_bindgen]
pub struct TrialHandle(Trial);

#[wasm_bindgen]
impl TrialHandle {
    /// `quick_limit` is the milliseconds that a run may take unless the grid has many cameras.
    #[wasm_bindgen(constructor)]
    pub fn new(quick_limit: u32) -> Self {
        let usual = Settings::default();
        let few_cameras = Duration::from_millis(quick_limit.into());
        let time_limits = TimeLimits { few_cameras, ..usual.time_limits };
        Self(Trial::new(Settings { time_limits, ..usual }))
    }

    /// The next run to make, unless the trial is over.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn next_task(&self) -> JsValue {
        to_js(&self.0.upcoming().next().map(WireTask::from))
    }

    /// Takes the run of that task.
    pub fn record(&mut self, run: JsValue) {
        self.0.record(&from_js::<WireRun>(run).into());
    }

    /// How far it has come.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }

    /// How the program did, once that is known.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn outcome(&self) -> JsValue {
        let (outcome, total) = (self.0.outcome(), self.0.progress().total);
        to_js(&outcome.as_ref().map(|outcome| WireOutcome::new(outcome, total)))
    }
}

/// The answer to a text, if it is one grid within the problem's limits.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn solve_grid(text: &str) -> JsValue {
    match gamsi_grid::parse(text).as_deref() {
        Ok([grid]) if gamsi_grid::within_problem_limits(grid) => {
            to_js(&WireSolvedGrid::new(grid, &best_facings(grid)))
        }
        _ => JsValue::UNDEFINED,
    }
}

/// The line of standard error that names an exception.
#[wasm_bindgen]
pub fn exception_line(stderr: &str) -> Option<String> {
    gamsi_judge::exception_line(stderr).map(String::from)
}

/// The text of `Judge.java`, with links to the page at `site`.
#[wasm_bindgen]
pub fn java_judge(site: &str) -> String {
    gamsi_judge::java_judge(&Settings::default(), Some(site))
}
