//! A set of pixels, packed so that one operation handles 64 of them.

use std::ops::Range;

/// Pixels side by side in one row.
#[derive(Clone)]
pub struct Run {
    pub y: usize,
    pub xs: Range<usize>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    pub width: usize,
    pub height: usize,
    /// Words in a row.
    stride: usize,
    /// The lowest bit is the leftmost pixel. Bits past the width are 0.
    words: Vec<u64>,
}

impl Mask {
    pub fn empty(width: usize, height: usize) -> Self {
        let stride = width.div_ceil(64);
        Self { width, height, stride, words: vec![0; stride * height] }
    }

    /// The places whose value passes the test, where `values` holds rows of this width.
    pub fn of<T: Copy>(values: &[T], width: usize, test: impl Fn(T) -> bool) -> Self {
        let pack = |chunk: &[T]| chunk.iter().rfold(0, |word, &v| word << 1 | u64::from(test(v)));
        let words = values.chunks(width).flat_map(|row| row.chunks(64).map(pack)).collect();
        Self { width, height: values.len() / width, stride: width.div_ceil(64), words }
    }

    /// An empty mask of the same size.
    pub fn cleared(&self) -> Self {
        Self::empty(self.width, self.height)
    }

    /// Nothing past the edges is set.
    pub fn has(&self, x: usize, y: usize) -> bool {
        x < self.width
            && y < self.height
            && self.words[y * self.stride + x / 64] >> (x % 64) & 1 > 0
    }

    pub fn area(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn add(&mut self, run: &Run) {
        for (at, bits) in self.words_of(run) {
            self.words[at] |= bits;
        }
    }

    /// How many pixels of the run are set.
    pub fn count(&self, run: &Run) -> usize {
        self.words_of(run).map(|(at, bits)| (self.words[at] & bits).count_ones() as usize).sum()
    }

    fn words_of(&self, &Run { y, ref xs }: &Run) -> impl Iterator<Item = (usize, u64)> + use<> {
        let (row, start, end) = (y * self.stride, xs.start, xs.end);
        (start / 64..end.div_ceil(64)).map(move |word| {
            let before = start.saturating_sub(word * 64);
            let after = (word * 64 + 64).saturating_sub(end);
            (row + word, u64::MAX << before & u64::MAX >> after)
        })
    }

    /// The longest runs of set pixels, in reading order.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (y, row) in self.words.chunks(self.stride).enumerate() {
            let (mut start, mut carry) = (None, 0);
            for (at, &word) in row.iter().chain(&[0]).enumerate() {
                let mut edges = word ^ (word << 1 | carry);
                carry = word >> 63;
                while edges != 0 {
                    let x = at * 64 + edges.trailing_zeros() as usize;
                    edges &= edges - 1;
                    match start.take() {
                        Some(start) => runs.push(Run { y, xs: start..x }),
                        None => start = Some(x),
                    }
                }
            }
        }
        runs
    }

    pub fn and(self, other: &Self) -> Self {
        self.merged(other, (0, 0), |a, b| a & b)
    }

    pub fn or(self, other: &Self) -> Self {
        self.merged(other, (0, 0), |a, b| a | b)
    }

    pub fn minus(self, other: &Self) -> Self {
        self.merged(other, (0, 0), |a, b| a & !b)
    }

    pub fn complement(&self) -> Self {
        self.cleared().merged(self, (0, 0), |_, b| !b)
    }

    /// With this many empty pixels added on each side, or cut off if it is negative.
    pub fn padded(&self, margin: isize) -> Self {
        let padded = |side: usize| side.saturating_add_signed(2 * margin);
        let empty = Self::empty(padded(self.width), padded(self.height));
        empty.merged(self, (-margin, -margin), |_, b| b)
    }

    /// Combines each pixel (x, y) with the pixel (x + dx, y + dy) of the other mask.
    pub fn merged(
        mut self,
        other: &Self,
        (dx, dy): (isize, isize),
        combine: impl Fn(u64, u64) -> u64,
    ) -> Self {
        let (skip, shift) = (dx.div_euclid(64), dx.rem_euclid(64));
        let last_bits = u64::MAX >> (self.stride * 64 - self.width);
        // The other's words that a row is combined with, and those of them that exist.
        let mut source = vec![0; self.stride + 1];
        let start = skip.clamp(0, other.stride as isize) as usize;
        let before = (-skip).clamp(0, source.len() as isize) as usize;
        let count = (other.stride - start).min(source.len() - before);
        for (y, row) in self.words.chunks_mut(self.stride).enumerate() {
            let existing = &mut source[before..][..count];
            match y.checked_add_signed(dy).filter(|&y| y < other.height) {
                Some(y) => {
                    existing.copy_from_slice(&other.words[y * other.stride + start..][..count])
                }
                None => existing.fill(0),
            }
            for ((word, low), high) in row.iter_mut().zip(&source).zip(&source[1..]) {
                *word = combine(*word, low >> shift | high << 1 << (63 - shift));
            }
            row[self.stride - 1] &= last_bits;
        }
        self
    }
}
