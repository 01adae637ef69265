//! Running one search within another.

use crate::aim::pipeline::Pipeline;
use crate::aim::rules::Rules;
use gamsi_search::{Meter, Pausable};
use std::rc::Rc;

pub fn start_aiming(pipeline: &Rc<Pipeline>) -> Pausable {
    Pausable::new(|meter| pipeline.clone().run(Rules::ALL, meter))
}

/// Runs `search` on `meter`'s account, to its end or for as long as it is `wanted`.
pub async fn drive(search: &mut Pausable, meter: &Meter, wanted: impl Fn() -> bool) {
    while !search.is_done() && wanted() {
        meter.spend(2_000 + search.resume(100_000)).await;
    }
}
