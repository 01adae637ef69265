//! Goals that leave some cells blind: a count, a share, or only aiming.
//!
//! Annealing gives the answers. Prices on the cells give the bounds, and hints for the annealing.

mod catalogue;
mod dominance;
mod exact;
mod improve;
mod pricing;
mod prove;
mod table;

pub use prove::prove;

use crate::board::Board;
use crate::record::Record;
use crate::scene::Pose;
use crate::together::together;
use gamsi_search::{Meter, Pausable};
use std::cell::RefCell;
use std::rc::Rc;

/// The poses on mounts that the relaxation uses, each listed the more often the more it is used.
type Hints = Rc<RefCell<Vec<Pose>>>;

/// Improves the record's answer and bound, until they meet or `most` work is spent.
pub async fn search(record: &Rc<Record>, board: Board, most: u64, meter: &Meter) {
    let hints = Hints::default();
    let methods = vec![
        Pausable::new(|meter| improve::run(record.clone(), board, hints.clone(), meter)),
        Pausable::new(|meter| prove(record.clone(), hints.clone(), meter)),
    ];
    together(record, methods, most, meter).await;
}
