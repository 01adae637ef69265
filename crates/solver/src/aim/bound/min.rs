//! The minimum, exact or smoothed.
//!
//! At a temperature T it is −T ln(e^(−x/T) + e^(−y/T)) = min(x, y) − T ln(1 + e^(−|x − y|/T)).
//! Unlike other ways to round the corner, this one is associative. So every pass over a run, from
//! either end, describes the same smooth bound, and setting one price at a time can only raise it.

/// The table's entries for each T of difference, and in all.
const RESOLUTION: usize = 64;
const ENTRIES: usize = 10 * RESOLUTION;
const STEP: f64 = 1.0 / RESOLUTION as f64;
/// e^(−STEP).
const RATIO: f64 = 1.0 - STEP + STEP * STEP / 2.0 - STEP * STEP * STEP / 6.0;

/// ln(1 + e^(−d)) in 65,536ths, at the middle of each step of d. The last stands for all beyond.
static DIP: [u16; ENTRIES] = {
    let mut table = [0; ENTRIES];
    // It is the integral of e^(−d) / (1 + e^(−d)), since a constant cannot call `ln`.
    let (mut at, mut power, mut dip) = (0, 1.0, std::f64::consts::LN_2);
    while at < ENTRIES - 1 {
        let middle = power * (1.0 + RATIO) / 2.0;
        let fall = STEP * middle / (1.0 + middle);
        table[at] = ((dip - fall / 2.0) * 65_536.0) as u16;
        (at, power, dip) = (at + 1, power * RATIO, dip - fall);
    }
    table
};

/// e^(−d), at the same places.
static WEIGHT: [f32; ENTRIES] = {
    let mut table = [0.0; ENTRIES];
    let (mut at, mut power) = (0, 1.0);
    while at < ENTRIES - 1 {
        table[at] = power as f32;
        (at, power) = (at + 1, power * RATIO);
    }
    table
};

#[derive(Clone, Copy)]
pub struct Min {
    temperature: u64,
    /// Entries of the table for each unit of difference, times 2²⁴.
    scale: u64,
}

impl Min {
    pub const EXACT: Self = Self { temperature: 0, scale: 0 };

    pub fn smooth(temperature: i32) -> Self {
        let temperature = temperature as u64;
        Self { temperature, scale: ((RESOLUTION as u64) << 24) / temperature }
    }

    #[inline]
    pub fn of(self, x: i32, y: i32) -> i32 {
        x.min(y) - self.dip(x.abs_diff(y).into()) as i32
    }

    /// The same for larger numbers.
    #[inline]
    pub fn of_wide(self, x: i64, y: i64) -> i64 {
        x.min(y) - self.dip(x.abs_diff(y).min(u32::MAX.into())) as i64
    }

    /// e^(−excess / T): what a state counts for, beside one that is this much cheaper.
    #[inline]
    pub fn weight(self, excess: i64) -> f32 {
        WEIGHT[self.entry((excess as u64).min(u32::MAX.into()))]
    }

    /// How many times the temperature a difference is.
    pub fn in_temperatures(self, difference: i64) -> f32 {
        difference.abs() as f32 / self.temperature as f32
    }

    /// T ln(odds): the difference in cost that gives these odds.
    #[inline]
    pub fn cost(self, odds: f32) -> i64 {
        (self.temperature as f32 * libm::logf(odds)) as i64
    }

    #[inline]
    fn dip(self, difference: u64) -> u64 {
        (u64::from(DIP[self.entry(difference)]) * self.temperature + (1 << 15)) >> 16
    }

    #[inline]
    fn entry(self, difference: u64) -> usize {
        ((difference * self.scale) >> 24).min(ENTRIES as u64 - 1) as usize
    }
}
