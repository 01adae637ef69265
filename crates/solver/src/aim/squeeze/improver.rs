//! Lowering the answer: annealing finds new ones, and windows polish them.

use super::standing::Standing;
use super::windows::Windows;
use crate::aim::local::Annealing;
use gamsi_search::Meter;
use std::rc::Rc;

/// Goes on for ever.
pub async fn improve(standing: Rc<Standing>, meter: Rc<Meter>) {
    let Standing { part, index, tuned, .. } = &*standing;
    let (mut annealing, mut windows) = (Annealing::new(), Windows::new());
    let mut polished = standing.recall(&meter).await;
    // Windows go on until they have gained nothing for this much work.
    let mut work = 30 * part.bytes() as u64;
    loop {
        // Windows also drift among equal answers, so they keep their own until it is beaten.
        let mut until = meter.spent() + work;
        while let Some(tuned) = tuned.get()
            && meter.spent() < until
        {
            if standing.blind.get() < polished.blind {
                polished = standing.recall(&meter).await;
            }
            let before = polished.blind;
            polished = windows.improve(polished, tuned, index, &meter).await;
            standing.offer(&polished);
            if polished.blind < before {
                until = meter.spent() + work;
            }
        }
        let (mut trial, began) = (standing.recall(&meter).await, meter.spent());
        annealing.cycle(&mut trial, &meter, |trial| standing.offer(trial)).await;
        standing.learn_from(&trial, &meter).await;
        work = 2 * (meter.spent() - began);
    }
}
