//! A grey picture.

use super::{Mask, Run};

#[derive(Clone)]
pub struct Tones {
    pub width: usize,
    /// Row after row.
    pub values: Vec<u8>,
}

impl Tones {
    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn mask(&self, test: impl Fn(u8) -> bool) -> Mask {
        Mask::of(&self.values, self.width, test)
    }

    pub fn histogram(&self) -> Histogram {
        Histogram::of(self.values.iter())
    }

    pub fn histogram_in(&self, runs: &[Run]) -> Histogram {
        let values = |run: &Run| &self.values[run.y * self.width..][run.xs.clone()];
        Histogram::of(runs.iter().flat_map(values))
    }

    pub fn histogram_of_edges(&self) -> Histogram {
        let (width, values) = (self.width, &self.values);
        let sides = values.chunks(width).flat_map(|row| [&row[0], &row[width - 1]]);
        Histogram::of(sides.chain(&values[..width]).chain(&values[values.len() - width..]))
    }

    /// With every dark mark wiped out in which a square of `2 * reach + 1` does not fit.
    pub fn closed(&self, reach: usize) -> Self {
        let lightest = self.clone().down(reach, u8::max).transposed().down(reach, u8::max);
        lightest.down(reach, u8::min).transposed().down(reach, u8::min)
    }

    /// Picks among the values within reach in each column, at a cost that does not depend on the
    /// reach. As van Herk found, a window is the end of one block and the start of the next.
    fn down(mut self, reach: usize, pick: impl Fn(u8, u8) -> u8) -> Self {
        let (width, height, block) = (self.width, self.height(), 2 * reach + 1);
        let merge = |to: &mut [u8], from: &[u8]| {
            to.iter_mut().zip(from).for_each(|(to, &from)| *to = pick(*to, from));
        };
        // The first and last rows repeat, so that every window is whole.
        let row =
            |y: usize| &self.values[y.saturating_sub(reach).min(height - 1) * width..][..width];
        let mut picked = vec![0; self.values.len()];
        for (top, rows) in (0..).step_by(block).zip(picked.chunks_mut(block * width)) {
            let mut end_of_block = row(top + block - 1).to_vec();
            for y in (0..block).rev() {
                merge(&mut end_of_block, row(top + y));
                if let Some(to) = rows.get_mut(y * width..(y + 1) * width) {
                    to.copy_from_slice(&end_of_block);
                }
            }
            let mut start_of_next = row(top + block).to_vec();
            for (y, to) in rows.chunks_mut(width).skip(1).enumerate() {
                merge(&mut start_of_next, row(top + block + y));
                merge(to, &start_of_next);
            }
        }
        self.values = picked;
        self
    }

    fn transposed(&self) -> Self {
        /// Rows that are read together, so that each write fills much of a cache line.
        const BAND: usize = 32;
        let (width, height) = (self.width, self.height());
        let mut values = vec![0; self.values.len()];
        for (top, band) in (0..).step_by(BAND).zip(self.values.chunks(BAND * width)) {
            for (x, column) in values.chunks_mut(height).enumerate() {
                let from = band[x..].iter().step_by(width);
                column[top..].iter_mut().zip(from).for_each(|(to, &from)| *to = from);
            }
        }
        Self { width: height, values }
    }
}

/// How many pixels have each tone.
pub struct Histogram([usize; 256]);

impl Histogram {
    fn of<'a>(values: impl Iterator<Item = &'a u8>) -> Self {
        let mut counts = [0; 256];
        values.for_each(|&value| counts[usize::from(value)] += 1);
        Self(counts)
    }

    /// The lowest tone that this share of the pixels do not exceed.
    pub fn quantile(&self, share: f64) -> u8 {
        let (wanted, mut seen) = (share * self.0.iter().sum::<usize>() as f64, 0);
        let is_enough = |&tone: &u8| {
            seen += self.0[usize::from(tone)];
            seen as f64 >= wanted
        };
        (0..=u8::MAX).find(is_enough).unwrap_or(u8::MAX)
    }

    /// The share of the pixels that have this tone.
    pub fn share(&self, tone: u8) -> f64 {
        self.0[usize::from(tone)] as f64 / self.0.iter().sum::<usize>() as f64
    }
}
