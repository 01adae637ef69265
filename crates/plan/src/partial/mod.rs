//! Goals that leave some cells blind: a count, a share, or only aiming.
//!
//! Annealing gives the answers. Prices on the cells give the bounds, and hints for the annealing.

mod catalogue;
mod certificate;
mod dominance;
mod exact;
mod improve;
mod node;
mod pricing;
mod prove;
mod table;

use crate::board::Board;
use crate::record::Record;
use crate::scene::Pose;
use crate::together::together;
use gamsi_search::{Meter, Pausable};
use std::cell::RefCell;
use std::rc::Rc;

/// What the two methods tell each other.
#[derive(Default)]
struct Exchange {
    /// The poses on mounts that the relaxation uses, each listed the more often the more it is used.
    hints: RefCell<Vec<Pose>>,
    /// The poses of the latest annealed answers.
    finds: RefCell<Vec<Pose>>,
}

/// Improves the record's answer and bound, until they meet or `most` work is spent.
pub async fn search(record: &Rc<Record>, board: Board, most: u64, meter: &Meter) {
    let exchange = Rc::new(Exchange::default());
    let answers =
        Pausable::new(|meter| improve::run(record.clone(), board, exchange.clone(), meter));
    let bounds = Pausable::new(|meter| prove::run(record.clone(), exchange, meter));
    together(record, answers, bounds, most, meter).await;
}
