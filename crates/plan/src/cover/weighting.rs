//! Local search for a cover of the witnesses, with weights on them.
//!
//! It holds one camera fewer than the best cover. Each move takes away the column that is missed
//! least, and adds the best for one blind witness. Those that stay blind grow heavier, until seeing
//! them wins.

use super::witnesses::Witnesses;
use crate::board::Board;
use crate::record::Record;
use crate::scene::Pose;
use fastrand::Rng;
use gamsi_search::{Meter, pick};
use std::cell::RefCell;
use std::rc::Rc;

/// The most columns that are compared for each one that is taken away.
const SAMPLE: usize = 128;
/// For so many moves after a given camera turns, it turns again only if nothing else will do.
/// Otherwise it can swing between two views for ever, while spare cameras could see one of them.
const SETTLE: u32 = 10;
/// The weights never add up to this.
const MOST_WEIGHT: u32 = 1 << 30;

pub async fn run(record: Rc<Record>, witnesses: Rc<RefCell<Witnesses>>, meter: Rc<Meter>) {
    let board = Board::new(&record.scene, &record.open, &meter).await;
    let mut board = super::thin_out(board, &record, &meter).await;
    let mut search = Weighting::new(record.scene.aimed, Rng::with_seed(0));
    while record.added() > 0 && !witnesses.borrow().is_full() {
        if search.step(&witnesses.borrow(), record.added() - 1) {
            let poses = search.poses(&witnesses.borrow());
            board.load(&poses, &meter).await;
            super::check(&mut board, &witnesses, &meter).await;
        }
        meter.spend(std::mem::take(&mut search.work)).await;
        if search.total.max(search.moves) > MOST_WEIGHT / 2 {
            search = Weighting::new(record.scene.aimed, search.rng);
        }
    }
}

#[derive(Clone, Copy)]
struct Row {
    weight: i32,
    /// How many chosen columns hold it, and their numbers combined by exclusive or.
    count: u32,
    holders: u32,
    /// Its place among the blind rows, while it is one.
    place: u32,
}

struct Weighting {
    rows: Vec<Row>,
    /// What flipping each column would gain, which for a chosen one is 0 or less.
    gains: Vec<i32>,
    flipped_at: Vec<u32>,
    /// Of all the weights.
    total: u32,
    blind: Vec<u32>,
    /// The chosen column of each given site.
    aims: Vec<Option<u32>>,
    /// The chosen columns on mounts.
    added: Vec<u32>,
    moves: u32,
    work: u64,
    rng: Rng,
}

impl Weighting {
    fn new(aimed: usize, rng: Rng) -> Self {
        let (rows, gains, flipped_at, blind, added) = Default::default();
        let aims = vec![None; aimed];
        Self { rows, gains, flipped_at, total: 0, blind, aims, added, moves: 10, work: 0, rng }
    }

    fn poses(&self, model: &Witnesses) -> Vec<Pose> {
        let pose = |column: u32| model.columns[column as usize].pose;
        let aims =
            self.aims.iter().enumerate().map(|(site, aim)| aim.map_or(Pose::new(site, 0), pose));
        aims.chain(self.added.iter().copied().map(pose)).collect()
    }

    /// Makes a move with at most `most` added columns, unless they cover every witness already.
    fn step(&mut self, model: &Witnesses, most: usize) -> bool {
        if self.rows.len() < model.rows.len() {
            self.catch_up(model);
        }
        while self.added.len() > most {
            self.remove(model);
        }
        if self.blind.is_empty() {
            return true;
        }
        if self.added.len() == most && most > 0 {
            self.remove(model);
        }
        self.moves += 1;

        let row = self.blind[pick(&mut self.rng, self.blind.len())];
        self.see(model, row, most > 0);
        if self.added.len() == most || !self.aims.is_empty() {
            for &row in &self.blind {
                self.rows[row as usize].weight += 1;
                let columns = &model.rows[row as usize];
                add_to(&mut self.gains, columns, 1);
                self.total += 1;
                self.work += 20 + 3 * columns.len() as u64 / 2;
            }
        }
        false
    }

