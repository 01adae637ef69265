//! The rules in their plainest form. It shares no code with the search.

use crate::{Add, Camera, Cell, Floor, Given, Goal, Mount, Plan};
use std::collections::BTreeSet;

pub fn in_cone(camera: Camera, row: usize, col: usize) -> bool {
    let (dr, dc) = (row as f64 - camera.row as f64, col as f64 - camera.col as f64);
    let off =
        (dc.atan2(-dr).to_degrees() - f64::from(camera.heading) + 180.0).rem_euclid(360.0) - 180.0;
    let in_range = dr * dr + dc * dc <= f64::from(camera.lens.range).powi(2);
    (dr, dc) == (0.0, 0.0) || in_range && off.abs() <= f64::from(camera.lens.angle) / 2.0 + 1e-9
}

pub fn sees(floor: &Floor, camera: Camera, cell: usize) -> bool {
    let (row, col) = (cell / floor.cols(), cell % floor.cols());
    let (dr, dc) = (row as i64 - camera.row as i64, col as i64 - camera.col as i64);
    let blocks = |r: i64, c: i64| {
        let at = (camera.row as i64 + r) * floor.cols() as i64 + camera.col as i64 + c;
        2 * (r * dc - c * dr).abs() <= dr.abs() + dc.abs()
            && floor.cells()[at as usize] == Cell::Wall
    };
    let between = |to: i64| to.min(0)..=to.max(0);
    in_cone(camera, row, col) && !between(dr).any(|r| between(dc).any(|c| blocks(r, c)))
}

/// Sets of cells are bits, so the floor may have no more than 64.
pub struct Oracle<'a> {
    floor: &'a Floor,
    given: &'a [Given],
    add: Option<&'a Add>,
    /// Every camera that may be added.
    allowed: Vec<Camera>,
    out_of_reach: u32,
    /// For each number of added cameras, the sets of cells that can be seen and are in no other.
    levels: Vec<Vec<u64>>,
}

impl<'a> Oracle<'a> {
    pub fn new(floor: &'a Floor, given: &'a [Given], add: Option<&'a Add>) -> Self {
        let mut oracle =
            Self { floor, given, add, allowed: vec![], out_of_reach: 0, levels: vec![] };
        let turns = |it: Given| {
            let turned = (0..if it.lens.angle == 360 { 1 } else { 24 }).map(|turn| 15 * turn);
            turned.map(move |turn| Camera {
                row: it.row,
                col: it.col,
                heading: it.heading.unwrap_or(turn),
                lens: it.lens,
            })
        };
        let mut level = vec![0];
        for &camera in given {
            level = oracle.extend(&level, &turns(camera).collect::<Vec<_>>());
        }
        if let Some(&Add { lens, ref mount, .. }) = add {
            let cells = (0..floor.cells().len()).filter(|&cell| is_mount(floor, mount, cell));
            let at = |cell| Given {
                row: cell / floor.cols(),
                col: cell % floor.cols(),
                heading: None,
                lens,
            };
            oracle.allowed = cells.map(at).flat_map(turns).collect();
        }
        while oracle.levels.last() != Some(&level) {
            oracle.levels.push(level.clone());
            level = oracle.extend(&level, &oracle.allowed);
        }
        oracle.out_of_reach = oracle.blind(level.iter().fold(0, |all, seen| all | seen)).1;
        oracle
    }

    fn view(&self, camera: Camera) -> u64 {
        self.cells(|cell, kind| kind.is_wanted() && sees(self.floor, camera, cell))
    }

    fn cells(&self, is_in: impl Fn(usize, Cell) -> bool) -> u64 {
        self.floor
            .cells()
            .iter()
            .enumerate()
            .map(|(at, &kind)| u64::from(is_in(at, kind)) << at)
            .sum()
    }

    fn extend(&self, level: &[u64], cameras: &[Camera]) -> Vec<u64> {
        let views = maximal(cameras.iter().map(|&camera| self.view(camera)).chain([0]).collect());
        maximal(level.iter().flat_map(|seen| views.iter().map(move |view| seen | view)).collect())
    }

