//! The linear relaxation of covering the witnesses, with the cuts that have been found for it.

use super::cuts::find_cuts;
use super::row::Row;
use super::simplex::{Certificate, Simplex};
use crate::cover::witnesses::Witnesses;
use crate::scene::Pose;
use fastrand::Rng;
use gamsi_search::Meter;
use std::rc::Rc;

/// The most rows that enter the simplex at once.
const BATCH: usize = 100;
/// The most slack cuts that are kept in case they fail again.
const SPARE: usize = 300;
/// More than any solve takes, unless it is going round in circles.
const MOST_PIVOTS: usize = 20_000;

#[derive(Clone, Default)]
pub struct Relaxation {
    pub simplex: Simplex,
    /// For each column.
    pub poses: Vec<Pose>,
    /// The rows that must always hold: the witnesses, the given sites and the branches taken.
    pub rules: Vec<Rc<Row>>,
    /// Cuts that were slack of late, the oldest first.
    spare: Vec<Rc<Row>>,
    witnesses: usize,
}

impl Relaxation {
    /// Takes in the new witnesses and columns. Returns the work that it took.
    pub fn catch_up(&mut self, model: &Witnesses) -> u64 {
        let (scene, old, columns) = (&model.record.scene, self.poses.len(), model.columns.len());
        self.poses = model.columns.iter().map(|column| column.pose).collect();
        if self.witnesses == model.rows.len() {
            return 0;
        }
        let group = |column: usize| scene.group(model.columns[column].pose.site());
        // Any parent can stand in for a new column in an answer to the old witnesses. So a cut still
        // holds if the new column gets the least of their coefficients.
        let parents: Vec<_> =
            (old..columns).map(|column| model.parents(column, self.witnesses, old)).collect();
        let widen = |row: &Row| {
            let least = |parents: &Vec<usize>| {
                parents.iter().map(|&other| row.at(other)).min().unwrap_or(0)
            };
            Row::new(
                row.coefficients().iter().copied().chain(parents.iter().map(least)).collect(),
                row.need,
            )
        };
        let rules =
            model.rows.iter().map(|row| Row::count(row.iter().copied(), columns, 1, 1).into());
        let known = std::mem::replace(&mut self.rules, rules.collect());
        for row in &mut self.simplex.rows {
            let witness = place(&known[..self.witnesses], row);
            *row = witness.map_or_else(|| widen(row).into(), |at| self.rules[at].clone());
        }
        let mut of_sites = vec![Vec::new(); scene.aimed + 1];
        (0..columns).for_each(|column| of_sites[group(column)].push(column as u32));
        let of_sites = of_sites.into_iter().take(scene.aimed).filter(|it| it.len() > 1);
        self.rules.extend(of_sites.map(|it| Row::count(it, columns, -1, 1).into()));
        self.spare.clear();
        self.witnesses = model.rows.len();
        self.simplex.add_columns((old..columns).map(|column| group(column) == scene.aimed));
        ((self.rules.len() + self.simplex.rows.len()) * (columns + 20 * parents.len())) as u64
    }

    /// A value that is safely enough to rule out `most` cameras.
    pub fn past(most: usize) -> f64 {
        most as f64 + 0.002
    }

    /// The chosen poses, if every column's value is whole.
    pub fn whole(&self) -> Option<Vec<Pose>> {
        let point = self.simplex.point().into_iter().filter(|&(_, value)| value > 1e-4);
        point
            .map(|(at, value)| ((value - value.round()).abs() <= 1e-4).then(|| self.poses[at]))
            .collect()
    }

    /// Returns the work that it took.
    pub fn add_rule(&mut self, row: Row) -> u64 {
        let row = Rc::new(row);
        self.rules.push(row.clone());
        self.simplex.add_row(row)
    }

    /// Drops the columns that are not wanted, if they are many. Returns the work that it took.
    pub fn keep_columns(&mut self, is_wanted: impl Fn(usize) -> bool) -> u64 {
        let columns = self.poses.len();
        if 4 * (0..columns).filter(|&column| is_wanted(column)).count() > 3 * columns {
            return columns as u64;
        }
        let kept = self.simplex.keep_columns(is_wanted);
        self.poses = kept.iter().map(|&column| self.poses[column]).collect();
        let rules: Vec<Rc<Row>> = self.rules.iter().map(|row| row.narrow(&kept).into()).collect();
        for row in self.simplex.rows.iter_mut().chain(&mut self.spare) {
            *row = place(&self.rules, row)
                .map_or_else(|| row.narrow(&kept).into(), |at| rules[at].clone());
        }
        self.rules = rules;
        (3 * kept.len() * (self.rules.len() + self.spare.len() + self.simplex.rows.len())) as u64
    }

    /// Solves it, bringing in rows as they fail, unless it rules out `most` cameras first.
    pub async fn solve(&mut self, most: usize, meter: &Meter) -> Certificate {
        let mut enough = Self::past(most);
        loop {
            self.simplex.solve(enough, MOST_PIVOTS, meter).await;
            let certificate = self.simplex.certify();
            if certificate.bound() > most {
                return certificate;
            }
            if self.simplex.value() > enough {
                enough += 2.0 * (enough - most as f64);
                meter.spend(self.simplex.size()).await;
                continue;
            }
            let point = self.simplex.point();
            let slacks = self.rules.iter().chain(&self.spare).map(|row| (row.slack(&point), row));
            let mut failing: Vec<_> = slacks.filter(|&(slack, _)| slack < -1e-3).collect();
            let merit = |&(slack, row): &(f64, &Rc<Row>)| slack / (row.entries.len() as f64).sqrt();
            failing.sort_by(|a, b| merit(a).total_cmp(&merit(b)));
            let failing: Vec<_> =
                failing.into_iter().take(BATCH).map(|(_, row)| row.clone()).collect();
            meter.spend((3 * point.len() * (self.rules.len() + self.spare.len())) as u64).await;
            if failing.is_empty() {
                return certificate;
            }
            if failing.iter().any(|row| place(&self.simplex.rows, row).is_some()) {
                // Rounding errors have built up.
                self.simplex.restart();
            }
            self.spare.retain(|row| place(&failing, row).is_none());
            self.tidy();
            for row in failing {
                meter.spend(self.simplex.add_row(row)).await;
            }
        }
    }

    /// Takes slack rows out of the simplex, which is the quicker for it.
    pub fn tidy(&mut self) {
        let dropped = self.simplex.drop_slack_rows().into_iter();
        self.spare.extend(dropped.filter(|row| place(&self.rules, row).is_none()));
        self.spare.drain(..self.spare.len().saturating_sub(SPARE));
    }

    /// Adds a round of cuts, and says whether there were any.
    pub async fn cut(&mut self, rng: &mut Rng, meter: &Meter) -> bool {
        self.tidy();
        let point = self.simplex.point();
        let cuts = self.simplex.rows.iter().filter(|row| place(&self.rules, row).is_none());
        let rows = self.rules.iter().chain(cuts).map(|row| &**row).collect();
        let cuts = find_cuts(rows, &point, rng, meter).await;
        let any = !cuts.is_empty();
        for cut in cuts {
            meter.spend(self.simplex.add_row(cut.into())).await;
        }
        any
    }
}

/// A row that is both a rule and in the simplex is one row, known by its address.
fn place(rows: &[Rc<Row>], row: &Rc<Row>) -> Option<usize> {
    rows.iter().position(|other| Rc::ptr_eq(other, row))
}
