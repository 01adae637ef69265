//! Random choices that are the same on every platform, whatever the width of `usize`.

use fastrand::Rng;

pub fn pick(rng: &mut Rng, below: usize) -> usize {
    ((u64::from(rng.u32(..)) * below as u64) >> 32) as usize
}

pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    (1..items.len()).for_each(|at| items.swap(at, pick(rng, at + 1)));
}