    /// The blind Must cells, and all blind cells.
    fn blind(&self, seen: u64) -> (u32, u32) {
        let (must, wanted) =
            (self.cells(|_, it| it == Cell::Must), self.cells(|_, it| it.is_wanted()));
        ((must & !seen).count_ones(), (wanted & !seen).count_ones())
    }

    fn least(&self, count: usize) -> (u32, u32) {
        let level = &self.levels[count.min(self.levels.len() - 1)];
        level.iter().map(|&seen| self.blind(seen)).min().unwrap()
    }

    /// Panics unless the plan keeps the rules and all that it claims is true.
    pub fn check(&self, plan: &Plan, seed: u64) {
        let seen = |cameras: &[Camera]| cameras.iter().fold(0, |all, &it| all | self.view(it));
        let score = self.blind(seen(&plan.cameras));
        assert_eq!((plan.blind, plan.out_of_reach), (score.1, self.out_of_reach), "seed {seed}");
        for (cell, &count) in plan.coverage.iter().enumerate() {
            let watchers = plan.cameras.iter().filter(|&&camera| sees(self.floor, camera, cell));
            assert_eq!(usize::from(count), watchers.count(), "seed {seed}");
        }
        for (given, camera) in self.given.iter().zip(&plan.cameras) {
            assert_eq!(
                Given { heading: given.heading.map(|_| camera.heading), ..(*camera).into() },
                *given
            );
            assert!(given.heading.is_some() || camera.heading % 15 == 0, "seed {seed}");
        }
        assert!(plan.added().iter().all(|camera| self.allowed.contains(camera)), "seed {seed}");
        for at in plan.given..plan.cameras.len() {
            let others = seen(&plan.cameras[..at]) | seen(&plan.cameras[at + 1..]);
            assert_ne!(self.blind(others), score, "seed {seed}: a camera is needless");
        }

        let (added, wanted) = (plan.added().len(), self.blind(0).1);
        let spare = match self.add.map_or(Goal::Count(0), |add| add.goal) {
            Goal::Cover => 0,
            Goal::Share(share) => wanted - ((share * 20.0).round() as u32 * wanted).div_ceil(20),
            Goal::Count(count) => {
                let level = &self.levels[(count as usize).min(self.levels.len() - 1)];
                let rivals =
                    level.iter().map(|&seen| self.blind(seen)).filter(|it| it.0 <= score.0);
                assert!(added <= count as usize, "seed {seed}");
                assert!(plan.lower_bound <= rivals.map(|it| it.1).min().unwrap(), "seed {seed}");
                assert_eq!(plan.optimal, plan.lower_bound == plan.blind, "seed {seed}");
                return assert!(
                    !plan.optimal || score == self.least(count as usize),
                    "seed {seed}"
                );
            }
        };
        let (must, blind) = self.least(usize::MAX);
        let is_enough = |score: (u32, u32)| score.0 == must && score.1 <= blind.max(spare);
        let fewest = (0..).find(|&count| is_enough(self.least(count))).unwrap();
        assert!(plan.lower_bound as usize <= fewest, "seed {seed}");
        assert!(
            is_enough(score) || !plan.optimal && self.given.iter().any(|it| it.heading.is_none()),
            "seed {seed}"
        );
        assert!(
            !plan.optimal || (added, added) == (fewest, plan.lower_bound as usize),
            "seed {seed}"
        );
    }
}

fn maximal(sets: BTreeSet<u64>) -> Vec<u64> {
    let mut kept = Vec::new();
    for set in sets.into_iter().rev() {
        if kept.iter().all(|other| set & !other != 0) {
            kept.push(set);
        }
    }
    kept
}

fn is_mount(floor: &Floor, mount: &Mount, cell: usize) -> bool {
    let (row, col, kind) = (cell / floor.cols(), cell % floor.cols(), floor.cells()[cell]);
    let is_wall = |(row, col): (usize, usize)| {
        row >= floor.rows()
            || col >= floor.cols()
            || floor.cells()[row * floor.cols() + col] == Cell::Wall
    };
    let around =
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
    match mount {
        Mount::Wall => kind.is_wanted() && around.into_iter().any(is_wall),
        Mount::Anywhere => kind.is_wanted(),
        Mount::Marked(marks) => marks[cell] && kind != Cell::Wall,
    }
}
