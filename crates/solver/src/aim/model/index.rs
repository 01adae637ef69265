//! Look-ups into a part, from a run to its slots and from a gap to the gaps that cross it.

use super::part::{Camera, Crossing, Part, SlotId};
use gamsi_search::Meter;
use std::ops;

/// What the reductions and the local search need to follow a change through a part.
pub struct Index {
    /// By run, in order along it.
    pub slots: Lists<SlotId>,
    /// By gap.
    pub crossed: Lists<u32>,
    /// By gap.
    pub run_of: Vec<u32>,
}

impl Index {
    pub async fn new(part: &Part, meter: &Meter) -> Self {
        let mut slots = Lists::new(part.run_count());
        let mut crossed = Lists::new(part.gap_count());
        for round in [Round::Count, Round::Fill] {
            let list_slots = |(at, camera): (usize, &Camera)| {
                for (axis, slot) in camera.present_slots() {
                    slots.add(round, slot.run, SlotId::new(at, axis));
                }
            };
            meter.pace(part.cameras.iter().enumerate(), 10, list_slots).await;
            let list_crossing = |&Crossing { gaps: [row, col], .. }: &Crossing| {
                crossed.add(round, row, col);
                crossed.add(round, col, row);
            };
            meter.pace(part.crossings.iter(), 4, list_crossing).await;
            if round == Round::Count {
                slots.make_room();
                crossed.make_room();
            }
        }
        let mut run_of = vec![0; part.gap_count()];
        meter.pace(0..part.run_count(), 15, |run| run_of[part.gaps_of(run)].fill(run as u32)).await;
        Self { slots, crossed, run_of }
    }
}

/// Many short lists in one allocation, made by adding the same items in each of two rounds.
pub struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

#[derive(Clone, Copy, PartialEq)]
enum Round {
    Count,
    Fill,
}

impl<T: Copy + Default> Lists<T> {
    fn new(count: usize) -> Self {
        Self { starts: vec![0; count + 2], items: Vec::new() }
    }

    /// Counts are kept two places up, so that filling leaves each list's start in its own place.
    #[inline]
    fn add(&mut self, round: Round, list: u32, item: T) {
        if round == Round::Count {
            self.starts[list as usize + 2] += 1;
        } else {
            let next = &mut self.starts[list as usize + 1];
            self.items[*next as usize] = item;
            *next += 1;
        }
    }

    fn make_room(&mut self) {
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.items = vec![T::default(); total as usize];
    }
}

impl<T> ops::Index<usize> for Lists<T> {
    type Output = [T];

    fn index(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
