//! Chooses which blind cells become witnesses.

use super::witnesses::Witnesses;
use gamsi_search::Meter;
use std::cell::RefCell;

/// Takes the hardest to see first, and passes over those that share most of their poses with others
/// that were taken, since one new camera is likely to see both.
pub async fn add_hardest(witnesses: &RefCell<Witnesses>, cells: Vec<usize>, meter: &Meter) {
    let pause = || meter.spend(std::mem::take(&mut witnesses.borrow_mut().work));
    let poses = |turns: u32| turns.count_ones();
    let mut ranked = Vec::new();
    for cell in cells {
        let watchers = witnesses.borrow_mut().watchers(cell);
        ranked.push((watchers.iter().map(|&(_, turns)| poses(turns)).sum::<u32>(), cell));
        pause().await;
    }
    ranked.sort_unstable();
    let mut taken = vec![0; witnesses.borrow().record.scene.sites()];
    for (all, cell) in ranked {
        let watchers = witnesses.borrow_mut().watchers(cell);
        let shared: u32 = watchers.iter().map(|&(site, turns)| poses(turns & taken[site])).sum();
        if 2 * shared < all && !witnesses.borrow().is_full() {
            watchers.iter().for_each(|&(site, turns)| taken[site] |= turns);
            witnesses.borrow_mut().add(&watchers);
        }
        pause().await;
    }
}
