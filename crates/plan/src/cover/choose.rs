//! Chooses which blind cells become witnesses.

use super::witnesses::Witnesses;
use crate::record::Record;
use crate::scene::Pose;
use crate::sight::Caster;
use gamsi_search::Meter;
use std::cell::RefCell;
use std::ops::Range;

/// A cell that is seen less than this in all is well short of being seen once.
const UNDERSEEN: f32 = 0.6;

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

/// The corners of the areas that poses, each in part, see least, if that is well short of once.
pub async fn underseen(record: &Record, shares: Vec<(Pose, f32)>, meter: &Meter) -> Vec<usize> {
    let (scene, cols, mut caster) = (&record.scene, record.scene.floor.cols(), Caster::default());
    let mut seen = vec![0.0; scene.floor.cells().len()];
    for (pose, share) in shares {
        let (eye, cone) = (scene.cell(pose.site()), &scene.cones(pose.site())[pose.turn()]);
        let add = |cells: Range<usize>| seen[cells].iter_mut().for_each(|it| *it += share);
        meter.spend(2 * caster.look(&scene.floor, eye, cone, add)).await;
    }
    let at = |cell: usize| {
        seen.get(cell).filter(|_| record.open.contains(cell)).map_or(f32::INFINITY, |&it| it)
    };
    let is_corner = |cell: usize| {
        [1, cols].into_iter().all(|step| {
            let (before, after) = (at(cell.wrapping_sub(step)), at(cell + step));
            before.min(after) >= seen[cell] && before.max(after) > seen[cell]
        })
    };
    let mut cells = Vec::new();

    let read_row = |row: usize| {
        let open = record.open.iter_in(row * cols..(row + 1) * cols);
        cells.extend(open.filter(|&cell| seen[cell] < UNDERSEEN && is_corner(cell)));
    };
    meter.pace(0..scene.floor.rows(), 4 * cols as u64, read_row).await;
    cells
}
