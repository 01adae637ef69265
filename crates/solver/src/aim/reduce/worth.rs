//! What a stretch of gaps is worth lighting, before the runs that cross it are settled.

use std::ops::{Add, Sub};

/// The range in which a number of blind cells is known to lie.
///
/// For gaps it runs from their weight to their weight plus their crossings.
#[derive(Clone, Copy, Default)]
pub struct Worth {
    pub least: u32,
    pub most: u32,
}

impl Worth {
    /// Whether a gap still has crossings. A crossing is left while both of its gaps are open.
    pub fn is_open(self) -> bool {
        self.least < self.most
    }

    /// Whether this is surely no less than `other`.
    pub fn beats(self, other: Self) -> bool {
        self.least >= other.most
    }

    pub fn min(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.min(other.most) }
    }

    pub fn max(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.max(other.most) }
    }
}

impl Add for Worth {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }
}

/// Takes a stretch out of a longer one that holds it.
impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { least: self.least - other.least, most: self.most - other.most }
    }
}
