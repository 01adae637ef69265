//! Bounds for a full cover, by branch and cut on the witnesses.

mod apart;
mod branch;
mod cuts;
mod packing;
mod relaxation;
mod row;
mod simplex;

use super::MANY;
use super::choose::{add_hardest, underseen};
use super::witnesses::Witnesses;
use crate::board::Board;
use crate::record::Record;
use branch::{Brancher, Verdict};
use fastrand::Rng;
use gamsi_search::Meter;
use relaxation::Relaxation;
use std::cell::RefCell;
use std::rc::Rc;

/// The simplex takes memory and time by the square of its rows.
const MOST_WITNESSES: usize = 2500;
/// Branching starts once cuts would need more rounds than this for a proof.
const MOST_ROUNDS: f64 = 10.0;
/// With the answer more than a camera away, it waits until a round climbs less than this.
const STUCK: f64 = 0.002;

pub async fn run(record: Rc<Record>, witnesses: Rc<RefCell<Witnesses>>, meter: Rc<Meter>) {
    let (mut root, mut rng, meter) = (Relaxation::default(), Rng::with_seed(0), &*meter);
    let mut board = Board::new(&record.scene, &record.open, meter).await;
    if record.added() > MANY {
        apart::run(&record, &board, meter).await;
    }
    // How far the value has climbed in a round of late, and the work that branching has had.
    let (mut climb, mut branched) = (1.0f64, 0);
    while !record.is_proved() {
        if witnesses.borrow().rows.len() > MOST_WITNESSES {
            return packing::run(&witnesses, meter).await;
        }
        let (before, most) = (root.simplex.value(), record.added() - 1);
        let work = root.catch_up(&witnesses.borrow());
        meter.spend(work + 10_000).await;
        // A solve can be long, so it stops to record each camera that it gains.
        while let known = record.bound() as usize
            && let bound = root.solve(known, meter).await.bound()
            && bound > known
        {
            record.raise(bound as u64);
            if record.is_proved() {
                return;
            }
        }
        let (value, start) = (root.simplex.value(), meter.spent());
        climb = (climb.min(1.0) + value - before) / 2.0;
        let (mut found, gap) = (root.whole(), Relaxation::past(most) - value);
        if found.is_none()
            && gap > MOST_ROUNDS * climb
            && (gap < 1.0 || climb < STUCK)
            && 2 * branched <= start
        {
            let mut brancher = Brancher { record: &record, meter, until: 2 * start, rng: &mut rng };
            match brancher.solve(root.clone(), 0).await {
                Verdict::Refuted => record.raise(record.added() as u64),
                Verdict::Found(poses) => found = Some(poses),
                Verdict::Unknown => branched += meter.spent() - start,
            }
        }
        if let Some(poses) = found {
            board.load(&record.complete(poses), meter).await;
            super::check(&mut board, &witnesses, meter).await;
        } else if !record.is_proved() {
            let shares =
                root.simplex.point().into_iter().map(|(at, share)| (root.poses[at], share as f32));
            let cells = underseen(&record, shares.collect(), meter).await;
            add_hardest(&witnesses, cells, meter).await;
            root.cut(&mut rng, meter).await;
        }
    }
}
