//! Finds the columns that a new witness brings.

use super::witnesses::{Column, is_subset};
use crate::bits::ones;
use crate::record::Record;
use crate::scene::{Pose, TURNS};
use crate::sight::Caster;
use gamsi_search::Meter;
use std::cmp::Reverse;
use std::rc::Rc;

/// What one site sees of the witnesses. Turns are bits.
#[derive(Default)]
struct Outlook {
    /// Each witness, with the turns that see it.
    seen: Vec<(u32, u32)>,
    /// The first turns of those arcs, and the last.
    firsts: u32,
    lasts: u32,
    /// The open cells that each turn sees.
    sizes: [u32; TURNS],
}

/// A pose that sees the new witness, with the open cells that it sees.
type Candidate = (u32, Column);

pub struct Scout {
    record: Rc<Record>,
    outlooks: Vec<Option<Box<Outlook>>>,
    caster: Caster,
    /// Done since the meter was last told.
    work: u64,
}

impl Scout {
    pub fn new(record: Rc<Record>) -> Self {
        let outlooks = std::iter::repeat_with(|| None).take(record.scene.sites()).collect();
        Self { record, outlooks, caster: Caster::default(), work: 0 }
    }

    pub fn pause(&mut self, meter: &Meter) -> impl Future<Output = ()> {
        meter.spend(std::mem::take(&mut self.work))
    }

    /// The sites that can see a cell, each with the turns that do.
    pub fn watchers(&mut self, cell: usize) -> Vec<(usize, u32)> {
        let (scene, mut watchers) = (&self.record.scene, Vec::new());
        let (floor, cols) = (&scene.floor, scene.floor.cols());
        let (row, col) = (cell / cols, cell % cols);
        for site in 0..scene.aimed {
            let (from, range) = (scene.place(site), scene.lens(site).range);
            if from.0.abs_diff(row).max(from.1.abs_diff(col)) <= range.into() {
                let (eye, view) =
                    (scene.cell(site), self.caster.cast(floor, scene.cell(site), range));
                if view.iter().any(|span| span.cells(eye, cols).contains(&cell)) {
                    watchers.push((site, scene.turns_towards(site, (row, col))));
                }
                self.work += Caster::WORK_EACH * view.len() as u64;
            }
        }
        watchers.retain(|&(_, turns)| turns != 0);
        if scene.has_mounts() {
            let view = scene.cast_back(cell, &mut self.caster);
            view.iter().for_each(|&span| watchers.extend(scene.watchers_in(span, cell)));
            self.work += Caster::WORK_EACH * view.len() as u64;
        }
        self.work += 80 * watchers.len() as u64 + 5 * scene.aimed as u64;
        watchers
    }

    /// The columns that hold the witness `row`, which has these watchers.
    pub async fn columns(
        &mut self,
        row: u32,
        watchers: &[(usize, u32)],
        meter: &Meter,
    ) -> Vec<Column> {
        let (scene, mut columns) = (self.record.scene.clone(), Vec::new());
        for group in watchers.chunk_by(|a, b| scene.group(a.0) == scene.group(b.0)) {
            let mut candidates = Vec::new();
            for &(site, turns) in group {
                self.note(site, row, turns, &mut candidates);
                self.pause(meter).await;
            }
            columns.extend(undominated(candidates, meter).await);
        }
        columns
    }

    /// Notes that some turns of a site see a witness, and lists those that no neighbour outdoes.
    fn note(&mut self, site: usize, row: u32, turns: u32, candidates: &mut Vec<Candidate>) {
        let outlook = self.outlooks[site].take();
        let mut outlook = outlook.unwrap_or_else(|| self.look_out(site));
        let count = self.record.scene.cones(site).len();
        let (onward, back) = (turns << 1 | turns >> (count - 1), turns >> 1 | turns << (count - 1));
        outlook.seen.push((row, turns));
        outlook.firsts |= turns & !onward;
        outlook.lasts |= turns & !back;
        // The turns from where an arc starts to where the next one ends all see the same.
        let starts = if outlook.firsts == 0 { 1 } else { outlook.firsts & turns };
        for first in ones(starts.into()) {
            let mut best = first;
            let is_peak = (first..first + count).map(|turn| turn % count).find_map(|turn| {
                if turn != first && outlook.firsts >> turn & 1 != 0 {
                    return Some(false);
                }
                best = if outlook.sizes[turn] > outlook.sizes[best] { turn } else { best };
                (outlook.lasts >> turn & 1 != 0).then_some(true)
            });
            if is_peak != Some(false) {
                let seen = outlook.seen.iter().filter(|&&(_, turns)| turns >> best & 1 != 0);
                let mut rows = Vec::with_capacity(outlook.seen.len());
                rows.extend(seen.map(|&(row, _)| row));
                candidates
                    .push((outlook.sizes[best], Column { pose: Pose::new(site, best), rows }));
                self.work += 120 + 5 * outlook.seen.len() as u64;
            }
        }
        self.outlooks[site] = Some(outlook);
    }

    fn look_out(&mut self, site: usize) -> Box<Outlook> {
        let (Record { scene, open, .. }, mut outlook) = (&*self.record, Box::<Outlook>::default());
        let (eye, view) = (scene.cell(site), scene.cast(site, &mut self.caster));
        for (cone, size) in scene.cones(site).iter().zip(&mut outlook.sizes) {
            cone.clip(view, |span| *size += open.count_in(span.cells(eye, scene.floor.cols())));
        }
        self.work += (Caster::WORK_EACH + 4 * scene.cones(site).len() as u64) * view.len() as u64;
        outlook
    }
}

async fn undominated(
    mut candidates: Vec<Candidate>,
    meter: &Meter,
) -> impl Iterator<Item = Column> {
    candidates.sort_unstable_by_key(|(size, it)| (Reverse(it.rows.len()), Reverse(*size), it.pose));
    // A set's outline has a bit for each row modulo 128, which rules out most pairs at once.
    let mut kept: Vec<(u128, Column)> = Vec::new();
    for (_, column) in candidates {
        let outline = column.rows.iter().fold(0, |bits, row| bits | 1u128 << (row % 128));
        let holds = |(bits, other): &(u128, Column)| {
            outline & !bits == 0 && is_subset(&column.rows, &other.rows)
        };
        meter.spend((100 + kept.len() + 4 * column.rows.len()) as u64).await;
        if !kept.iter().any(holds) {
            kept.push((outline, column));
        }
    }
    kept.into_iter().map(|(_, column)| column)
}
