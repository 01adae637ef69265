//! Lowering the answer: annealing finds new ones, and windows polish them.

use super::standing::Standing;
use super::windows::Windows;
use crate::aim::local::{Annealing, Trial};
use gamsi_search::Meter;
use std::rc::Rc;

/// Goes on for ever.
pub async fn improve(standing: Rc<Standing>, meter: Rc<Meter>) {
    let Standing { part, index, tuned, best, .. } = &*standing;
    let recall = async || {
        let start = best.borrow().clone();
        Trial::new(part, index, start, &meter).await
    };
    let (mut annealing, mut windows) = (Annealing::new(), Windows::new());
    let mut polished = recall().await;
    // Windows go on until they have gained nothing for this much work.
    let mut work = 30 * part.bytes() as u64;
    loop {
        // Windows also drift among equal answers, so they keep their own until it is beaten.
        let mut until = meter.spent() + work;
        while let Some(tuned) = tuned.get()
            && meter.spent() < until
        {
            if standing.blind.get() < polished.blind {
                polished = recall().await;
            }
            let before = polished.blind;
            polished = windows.improve(polished, tuned, index, &meter).await;
            standing.offer(&polished);
            if polished.blind < before {
                until = meter.spent() + work;
            }
        }
        let (mut trial, began) = (recall().await, meter.spent());
        annealing.cycle(&mut trial, &meter, |trial| standing.offer(trial)).await;
        work = 2 * (meter.spent() - began);
    }
}
