//! Turns a grid into one part, leaving out the runs that are lit whatever the facings.

use super::answer::Aim;
use super::part::{Camera, Crossing, ONE, Part, Role, Slot};
use crate::layout::{COL, Layout, ROW, Site, rays, scan};
use crate::sight::watch;
use gamsi_grid::{FLOOR, Grid};
use gamsi_search::Meter;

/// In place of a gap, for a run that has no camera to aim.
const DARK: u32 = u32::MAX - 1;
/// In place of a gap, for a run that always gets two rays.
const LIT: u32 = u32::MAX;

/// A run of the grid, as far as the scan has come.
#[derive(Clone, Copy)]
struct Cursor {
    run: u32,
    gap: u32,
}

/// The unlocked cameras of a run.
#[derive(Clone, Copy, Default)]
struct Census {
    cameras: u16,
    /// The rays that they cast along it whatever their facings.
    held: u16,
    singles: u16,
}

/// The whole grid as a part that is not yet reduced, and the cells that no camera can see.
///
/// Sets the axis of each camera that has only one run worth serving.
pub async fn build(grid: &Grid, layout: &Layout, aims: &mut [Aim], meter: &Meter) -> (Part, u32) {
    let mut part = Part::default();
    let mut cursors = open_runs(layout, aims, &mut part, meter).await;
    let locked = layout
        .sites
        .iter()
        .zip(&*aims)
        .filter_map(|(site, aim)| Some((site.cell as usize, aim.lock?)));
    let seen =
        if locked.clone().next().is_some() { watch(grid, locked, meter).await } else { Vec::new() };

    let mut unseen = 0;
    let mut id = 0;
    let visit = |cell: usize, value, runs: [u32; 2]| {
        if value != FLOOR {
            if aims[id].lock.is_none() {
                add_camera(&mut part, &mut cursors, id, layout, &mut aims[id]);
            }
            id += 1;
        } else if seen.get(cell).is_none_or(|&watchers| watchers == 0) {
            match runs.map(|run| cursors[run as usize].gap) {
                [LIT, _] | [_, LIT] => {}
                [DARK, DARK] => unseen += 1,
                [DARK, gap] | [gap, DARK] => part.weights[gap as usize] += 1,
                gaps => part.crossings.push(Crossing { cell: cell as u32, gaps, price: ONE / 2 }),
            }
        }
    };
    scan(grid, meter, visit).await;
    (part, unseen)
}

/// Gives each run whose light is in doubt its gaps, and returns a cursor at the start of every run.
async fn open_runs(layout: &Layout, aims: &[Aim], part: &mut Part, meter: &Meter) -> Vec<Cursor> {
    let mut censuses = vec![Census::default(); layout.run_count];
    let count = |(site, aim): (&Site, &Aim)| {
        let (held, free) = rays(site.kind);
        for run in site.runs.into_iter().filter(|_| aim.lock.is_none()) {
            let census = &mut censuses[run as usize];
            census.held += u16::from(held);
            census.cameras += 1;
            census.singles += u16::from(held + free == 1 || held == 1);
        }
    };
    meter.pace(layout.sites.iter().zip(aims), 10, count).await;

    let mut cursors = Vec::with_capacity(censuses.len());
    let mut gap_count = 0;
    let open = |census: Census| {
        let mut cursor = Cursor { run: part.run_count() as u32, gap: gap_count };
        if census.cameras == 0 {
            cursor.gap = DARK;
        } else if census.held >= 2 {
            cursor.gap = LIT;
        } else {
            part.first_gaps.push(gap_count);
            gap_count += u32::from(census.singles + 1);
        }
        cursors.push(cursor);
    };
    meter.pace(censuses.into_iter(), 5, open).await;
    part.weights = vec![0; gap_count as usize];
    cursors
}

fn add_camera(part: &mut Part, cursors: &mut [Cursor], id: usize, layout: &Layout, aim: &mut Aim) {
    let site = layout.sites[id];
    let (held, free) = rays(site.kind);
    let mut slot = |axis: usize, role| {
        let cursor = &mut cursors[site.runs[axis] as usize];
        let Cursor { run, gap } = *cursor;
        if gap == LIT {
            return Slot::ABSENT;
        }
        cursor.gap += u32::from(role == Role::Single);
        Slot { role, run, gap }
    };
    let crossings_before = part.crossings.len() as u32;
    let mut add = |slots: [Slot; 2]| {
        if slots[ROW].is_present() || slots[COL].is_present() {
            part.cameras.push(Camera { id: id as u32, slots, crossings_before, price: 0 });
        }
    };
    if held == 1 {
        add([slot(ROW, Role::Single), Slot::ABSENT]);
        add([Slot::ABSENT, slot(COL, Role::Single)]);
    }
    if free > 0 {
        let role = if held + free == 1 { Role::Single } else { Role::Double };
        let slots = [slot(ROW, role), slot(COL, role)];
        if slots[ROW].is_present() != slots[COL].is_present() {
            aim.axis = if slots[ROW].is_present() { ROW } else { COL } as u8;
        }
        add(slots);
    }
}
