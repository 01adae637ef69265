//! Random choices that are the same on every platform.
//!
//! Those of `Rng` itself depend on the width of `usize`, and a logarithm's last digit varies too.

use fastrand::Rng;

/// A number from 0 to just before `below`.
#[inline]
pub fn pick(rng: &mut Rng, below: usize) -> usize {
    ((u64::from(rng.u32(..)) * below as u64) >> 32) as usize
}

/// Puts the items in a random order.
pub fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    (1..items.len()).for_each(|at| items.swap(at, pick(rng, at + 1)));
}

/// How much an annealer may lose at a temperature of 1. It passes x with a chance of about 2^−x.
#[inline]
pub fn surprise(rng: &mut Rng) -> f32 {
    // The bits of a float are nearly its logarithm.
    let [most, drawn] = [1 << 24, 1 + pick(rng, 1 << 24)].map(|n| (n as f32).to_bits());
    (most - drawn) as f32 / (1 << 23) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_further_unit_of_surprise_is_half_as_likely() {
        let mut rng = Rng::with_seed(0);
        let drawn: Vec<_> = (0..1 << 16).map(|_| surprise(&mut rng)).collect();
        for units in 0..6u8 {
            let found = drawn.iter().filter(|&&it| it >= units.into()).count();
            let expected = drawn.len() >> units;
            assert!(found.abs_diff(expected) < expected / 10, "{found} reach {units}");
        }
    }
}
