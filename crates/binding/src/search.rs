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
pub struct SearchHandle {
    search: Box<dyn Reporting>,
    /// The clock's last reading, and the steps taken since it last changed.
    reading: f64,
    unseen_steps: u32,
}

impl SearchHandle {
    /// Hands a search to JavaScript. `report` makes a record of its outcome.
    pub fn new<S: Search + 'static>(
        search: S,
        report: impl Fn(&S::Outcome) -> JsValue + 'static,
    ) -> Self {
        Self { search: Box::new((search, report)), reading: 0.0, unseen_steps: 0 }
    }
}

#[wasm_bindgen]
impl SearchHandle {
    /// Takes a step, and more until `now()` reaches the deadline.
    /// Says whether the search is over.
    pub fn advance(&mut self, deadline: f64) -> bool {
        while !self.search.step() {
            self.unseen_steps += 1;
            if self.now() >= deadline {
                return false;
            }
        }
        true
    }

    /// `performance.now()`. Some hosts stop that clock while code runs, so the work since it last
    /// moved is added to it.
    pub fn now(&mut self) -> f64 {
        let reading = CLOCK.with(web_sys::Performance::now);
        if reading != self.reading {
            (self.reading, self.unseen_steps) = (reading, 0);
        }
        reading + f64::from(self.unseen_steps) * f64::from(BUDGET) / 1000.0
    }

    /// How far the best value is above its bound. It falls whenever either one improves,
    /// and is infinite before the first answer.
    pub fn slack(&self) -> f64 {
        self.search.progress().map_or(f64::INFINITY, |progress| progress.slack().into())
    }

    /// The best answer so far.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        self.search.report()
    }
}
