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
    let Some(mut scout) = witnesses.borrow_mut().scout.take() else {
        return;
    };
    let mut ranked = Vec::new();
    for cell in cells {
        let poses: u32 = scout.watchers(cell).iter().map(|(_, turns)| turns.count_ones()).sum();
        ranked.push((poses, cell));
        scout.pause(meter).await;
    }
    ranked.sort_unstable();
    let mut taken = vec![0; witnesses.borrow().record.scene.sites()];
    for (poses, cell) in ranked {
        let watchers = scout.watchers(cell);
        let shared: u32 =
            watchers.iter().map(|&(site, turns)| (turns & taken[site]).count_ones()).sum();
        if 2 * shared < poses && !witnesses.borrow().is_full() {
            watchers.iter().for_each(|&(site, turns)| taken[site] |= turns);
            let row = witnesses.borrow().rows.len() as u32;
            let columns = scout.columns(row, &watchers, meter).await;
            meter.spend(800 * columns.len() as u64).await;
            witnesses.borrow_mut().add(watchers.len(), columns);
        }
        scout.pause(meter).await;
    }
    witnesses.borrow_mut().scout = Some(scout);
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
