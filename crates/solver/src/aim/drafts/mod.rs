//! The exact search of a part whose runs are much alike, as in a hall with a pattern of cameras.
//!
//! Runs are *closed* one after another, along a [`route`]. A *draft* is a plan for each closed run.
//! All that the open runs feel of it is its *debts*: how many dark gaps cross each of theirs, and
//! which cameras are taken. In a regular layout most gaps are crossed by the same closed runs as
//! many others, so there are few debts ([`stage`]), and drafts by the million come to the same. A
//! tree would search each of them apart.
//!
//! A [`batch`] holds the drafts of one stage, and [`closing`] makes the next from it. A draft is
//! dropped if another is surely as good ([`rivals`]), or if its bound reaches the cutoff
//! ([`pricing`]).

mod batch;
mod closing;
mod prices;
mod pricing;
mod rivals;
mod route;
mod stage;

use super::bound::round_up;
use super::local::Start;
use super::model::{Index, Part};
use batch::{Batch, Origin};
use gamsi_search::Meter;
use pricing::Pricing;
pub use route::Route;
use stage::Stage;
use std::cell::Cell;

/// The drafts of all stages together, whose origins are kept for the way back. They take 100 MB.
const MOST_KEPT: usize = 1 << 23;

/// What one pass along the route has found.
pub struct Pass {
    /// The best that the pass reached below the cutoff, as that stood at the last stage.
    pub answer: Option<Start>,
    /// No answer leaves fewer cells blind. It meets the answer or the cutoff, unless a draft was
    /// dropped only to keep them few.
    pub bound: u32,
}

/// Keeps the `most` drafts of each stage that have the lowest bounds. The part's prices should
/// be tuned, and the cutoff may fall meanwhile. Returns nothing if memory would run short.
pub async fn pass(
    part: &Part,
    index: &Index,
    route: &Route,
    most: usize,
    cutoff: &Cell<u32>,
    meter: &Meter,
) -> Option<Pass> {
    let mut stage = Stage::first(part, index);
    let (mut batch, mut pricing) = (Batch::first(&stage), Pricing::new(part));
    let (mut history, mut kept, mut bound) = (Vec::new(), 0, u32::MAX);
    for &run in &route.runs {
        let (next, cutoff) = (stage.after(run, meter).await, cutoff.get());
        batch = closing::close(&batch, run, [&stage, &next], cutoff, meter).await?;
        stage = next;
        pricing.inherit(&stage, &mut batch, cutoff, meter).await;
        rivals::drop_beaten(&mut batch, &stage.stakes, meter).await;
        pricing.retune(&stage, &mut batch, cutoff, meter).await;
        bound = bound.min(cutoff).min(batch.fit(most, meter).await.map_or(cutoff, round_up));
        if batch.drafts.is_empty() {
            return Some(Pass { answer: None, bound });
        }
        history.push(batch.drafts.iter().map(|draft| draft.origin).collect());
        kept += batch.drafts.len();
        if kept > MOST_KEPT {
            return None;
        }
    }
    // With no run open there are no debts, so the best draft has beaten all others.
    let answer = trace_back(part, index, route, &history);
    Some(Pass { answer: Some(answer), bound: bound.min(batch.drafts[0].blind) })
}

/// The answer that the last stage's first draft stands for.
fn trace_back(part: &Part, index: &Index, route: &Route, history: &[Vec<Origin>]) -> Start {
    let (mut start, mut at) = (Start::plain(part), 0);
    // Of a camera's two runs, the first to close has the say, and is written last.
    for (&run, origins) in route.runs.iter().zip(history).rev() {
        let Origin { parent, taken, forward } = origins[at];
        for (nth, &slot) in (0..).zip(&index.slots[run]) {
            let served = if taken.contains(&Some(nth)) { slot } else { slot.other() };
            if part.slot(served).is_present() {
                start.axes[slot.camera()] = served.axis() as u8;
            }
        }
        (start.forward[run], at) = (forward, parent as usize);
    }
    start
}
