//! Paced loops and a queue, each compiled once: placement is a large share of the one script.

use gamsi_search::Meter;
use std::collections::BinaryHeap;
use std::hint::black_box;

/// [`Meter::pace`] over the numbers below `len`.
pub async fn each(len: usize, work_each: u64, meter: &Meter, act: &mut dyn FnMut(usize)) {
    meter.pace(0..len, work_each, black_box(act)).await;
}

/// A vector made a piece at a time, since touching new memory is slow.
pub async fn filled<T: Copy>(len: usize, value: T, meter: &Meter) -> Vec<T> {
    let mut items = Vec::with_capacity(len);
    each(len, size_of::<T>() as u64, meter, &mut |_| items.push(value)).await;
    items
}

/// Cells or runs, each with a worth. The greatest worth comes out first.
#[derive(Default)]
pub struct Queue(BinaryHeap<u64>);

impl Queue {
    #[inline(never)]
    pub fn push(&mut self, worth: u32, item: usize) {
        self.0.push(u64::from(worth) << 32 | item as u64);
    }

    #[inline(never)]
    pub fn pop(&mut self) -> Option<(u32, usize)> {
        let entry = self.0.pop()?;
        Some(((entry >> 32) as u32, entry as u32 as usize))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
