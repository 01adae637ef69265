//! A first bound for a floor so large that its witnesses take long to gather.
//!
//! Cells of which no pose sees two need a camera each. The corners of rooms are seen by fewest.

use crate::board::Board;
use crate::cover::scout::Scout;
use crate::record::Record;
use gamsi_search::Meter;
use std::rc::Rc;

/// Raises the bound by each corner that is apart from those before it. `board` must be empty.
pub async fn run(record: &Rc<Record>, board: &Board, meter: &Meter) {
    let (scene, mut scout) = (&record.scene, Scout::new(record.clone()));
    // For each site, the turns that see a counted cell. No cell that a given site sees is counted.
    let mut taken = vec![0; scene.sites()];
    taken[..scene.aimed].fill(u32::MAX);
    let mut count = 0;
    for cell in board.blind_corners() {
        let watchers = scout.watchers(cell);
        if watchers.iter().all(|&(site, turns)| taken[site] & turns == 0) {
            watchers.iter().for_each(|&(site, turns)| taken[site] |= turns);
            count += 1;
            record.raise(count);
        }
        scout.pause(meter).await;
    }
}
