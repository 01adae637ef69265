//! Runs a search against the host's clock.

use gamsi_search::{Progress, Search};
use wasm_bindgen::prelude::*;

/// The work between two looks at the clock, in the solver's rough microseconds.
const BUDGET: u32 = 500;

#[wasm_bindgen]
extern "C" {
    // The global itself, since pages, workers and Node each have their own kind of scope.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// A search whose outcome crosses as a record, whatever its kind.
trait Reporting {
    fn step(&mut self) -> bool;
    fn progress(&self) -> Option<Progress>;
    fn report(&self) -> JsValue;
}

impl<S: Search, F: Fn(&S::Outcome) -> JsValue> Reporting for (S, F) {
    fn step(&mut self) -> bool {
        self.0.step(BUDGET)
    }

    fn progress(&self) -> Option<Progress> {
        self.0.progress()
    }

    fn report(&self) -> JsValue {
        self.1(&self.0.outcome())
    }
}

/// A search in progress, as JavaScript holds it.
#[wasm_bindgen]
pub struct SearchHandle(Box<dyn Reporting>);

impl SearchHandle {
    /// Hands a search to JavaScript. `report` makes a record of its outcome.
    pub fn new<S: Search + 'static>(
        search: S,
        report: impl Fn(&S::Outcome) -> JsValue + 'static,
    ) -> Self {
        Self(Box::new((search, report)))
    }
}

#[wasm_bindgen]
impl SearchHandle {
    /// Takes a step, and more until `performance.now()` reaches the deadline.
    /// Says whether the search is over.
    pub fn advance(&mut self, deadline: f64) -> bool {
        while !self.0.step() {
            if CLOCK.with(web_sys::Performance::now) >= deadline {
                return false;
            }
        }
        true
    }

    /// How far the best value is above its bound. It falls whenever either one improves,
    /// and is infinite before the first answer.
    pub fn slack(&self) -> f64 {
        self.0.progress().map_or(f64::INFINITY, |progress| progress.slack().into())
    }

    /// The best answer so far.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        self.0.report()
    }
}
