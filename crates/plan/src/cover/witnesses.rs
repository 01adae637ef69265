//! The witnesses, and the poses that are worth having for them.
//!
//! A *column* is a set of witnesses that some pose sees, and that no pose of its group sees more
//! than. A new witness can only change that among the poses that see it. So a column never goes or
//! loses a witness, and whatever refers to columns stays valid as the witnesses grow.

use crate::bits::ones;
use crate::record::Record;
use crate::scene::{Pose, TURNS};
use crate::sight::Caster;
use std::cmp::Reverse;
use std::rc::Rc;

/// Past this many pairs of a site and a witness, or of a column and one, no witness is added.
const MOST_PAIRS: usize = 12 << 20;

#[derive(Clone)]
pub struct Column {
    /// Of the poses that see these witnesses, the one that sees most floor.
    pub pose: Pose,
    /// Rising.
    pub rows: Vec<u32>,
}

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

pub struct Witnesses {
    pub record: Rc<Record>,
    /// For each witness, the columns that hold it.
    pub rows: Vec<Vec<u32>>,
    pub columns: Vec<Column>,
    /// Done since the meter was last told.
    pub work: u64,
    pairs: usize,
    outlooks: Vec<Option<Box<Outlook>>>,
    caster: Caster,
}

/// A pose that sees the newest witness.
struct Candidate {
    pose: Pose,
    size: u32,
    rows: Vec<u32>,
}

impl Witnesses {
    pub fn new(record: Rc<Record>) -> Self {
        let outlooks = std::iter::repeat_with(|| None).take(record.scene.sites()).collect();
        let (rows, columns, caster) = Default::default();
        Self { record, rows, columns, work: 0, pairs: 0, outlooks, caster }
    }

    pub fn is_full(&self) -> bool {
        self.pairs > MOST_PAIRS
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

    /// Makes a witness of the cell that has these watchers.
    pub fn add(&mut self, watchers: &[(usize, u32)]) {
        let (row, scene) = (self.rows.len() as u32, self.record.scene.clone());
        self.rows.push(Vec::new());
        for group in watchers.chunk_by(|a, b| scene.group(a.0) == scene.group(b.0)) {
            let mut candidates = Vec::new();
            for &(site, turns) in group {
                self.note(site, row, turns, &mut candidates);
            }
            for Candidate { pose, rows, .. } in self.undominated(candidates) {
                self.enter(Column { pose, rows });
            }
        }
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
                candidates.push(Candidate {
                    pose: Pose::new(site, best),
                    size: outlook.sizes[best],
                    rows,
                });
                self.work += 120 + 5 * outlook.seen.len() as u64;
            }
        }
        self.pairs += 1;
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

    fn undominated(&mut self, mut candidates: Vec<Candidate>) -> Vec<Candidate> {
        candidates.sort_unstable_by_key(|it| (Reverse(it.rows.len()), Reverse(it.size), it.pose));
        // A set's outline has a bit for each row modulo 128, which rules out most pairs at once.
        let mut kept: Vec<(u128, Candidate)> = Vec::new();
        for candidate in candidates {
            let outline = candidate.rows.iter().fold(0, |bits, row| bits | 1u128 << (row % 128));
            let holds = |(bits, other): &(u128, Candidate)| {
                outline & !bits == 0 && is_subset(&candidate.rows, &other.rows)
            };
            self.work += kept.len() as u64;
            if !kept.iter().any(holds) {
                kept.push((outline, candidate));
            }
        }
        kept.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// Some of the first `columns` that hold all that this one does of the first `rows`.
    pub fn parents(&self, column: usize, rows: usize, columns: usize) -> Vec<usize> {
        let Column { pose, rows: held } = &self.columns[column];
        let held = &held[..held.partition_point(|&row| (row as usize) < rows)];
        let rivals = self.rivals(*pose, held).map(|at| at as usize);
        rivals
            .filter(|&at| at < columns && is_subset(held, &self.columns[at].rows))
            .take(8)
            .collect()
    }

    /// Columns of a pose's group, among which are all that hold these rows, unless there are none.
    fn rivals(&self, pose: Pose, rows: &[u32]) -> impl Iterator<Item = u32> {
        let group = |pose: Pose| self.record.scene.group(pose.site());
        let fewest = rows.iter().map(|&row| &self.rows[row as usize]).min_by_key(|row| row.len());
        fewest
            .into_iter()
            .flatten()
            .copied()
            .filter(move |&at| group(self.columns[at as usize].pose) == group(pose))
    }

    /// Puts a column in place of the one that lacks only its last witness, or else adds it.
    fn enter(&mut self, column: Column) {
        let (&newest, older) = column.rows.split_last().expect("it sees the newest witness");
        let same =
            self.rivals(column.pose, older).find(|&at| self.columns[at as usize].rows == older);
        self.work += 500 + 10 * older.len() as u64;
        if let Some(at) = same {
            self.rows[newest as usize].push(at);
            self.columns[at as usize] = column;
            self.pairs += 1;
        } else {
            column
                .rows
                .iter()
                .for_each(|&row| self.rows[row as usize].push(self.columns.len() as u32));
            self.pairs += column.rows.len();
            self.columns.push(column);
        }
    }
}

/// For rising lists.
fn is_subset(part: &[u32], whole: &[u32]) -> bool {
    let mut whole = whole.iter();
    part.iter().all(|row| whole.find(|&other| other >= row) == Some(row))
}
