//! The fewest cameras that see every open cell.
//!
//! This is set cover, but with too many cells to search. So it is solved for a few of them, the
//! *witnesses*, which grow in number whenever a cover of them leaves some of the floor blind. Any
//! bound for the witnesses holds for the floor.

mod choose;
mod weighting;
mod witnesses;

use crate::record::Record;
use crate::together::together;
use gamsi_search::{Meter, Pausable};
use std::cell::RefCell;
use std::rc::Rc;
use witnesses::Witnesses;

/// Improves the record's answer and bound, until they meet or `most` work is spent.
pub async fn search(record: &Rc<Record>, most: u64, meter: &Meter) {
    let witnesses = Rc::new(RefCell::new(Witnesses::new(record.clone())));
    let methods = vec![
        Pausable::new(|meter| weighting::run(record.clone(), witnesses.clone(), meter)),
        Pausable::new(|meter| crate::partial::prove(record.clone(), Rc::default(), meter)),
    ];
    together(record, methods, most, meter).await;
}
