//! An adaptive binary range coder. Links that exist depend on every detail of its arithmetic.
//!
//! Both ends keep the same interval `low..=high`. Each bit splits it in proportion to that bit's
//! odds and keeps one side, so a likely bit costs a small fraction of a bit of output. A leading
//! byte on which `low` and `high` agree is settled, and is shifted out.

/// How likely the next bit in one context is to be set, learnt from the bits before it.
#[derive(Clone, Copy)]
pub struct Odds {
    /// Out of 65,536.
    set: u16,
    /// Bits seen so far, up to a cap: each moves the odds less than the one before.
    seen: u16,
}

impl Odds {
    pub const EVEN: Self = Self { set: 1 << 15, seen: 0 };

    fn learn(&mut self, bit: bool) {
        let shift = (self.seen + 2).ilog2();
        self.seen += u16::from(self.seen < 254);
        if bit {
            self.set += (u16::MAX - self.set) >> shift;
        } else {
            self.set -= self.set.div_ceil(1 << shift).min(self.set - 1);
        }
    }
}

/// One end of the coding. Since both look alike, the model is written once.
pub trait Coder {
    /// The encoder writes `bit` and returns it; the decoder ignores it and returns what it reads.
    fn code(&mut self, odds: &mut Odds, bit: bool) -> bool;
}

struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last value that stands for a set bit.
    fn split(&self, odds: Odds) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(odds.set)) >> 16) as u32
    }

    fn narrow(&mut self, odds: &mut Odds, bit: bool, mut settled: impl FnMut(u8)) {
        if bit {
            self.high = self.split(*odds);
        } else {
            self.low = self.split(*odds) + 1;
        }
        odds.learn(bit);
        while self.low >> 24 == self.high >> 24 {
            settled((self.low >> 24) as u8);
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
        }
    }
}

pub struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    /// Appends to `bytes`.
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { interval: Interval::WHOLE, bytes }
    }

    /// Ends with the one byte that, followed by zeros, lies in the interval.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.interval.high >> 24) as u8);
        self.bytes
    }
}

impl Coder for Encoder {
    fn code(&mut self, odds: &mut Odds, bit: bool) -> bool {
        self.interval.narrow(odds, bit, |byte| self.bytes.push(byte));
        bit
    }
}

pub struct Decoder<'a> {
    interval: Interval,
    bytes: &'a [u8],
    /// How many bytes have been shifted out.
    settled: usize,
    /// The four bytes after those, with zeros past the end.
    window: u32,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let window = (0..4).fold(0, |window, at| shift_in(window, bytes, at));
        Self { interval: Interval::WHOLE, bytes, settled: 0, window }
    }

    /// Whether the input ends just where the encoder would have ended it.
    pub fn is_finished(&self) -> bool {
        self.settled + 1 == self.bytes.len()
    }
}

impl Coder for Decoder<'_> {
    fn code(&mut self, odds: &mut Odds, _: bool) -> bool {
        let bit = self.window <= self.interval.split(*odds);
        self.interval.narrow(odds, bit, |_| {
            self.window = shift_in(self.window, self.bytes, self.settled + 4);
            self.settled += 1;
        });
        bit
    }
}

fn shift_in(window: u32, bytes: &[u8], at: usize) -> u32 {
    window << 8 | u32::from(bytes.get(at).copied().unwrap_or(0))
}
