//! An answer that can be changed a camera at a time, and always knows what it misses.

mod anneal;
mod greedy;
mod jolt;
mod views;

pub use anneal::Annealer;

use crate::Cell;
use crate::bits::{Bits, ones};
use crate::record::{Answer, Record};
use crate::scene::{Pose, Scene};
use gamsi_search::Meter;
use std::rc::Rc;
use views::{SIDE, Tile, Views};

pub struct Board {
    pub scene: Rc<Scene>,
    poses: Vec<Pose>,
    /// The weight of the blind open cells.
    missed: u64,
    /// The weight that is missed with no camera.
    total: u64,
    views: Views,
    /// For each tile, as are the rest.
    blind: Vec<u64>,
    /// Empty if no open cell is a Must cell.
    must: Vec<u64>,
    /// How many cameras see each cell, in binary: a plane for each digit.
    counts: Vec<Vec<u64>>,
}

impl Board {
    /// With no pose on it, not even for the given sites.
    pub async fn new(scene: &Rc<Scene>, open: &Bits, meter: &Meter) -> Self {
        let (rows, cols) = (scene.floor.rows(), scene.floor.cols());
        let across = cols.div_ceil(SIDE);
        let mut blind = vec![0; rows.div_ceil(SIDE) * across];
        let (mut must, mut total) = (blind.clone(), 0);
        let read_row = |row: usize| {
            for cell in open.iter_in(row * cols..(row + 1) * cols) {
                let col = cell - row * cols;
                let (at, bit) = (row / SIDE * across + col / SIDE, row % SIDE * SIDE + col % SIDE);
                blind[at] |= 1 << bit;
                must[at] |= u64::from(scene.floor.cells()[cell] == Cell::Must) << bit;
                total += scene.weight(cell);
            }
        };
        meter.pace(0..rows, 5 * cols as u64, read_row).await;
        if total < scene.must_weight() {
            must.clear();
        }
        let (scene, views) = (scene.clone(), Views::new(scene, across, blind.clone()));
        Self {
            scene,
            poses: Vec::new(),
            missed: total,
            total,
            views,
            blind,
            must,
            counts: Vec::new(),
        }
    }

    pub fn added(&self) -> usize {
        self.poses.len() - self.scene.aimed
    }

    pub fn missed(&self) -> u64 {
        self.missed
    }

    pub fn answer(&self) -> Answer {
        Answer { poses: self.poses.clone(), missed: self.missed }
    }

    /// Tells the meter of the work so far.
    pub fn pause(&mut self, meter: &Meter) -> impl Future<Output = ()> {
        meter.spend(std::mem::take(&mut self.views.work))
    }

    /// Replaces all the poses.
    pub async fn load(&mut self, poses: &[Pose], meter: &Meter) {
        self.poses.clear();
        self.counts.iter_mut().for_each(|plane| plane.fill(0));
        self.blind.copy_from_slice(&self.views.open);
        self.missed = self.total;
        self.views.work += self.blind.len() as u64;
        for &pose in poses {
            self.push(pose);
            self.pause(meter).await;
        }
    }

    /// Offers the answer without its needless cameras, which stay off the board.
    pub async fn offer(&mut self, record: &Record, meter: &Meter) {
        self.trim(record.target, meter).await;
        record.offer(&self.poses, self.missed);
    }

    pub fn push(&mut self, pose: Pose) {
        self.poses.push(pose);
        self.put(pose);
    }

    fn replace(&mut self, slot: usize, pose: Pose) {
        self.lift(self.poses[slot]);
        self.poses[slot] = pose;
        self.put(pose);
    }

    /// The weight that only the camera in this slot sees.
    fn loss(&mut self, slot: usize) -> u64 {
        let loss = self.lift(self.poses[slot]);
        self.put(self.poses[slot]);
        loss
    }

    /// A row and a column near the middle of what a pose sees.
    fn middle(&mut self, pose: Pose) -> (usize, usize) {
        let across = self.views.across;
        let view = self.views.of(&self.scene, pose);
        let at = view[view.len() / 2].at as usize;
        (at / across * SIDE + SIDE / 2, at % across * SIDE + SIDE / 2)
    }

    /// The blind cells at corners of blind areas, as judged within each tile.
    pub fn blind_corners(&self) -> impl Iterator<Item = usize> {
        const LEFT: u64 = 0x0101_0101_0101_0101;
        let (across, cols) = (self.views.across, self.scene.floor.cols());
        let tile = |at: usize| self.blind.get(at).copied().unwrap_or(0);
        let tiles = self.blind.iter().enumerate().filter(|&(_, &blind)| blind != 0);
        tiles.flat_map(move |(at, &blind)| {
            let west = blind << 1 & !LEFT | tile(at.wrapping_sub(1)) >> 7 & LEFT;
            let east = (blind & !LEFT) >> 1 | (tile(at + 1) & LEFT) << 7;
            let north = blind << 8 | tile(at.wrapping_sub(across)) >> 56;
            let south = blind >> 8 | tile(at + across) << 56;
            let first = at / across * SIDE * cols + at % across * SIDE;
            let corners = blind & !(west & east) & !(north & south);
            ones(corners).map(move |bit| first + bit / SIDE * cols + bit % SIDE)
        })
    }

    /// The weight of the blind cells that a pose sees.
    #[inline]
    fn gain(&mut self, pose: Pose) -> u64 {
        let view = self.views.of(&self.scene, pose);
        let seen = |tile: &Tile| tile.cells & self.blind[tile.at as usize];
        let cells: u32 = view.iter().map(|tile| seen(tile).count_ones()).sum();
        if self.must.is_empty() {
            return cells.into();
        }
        let must = view.iter().map(|tile| (seen(tile) & self.must[tile.at as usize]).count_ones());
        u64::from(cells) + u64::from(must.sum::<u32>()) * self.scene.must_weight()
    }

    /// How many of the cells that a pose sees are seen exactly once.
    fn overlap(&mut self, pose: Pose) -> u32 {
        let once = |&Tile { at, cells }: &Tile| {
            let mut planes = self.counts.iter().map(|plane| plane[at as usize]);
            (cells & planes.next().unwrap_or(0) & !planes.fold(0, |all, plane| all | plane))
                .count_ones()
        };
        self.views.of(&self.scene, pose).iter().map(once).sum()
    }

    /// Counts a pose's view in, and leaves the list of poses to the caller.
    fn put(&mut self, pose: Pose) {
        self.missed -= self.gain(pose);
        let view = self.views.of(&self.scene, pose);
        for &Tile { at, cells } in view {
            self.blind[at as usize] &= !cells;
            let mut carry = cells;
            for plane in &mut self.counts {
                plane[at as usize] ^= carry;
                carry &= !plane[at as usize];
            }
            if carry != 0 {
                let mut plane = vec![0; self.blind.len()];
                plane[at as usize] = carry;
                self.counts.push(plane);
            }
        }
        self.views.work += 6 * view.len() as u64;
    }

    /// Undoes [`Board::put`], and returns the weight that is lost.
    fn lift(&mut self, pose: Pose) -> u64 {
        let view = self.views.of(&self.scene, pose);
        for &Tile { at, cells } in view {
            let (mut borrow, mut seen) = (cells, 0);
            for plane in &mut self.counts {
                plane[at as usize] ^= borrow;
                borrow &= plane[at as usize];
                seen |= plane[at as usize];
            }
            self.blind[at as usize] |= cells & !seen;
        }
        self.views.work += 6 * view.len() as u64;
        let loss = self.gain(pose);
        self.missed += loss;
        loss
    }
}