    /// Takes in the new witnesses and columns.
    fn catch_up(&mut self, model: &Witnesses) {
        let (old_rows, old_columns) = (self.rows.len(), self.gains.len());
        for column in &model.columns[old_columns..] {
            let old = column.rows.iter().filter_map(|&row| self.rows.get(row as usize));
            let gain = old.filter(|row| row.count == 0).map(|row| row.weight).sum();
            self.gains.push(gain);
            self.flipped_at.push(0);
            self.work += 2 * column.rows.len() as u64;
        }
        let mut is_chosen = vec![false; self.gains.len()];
        self.aims.iter().flatten().chain(&self.added).for_each(|&at| is_chosen[at as usize] = true);
        for columns in &model.rows[old_rows..] {
            let chosen = columns.iter().filter(|&&column| is_chosen[column as usize]);
            let (count, holders) = chosen.fold((0, 0), |(count, all), at| (count + 1, all ^ at));
            let place = self.blind.len() as u32;
            if count == 0 {
                self.blind.push(self.rows.len() as u32);
                add_to(&mut self.gains, columns, 1);
            } else if count == 1 {
                self.gains[holders as usize] -= 1;
            }
            self.rows.push(Row { weight: 1, count, holders, place });
            self.total += 1;
            self.work += 3 * columns.len() as u64;
        }
        self.work += self.added.len() as u64;
    }

    /// Higher is better: not flipped just now, then by gain, then the longest left alone.
    fn rank(&self, column: u32, extra: i32, rest: u32) -> u64 {
        let age = self.moves - self.flipped_at[column as usize];
        let gain = self.gains[column as usize] + extra + MOST_WEIGHT as i32;
        u64::from(age >= rest) << 63 | (gain as u64) << 32 | u64::from(age)
    }

    fn remove(&mut self, model: &Witnesses) {
        let len = self.added.len();
        let first = pick(&mut self.rng, len.saturating_sub(SAMPLE) + 1);
        let places = first..len.min(first + SAMPLE);
        self.work += 3 * places.len() as u64;
        let place = places.max_by_key(|&place| self.rank(self.added[place], 0, 1));
        let column = self.added.swap_remove(place.expect("a column is chosen"));
        self.flip(model, column, false);
    }

    /// Chooses the best column for a blind row. One of a given site replaces the site's last.
    fn see(&mut self, model: &Witnesses, row: u32, may_add: bool) {
        let columns = &model.rows[row as usize];
        let site = |column: u32| model.columns[column as usize].pose.site();
        let rest = 2 + self.rng.u32(..2);
        self.work += 50 + 3 * columns.len() as u64;
        let best = if self.aims.is_empty() {
            columns
                .iter()
                .copied()
                .max_by_key(|&column| self.rank(column, 0, rest))
                .filter(|_| may_add)
        } else {
            let allowed =
                columns.iter().copied().filter(|&column| may_add || site(column) < self.aims.len());
            allowed.max_by_key(|&column| {
                let old = self.aims.get(site(column)).copied().flatten();
                let is_settled =
                    old.is_none_or(|old| self.moves - self.flipped_at[old as usize] >= SETTLE);
                let change = old.map_or(0, |old| self.change(model, old, column));
                (is_settled, self.rank(column, change, rest))
            })
        };
        let Some(column) = best else {
            return;
        };
        match self.aims.get_mut(site(column)).map(|aim| aim.replace(column)) {
            Some(Some(old)) => self.flip(model, old, false),
            Some(None) => {}
            None => self.added.push(column),
        }
        self.flip(model, column, true);
    }

    /// What is gained, so 0 or less, by giving up `old` once `new` is chosen.
    fn change(&self, model: &Witnesses, old: u32, new: u32) -> i32 {
        let rows = model.columns[new as usize].rows.iter().map(|&row| self.rows[row as usize]);
        let kept = rows.filter(|row| row.count == 1 && row.holders == old).map(|row| row.weight);
        self.gains[old as usize] + kept.sum::<i32>()
    }

    fn flip(&mut self, model: &Witnesses, column: u32, is_in: bool) {
        let (gain, rows) = (self.gains[column as usize], &model.columns[column as usize].rows);
        for &at in rows {
            let row = &mut self.rows[at as usize];
            let others = row.count - u32::from(!is_in);
            let other = if is_in { row.holders } else { row.holders ^ column };
            (row.count, row.holders) = (others + u32::from(is_in), row.holders ^ column);
            let change = if is_in { -row.weight } else { row.weight };
            if others == 1 {
                self.gains[other as usize] -= change;
            } else if others == 0 {
                let columns = &model.rows[at as usize];
                add_to(&mut self.gains, columns, change);
                self.work += 20 + 3 * columns.len() as u64 / 2;
                if is_in {
                    let place = row.place;
                    self.blind.swap_remove(place as usize);
                    if let Some(&moved) = self.blind.get(place as usize) {
                        self.rows[moved as usize].place = place;
                    }
                } else {
                    row.place = self.blind.len() as u32;
                    self.blind.push(at);
                }
            }
        }
        (self.gains[column as usize], self.flipped_at[column as usize]) = (-gain, self.moves);
        self.work += 12 * rows.len() as u64;
    }
}

fn add_to(gains: &mut [i32], columns: &[u32], change: i32) {
    columns.iter().for_each(|&column| gains[column as usize] += change);
}
