//! A question as a matrix: choose columns, within each group's room, to miss the least weight of rows.

use crate::scene::Pose;
use gamsi_search::Meter;
use std::ops::Range;

/// Neighbouring rows.
pub type Run = Range<u32>;

#[derive(Clone)]
pub struct Column {
    pub pose: Pose,
    pub group: u32,
    /// Its place in the table's runs, which rise and do not touch.
    runs: Range<u32>,
}

#[derive(Clone, Default)]
pub struct Table {
    pub weights: Vec<u64>,
    /// In order of group.
    pub columns: Vec<Column>,
    /// How many columns each group may have chosen.
    pub room: Vec<usize>,
    runs: Vec<Run>,
}

/// A table made of some columns of another. Rows that they all treat alike are merged.
pub struct Narrowed {
    pub table: Table,
    /// For each row of the other, its new row, or [`GONE`].
    pub row_of: Vec<u32>,
    /// For each group, the other's.
    pub groups: Vec<u32>,
}

pub const GONE: u32 = u32::MAX;

/// Adds a run to a rising list.
pub fn extend(runs: &mut Vec<Run>, run: Run) {
    match runs.last_mut() {
        _ if run.is_empty() => {}
        Some(last) if last.end == run.start => last.end = run.end,
        _ => runs.push(run),
    }
}

impl Table {
    pub fn push(&mut self, pose: Pose, group: usize, runs: &[Run]) {
        let first = self.runs.len() as u32;
        self.runs.extend_from_slice(runs);
        self.columns.push(Column {
            pose,
            group: group as u32,
            runs: first..self.runs.len() as u32,
        });
    }

    /// The runs of all columns.
    pub fn size(&self) -> usize {
        self.runs.len()
    }

    pub fn runs(&self, column: usize) -> impl ExactSizeIterator<Item = Range<usize>> + Clone {
        let Range { start, end } = self.columns[column].runs;
        self.runs[start as usize..end as usize]
            .iter()
            .map(|run| run.start as usize..run.end as usize)
    }

    pub fn rows(&self, column: usize) -> impl Iterator<Item = usize> {
        self.runs(column).flatten()
    }

    pub fn group(&self, column: usize) -> usize {
        self.columns[column].group as usize
    }

    /// The columns of each group that has any.
    pub fn groups(&self) -> impl Iterator<Item = Range<usize>> {
        self.columns.chunk_by(|a, b| a.group == b.group).scan(0, |end, columns| {
            *end += columns.len();
            Some(*end - columns.len()..*end)
        })
    }

    /// For each column, the sum of the values of its rows.
    pub async fn sums(&self, values: &[u64], meter: &Meter) -> Vec<u64> {
        let mut total = 0;
        let running = values.iter().map(|value| {
            total += value;
            total
        });
        let before: Vec<u64> = std::iter::once(0).chain(running).collect();
        meter.spend(3 * before.len() as u64).await;
        let mut sums = Vec::with_capacity(self.columns.len());
        let sum = |column| {
            sums.push(self.runs(column).map(|run| before[run.end] - before[run.start]).sum())
        };
        let work_each = 15 + 3 * self.size() / (2 * self.columns.len() + 1);
        meter.pace(0..self.columns.len(), work_each as u64, sum).await;
        sums
    }

    /// Keeps only `kept`, which must rise, and the rows that they hold and `taken` do not.
    /// `room` is what is left in each group.
    pub async fn narrow(
        &self,
        kept: &[usize],
        taken: &[usize],
        room: &[usize],
        meter: &Meter,
    ) -> Narrowed {
        // Each column splits every class of rows in two. Class 0 is in no column so far.
        let mut class_of = vec![0; self.weights.len()];
        taken.iter().flat_map(|&column| self.runs(column)).for_each(|run| class_of[run].fill(GONE));
        // For each class, the last column that split it and the class that its rows went to.
        let mut splits = vec![(usize::MAX, 0)];
        for &column in kept {
            let mut work = 20;
            for run in self.runs(column) {
                work += 5 + 3 * run.len() as u64;
                for class in class_of[run].iter_mut().filter(|class| **class != GONE) {
                    if splits[*class as usize].0 != column {
                        splits[*class as usize] = (column, splits.len() as u32);
                        splits.push((usize::MAX, 0));
                    }
                    *class = splits[*class as usize].1;
                }
            }
            meter.spend(work).await;
        }

        let (mut table, mut row_of_class) = (Table::default(), vec![GONE; splits.len()]);
        // Rows are numbered as they first appear. So a run keeps its first rows, and they stay a run.
        let (mut row_of, mut before) = (class_of, vec![0]);
        for (class, weight) in row_of.iter_mut().zip(&self.weights) {
            if *class == 0 || *class == GONE {
                *class = GONE;
            } else {
                let row = &mut row_of_class[*class as usize];
                if *row == GONE {
                    *row = table.weights.len() as u32;
                    table.weights.push(0);
                }
                table.weights[*row as usize] += weight;
                *class = *row;
            }
            before.push(table.weights.len() as u32);
        }
        meter.spend(500 + 8 * row_of.len() as u64).await;

        let (mut groups, mut runs) = (Vec::new(), Vec::new());
        for &column in kept {
            let group = self.columns[column].group;
            if groups.last() != Some(&group) {
                groups.push(group);
                table.room.push(room[group as usize]);
            }
            runs.clear();
            self.runs(column).for_each(|run| extend(&mut runs, before[run.start]..before[run.end]));
            table.push(self.columns[column].pose, groups.len() - 1, &runs);
            meter.spend(20 + 6 * self.runs(column).len() as u64).await;
        }
        Narrowed { table, row_of, groups }
    }
}
