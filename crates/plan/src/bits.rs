//! A set of cells, one bit each in reading order, that is read and written a range at a time.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn of<T>(items: &[T], is_in: impl Fn(&T) -> bool) -> Self {
        let word = |chunk: &[T]| chunk.iter().rfold(0, |word, item| word << 1 | is_in(item) as u64);
        Self(items.chunks(64).map(word).collect())
    }

    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    /// The first member in the range, or else its end.
    pub fn first_in(&self, range: Range<usize>) -> usize {
        self.first(range, 0)
    }

    /// The first cell of the range that is no member, or else its end.
    pub fn first_out(&self, range: Range<usize>) -> usize {
        self.first(range, u64::MAX)
    }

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
