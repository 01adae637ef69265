//! Bounds room by room. Nothing is seen from one sealed room into another, so their bounds add up.
//!
//! Each room has a curve: the fewest cells that k new cameras in it can leave blind. A camera more
//! takes one step down one curve, so k of them gain no more than the k largest steps of all.

use super::certificate::{Certificate, UNIT};
use crate::layout::ROW;
use crate::place::model::{Score, Venue};
use gamsi_search::Meter;
use std::collections::BinaryHeap;
use std::ops::Range;

const NONE: u32 = u32::MAX;

struct Room {
    /// Its part of [`Rooms::runs`].
    runs: Range<usize>,
    /// By k, up to the limit. It never rises, and is 0 past its end.
    curve: Vec<u32>,
}

pub struct Rooms<'a> {
    venue: &'a Venue,
    /// The most new cameras.
    limit: u32,
    rooms: Vec<Room>,
    /// Every run, room after room.
    runs: Vec<u32>,
    /// By run.
    room_of: Vec<u32>,
}

impl<'a> Rooms<'a> {
    pub async fn new(venue: &'a Venue, limit: u32, meter: &Meter) -> Self {
        let (mut rooms, mut runs) = (Vec::new(), Vec::new());
        let mut room_of = vec![NONE; venue.runs.len()];
        for first in 1..venue.runs.len() {
            let (start, room) = (runs.len(), rooms.len() as u32);
            if room_of[first] != NONE {
                continue;
            }
            room_of[first] = room;
            runs.push(first as u32);
            let mut next = start;
            while let Some(&run) = runs.get(next) {
                let line = venue.runs[run as usize];
                for cell in line.cells() {
                    let crossing = venue.runs_at(cell)[line.across()];
                    if std::mem::replace(&mut room_of[crossing], room) == NONE {
                        runs.push(crossing as u32);
                    }
                }
                next += 1;
                meter.spend(30 + 8 * u64::from(line.len)).await;
            }
            rooms.push(Room { runs: start..runs.len(), curve: Vec::new() });
        }
        Self { venue, limit, rooms, runs, room_of }
    }

    pub fn len(&self) -> usize {
        self.rooms.len()
    }

    pub fn room_at(&self, cell: usize) -> usize {
        self.room_of[self.venue.runs_at(cell)[ROW]] as usize
    }

    pub fn cells(&self, room: usize) -> impl Iterator<Item = usize> {
        let runs = self.runs[self.rooms[room].runs.clone()].iter();
        let lines = runs.map(|&run| self.venue.runs[run as usize]);
        lines.filter(|line| usize::from(line.axis) == ROW).flat_map(|line| line.cells())
    }

    /// No fewer new cameras leave none of the room blind.
    pub fn fewest(&self, room: usize) -> u32 {
        self.rooms[room].curve.len() as u32
    }

    /// Notes that no `count` new cameras, and so no fewer, leave under `blind` cells of a room.
    pub fn raise(&mut self, room: usize, count: u32, blind: u32) {
        if blind > 0 && count <= self.limit {
            let curve = &mut self.rooms[room].curve;
            curve.resize(curve.len().max(count as usize + 1), 0);
            let lower = curve[..=count as usize].iter_mut().rev().take_while(|at| **at < blind);
            lower.for_each(|at| *at = blind);
        }
    }

    /// Applies a certificate to each room by itself, with that room's own surplus and top.
    pub async fn apply(&mut self, certificate: &Certificate, meter: &Meter) {
        let venue = self.venue;
        let mut sums = vec![(0, 0); self.len()];
        let add_run = |run: usize| {
            sums[self.room_of[run] as usize].0 += certificate.run_surpluses[run];
        };
        meter.pace(1..venue.runs.len(), 4, add_run).await;
        let add_cell = |cell| {
            if venue.is_floor(cell) {
                let top = &mut sums[self.room_at(cell)].1;
                *top = certificate.hauls[cell].max(*top);
            }
        };
        meter.pace(0..venue.len(), 5, add_cell).await;
        for (room, (surplus, top)) in sums.into_iter().enumerate() {
            let (mut left, mut count) = (surplus.max(0) as u64, 0);
            while left > 0 && count <= self.limit {
                self.raise(room, count, left.div_ceil(UNIT.into()) as u32);
                (left, count) = (left.saturating_sub(top.into()), count + 1);
            }
            meter.spend(10 + 20 * u64::from(count)).await;
        }
    }

    /// The fewest blind cells within the limit, and the fewest new cameras that leave none.
    pub async fn bounds(&self, meter: &Meter) -> Score {
        let (mut bounds, mut steps) = (Score { blind: 0, added: 0 }, BinaryHeap::new());
        for Room { curve, .. } in &self.rooms {
            bounds.blind += curve.first().unwrap_or(&0);
            bounds.added += curve.len() as u32;
            let step = |(count, blind): (usize, &u32)| blind - curve.get(count + 1).unwrap_or(&0);
            steps.extend(curve.iter().enumerate().take(self.limit as usize).map(step));
            meter.spend(10 + 15 * curve.len() as u64).await;
        }
        if steps.len() <= self.limit as usize {
            bounds.blind -= steps.iter().sum::<u32>();
        } else {
            meter.pace(0..self.limit, 50, |_| bounds.blind -= steps.pop().unwrap_or(0)).await;
        }
        bounds
    }
}
