//! The prover by dynamic programming: with tables where runs cross few others, and else with drafts.
//!
//! Both are far quicker with a good cutoff, so they look for a good answer before a proof.

use super::standing::Standing;
use crate::aim::drafts::{self, Pass, Route};
use crate::aim::model::{ONE, Part};
use crate::aim::tables::{Tables, TooLarge};
use gamsi_search::Meter;
use std::rc::Rc;

/// A part with more cameras is seldom narrow, and slow to find out.
const MOST_FOR_TABLES: usize = 1000;
/// In cells, of the last guess by tables.
const WIDEST_SPREAD: i32 = 4;
/// The drafts that each pass may keep at a stage.
const PASSES: [usize; 3] = [1 << 6, 1 << 11, 1 << 16];

/// Needs the tuned prices. It ends with a proof, or when the part proves too large.
pub async fn prove(standing: Rc<Standing>, meter: Rc<Meter>) {
    let part = standing.tuned.get().expect("the prices are tuned first");
    if !standing.is_sparse() {
        by_drafts(&standing, part, &meter).await;
    } else if part.cameras.len() <= MOST_FOR_TABLES {
        by_tables(&standing, part, &meter).await.ok();
    }
}

async fn by_tables(standing: &Standing, part: &Part, meter: &Meter) -> Result<(), TooLarge> {
    let tables = Tables::new(part, &standing.index, meter).await?;
    for cells in 1..=WIDEST_SPREAD {
        // An answer as good as the best shows that a wider guess is unlikely to do better.
        let guess = tables.guess(standing.blind.get() + 1, (cells * ONE).into(), meter).await?;
        if let Some(start) = guess {
            standing.offer_start(start, meter).await;
            break;
        }
    }
    if let Some(start) = tables.solve(standing.blind.get(), meter).await? {
        standing.offer_start(start, meter).await;
    }
    standing.raise(standing.blind.get());
    Ok(())
}

async fn by_drafts(standing: &Standing, part: &Part, meter: &Meter) -> Option<()> {
    let Standing { index, blind, .. } = standing;
    let route = Route::new(part, index, meter).await?;
    for most in PASSES {
        let Pass { answer, bound } = drafts::pass(part, index, &route, most, blind, meter).await?;
        if let Some(start) = answer {
            standing.offer_start(start, meter).await;
        }
        standing.raise(bound);
        if standing.is_proved() {
            break;
        }
    }
    Some(())
}
