//! Bounds for open floor, where prices are weakest.
//!
//! A *hall* is r runs along rows and c along columns, with no camera in them, each of which crosses
//! all of the other kind. A new camera stands in at most one of each, so with k in those runs
//!
//! ```text
//! blind ≥ (r − k) × (c − k)
//! ```
//!
//! and a full cover needs the smaller of r and c. Halls whose runs do not cross each other's share
//! no camera, so their bounds add up.

use super::rooms::Rooms;
use crate::layout::{COL, ROW};
use crate::place::model::Venue;
use gamsi_search::Meter;
use std::collections::BinaryHeap;

struct Halls<'a> {
    venue: &'a Venue,
    /// By run: whether it has no camera, and neither is in a hall that was taken nor crosses one.
    is_free: Vec<bool>,
}

/// Takes the largest halls that it finds within `work`, then any that are left, into `rooms`.
pub async fn apply_halls(venue: &Venue, rooms: &mut Rooms<'_>, work: u64, meter: &Meter) {
    let mut halls = Halls::new(venue, meter).await;
    let mut largest = halls.list(meter.spent() + work, meter).await;
    let cells = std::iter::from_fn(|| largest.pop().map(|hall| hall.1)).chain(0..venue.len());
    // By room: the cells of its halls, and how many cameras have been spent on them.
    let mut left = vec![(0, 0); rooms.len()];
    let mut gains = BinaryHeap::new();
    for cell in cells {
        if halls.is_open(cell) {
            let (room, [r, c]) = (rooms.room_at(cell), halls.take(cell, meter).await);
            left[room].0 += r * c;
            gains.extend((0..r.min(c)).map(|k| (r + c - 2 * k - 1, room)));
        }
        meter.spend(5).await;
    }
    while let Some((gain, room)) = gains.pop() {
        let (blind, count) = left[room];
        rooms.raise(room, count, blind);
        left[room] = (blind - gain, count + 1);
        meter.spend(100).await;
    }
}

impl<'a> Halls<'a> {
    async fn new(venue: &'a Venue, meter: &Meter) -> Self {
        let mut is_free = vec![true; venue.runs.len()];
        let close = |cell| {
            if !venue.is_floor(cell) {
                venue.runs_at(cell).into_iter().for_each(|run| is_free[run] = false);
            }
        };
        meter.pace(0..venue.len(), 4, close).await;
        Self { venue, is_free }
    }

    fn is_open(&self, cell: usize) -> bool {
        self.venue.runs_at(cell).iter().all(|&run| self.is_free[run])
    }

    /// The cells of one of a cell's runs where a free run crosses that starts and ends level with
    /// the cell's other run. Those along its row and those along its column make a hall.
    fn level_with(&self, cell: usize, axis: usize) -> Vec<usize> {
        let (venue, line) = (self.venue, self.venue.runs[self.venue.runs_at(cell)[axis]]);
        let extent = |cell: usize| {
            let run = venue.runs_at(cell)[line.across()];
            (self.is_free[run], cell - venue.runs[run].first as usize, venue.runs[run].len)
        };
        line.cells().filter(|&other| extent(other) == extent(cell)).collect()
    }

    /// One cell of each hall that needs several cameras, with their number.
    async fn list(&self, until: u64, meter: &Meter) -> BinaryHeap<(u32, usize)> {
        let (venue, mut halls) = (self.venue, BinaryHeap::new());
        let mut is_listed = vec![false; venue.len()];
        for cell in (0..venue.len()).take_while(|_| meter.spent() < until) {
            if !is_listed[cell] && self.is_open(cell) {
                let [across, down] = [ROW, COL].map(|axis| self.level_with(cell, axis));
                for &row in &down {
                    across.iter().for_each(|&col| is_listed[row + col - cell] = true);
                    meter.spend(2 * across.len() as u64).await;
                }
                let cameras = across.len().min(down.len()) as u32;
                halls.extend((cameras > 1).then_some((cameras, cell)));
                let lengths = venue.runs_at(cell).map(|run| u64::from(venue.runs[run].len));
                meter.spend(100 + 8 * (lengths[ROW] + lengths[COL])).await;
            }
            meter.spend(3).await;
        }
        halls
    }

    /// Takes what is still free of a cell's hall, and gives its two sides.
    async fn take(&mut self, cell: usize, meter: &Meter) -> [u32; 2] {
        let (venue, sides) = (self.venue, [ROW, COL].map(|axis| self.level_with(cell, axis)));
        for (axis, side) in [COL, ROW].into_iter().zip(&sides) {
            for &cell in side {
                let line = venue.runs[venue.runs_at(cell)[axis]];
                let runs = line.cells().flat_map(|cell| venue.runs_at(cell));
                runs.for_each(|run| self.is_free[run] = false);
                meter.spend(100 + 12 * u64::from(line.len)).await;
            }
        }
        sides.map(|side| side.len() as u32)
    }
}
