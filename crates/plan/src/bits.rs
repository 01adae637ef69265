//! A set of cells, one bit each in reading order, that is read and written a range at a time.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn of<T>(items: &[T], is_in: impl Fn(&T) -> bool) -> Self {
        let word = |chunk: &[T]| chunk.iter().rfold(0, |word, item| word << 1 | is_in(item) as u64);
        Self(items.chunks(64).map(word).collect())
    }

    /// With room for `len`.
    pub fn with(len: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut words = vec![0; len.div_ceil(64)];
        members.into_iter().for_each(|at| words[at / 64] |= 1 << (at % 64));
        Self(words)
    }

    /// Flips the members of `other`.
    pub fn toggle(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours ^= theirs);
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit))
    }

    pub fn iter_in(&self, mut range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            range.start = self.first_in(range.clone());
            range.next()
        })
    }

    /// The members that `other` lacks.
    pub fn without(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours & !theirs).collect())
    }

    #[inline]
    pub fn remove(&mut self, range: Range<usize>) {
        pieces::<64>(range, |at, mask| self.0[at] &= !mask);
    }

    #[inline]
    pub fn count_in(&self, range: Range<usize>) -> u32 {
        let mut count = 0;
        pieces::<64>(range, |at, mask| count += (self.0[at] & mask).count_ones());
        count
    }

    /// The first member in the range, or else its end.
    #[inline]
    pub fn first_in(&self, range: Range<usize>) -> usize {
        self.first(range, 0)
    }

    /// The first cell of the range that is no member, or else its end.
    #[inline]
    pub fn first_out(&self, range: Range<usize>) -> usize {
        self.first(range, u64::MAX)
    }

    #[inline]
    fn first(&self, Range { mut start, end }: Range<usize>, flip: u64) -> usize {
        while start < end {
            let ahead = (self.0[start / 64] ^ flip) >> (start % 64);
            if ahead != 0 {
                return end.min(start + ahead.trailing_zeros() as usize);
            }
            start = (start | 63) + 1;
        }
        end
    }
}

/// The places of a word's set bits, rising.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// Cuts a range at the multiples of `WIDTH`, and calls `act` with each piece's number and bits.
#[inline]
pub fn pieces<const WIDTH: usize>(range: Range<usize>, mut act: impl FnMut(usize, u64)) {
    let Range { mut start, end } = range;
    while start < end {
        let stop = end.min(start - start % WIDTH + WIDTH);
        act(start / WIDTH, u64::MAX >> (64 - (stop - start)) << (start % WIDTH));
        start = stop;
    }
}
