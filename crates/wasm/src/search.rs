//! Runs a resumable search against the host's clock.

use wasm_bindgen::prelude::*;

/// The work between two looks at the clock, in the solver's rough microseconds.
const BUDGET: u32 = 500;

#[wasm_bindgen]
extern "C" {
    // The global itself, since pages, workers and Node each have their own kind of scope.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: web_sys::Performance;
}

/// What aiming and placing have in common.
pub trait Resumable {
    /// Works for a budget, and says whether the search is over.
    fn step(&mut self, budget: u32) -> bool;
    /// The best value so far and its bound, once there is an answer.
    fn progress(&self) -> Option<(u32, u32)>;
    /// The best answer so far, as a record.
    fn report(&self) -> JsValue;
}

/// A search in progress.
#[wasm_bindgen]
pub struct Search(Box<dyn Resumable>);

impl Search {
    /// Hands a search to JavaScript.
    pub fn new(search: impl Resumable + 'static) -> Self {
        Self(Box::new(search))
    }
}

#[wasm_bindgen]
impl Search {
    /// Takes a step, and more until `performance.now()` reaches the deadline.
    /// Says whether the search is over.
    pub fn advance(&mut self, deadline: f64) -> bool {
        while !self.0.step(BUDGET) {
            if CLOCK.with(web_sys::Performance::now) >= deadline {
                return false;
            }
        }
        true
    }

    /// How far the best value is above its bound. It falls whenever either one improves,
    /// and is infinite before the first answer.
    pub fn slack(&self) -> f64 {
        self.0.progress().map_or(f64::INFINITY, |(best, bound)| f64::from(best - bound))
    }

    /// The best answer so far.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        self.0.report()
    }
}
