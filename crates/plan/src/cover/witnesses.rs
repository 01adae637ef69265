//! The witnesses, and the poses that are worth having for them.
//!
//! A *column* is a set of witnesses that some pose sees, and that no pose of its group sees more
//! than. A new witness can only change that among the poses that see it. So a column never goes or
//! loses a witness, and whatever refers to columns stays valid as the witnesses grow.

use super::scout::Scout;
use crate::record::Record;
use crate::scene::Pose;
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

pub struct Witnesses {
    pub record: Rc<Record>,
    /// For each witness, the columns that hold it.
    pub rows: Vec<Vec<u32>>,
    pub columns: Vec<Column>,
    /// Whoever adds witnesses takes it meanwhile, so that no one else does.
    pub scout: Option<Scout>,
    pairs: usize,
}

impl Witnesses {
    pub fn new(record: Rc<Record>) -> Self {
        let scout = Some(Scout::new(record.clone()));
        Self { record, rows: Vec::new(), columns: Vec::new(), scout, pairs: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.pairs > MOST_PAIRS
    }

    /// Adds a witness that so many sites can see, with the columns that hold it.
    pub fn add(&mut self, sites: usize, columns: Vec<Column>) {
        self.rows.push(Vec::new());
        self.pairs += sites;
        columns.into_iter().for_each(|column| self.enter(column));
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
pub fn is_subset(part: &[u32], whole: &[u32]) -> bool {
    let mut whole = whole.iter();
    part.iter().all(|row| whole.find(|&other| other >= row) == Some(row))
}
