//! What a run has been given, and what that leaves dark.

use super::part::{Role, Slot};
use std::ops::Range;

#[derive(Clone, Copy, Default)]
pub struct Rays {
    count: u32,
    /// The exclusive or of the gaps just ahead of its singles: where the run is cut, if one is
    /// alone.
    pub cut: u32,
}

impl Rays {
    /// With a slot's rays added, or with `sign` −1, taken away.
    pub fn with(self, slot: Slot, sign: i32) -> Self {
        let (rays, cut) = if slot.role == Role::Single { (1, slot.gap + 1) } else { (2, 0) };
        Self { count: self.count.wrapping_add_signed(sign * rays), cut: self.cut ^ cut }
    }

    /// Whether a single is alone, and so has a side to choose.
    pub fn is_lone(self) -> bool {
        self.count == 1
    }

    pub fn is_lit(self) -> bool {
        self.count >= 2
    }

    /// What is left dark of the run's gaps if a lone single looks forward, and if it looks back.
    /// Otherwise the same gaps twice.
    pub fn dark_options(self, gaps: Range<usize>) -> [Range<usize>; 2] {
        match self.count {
            0 => [gaps.clone(), gaps],
            1 => [gaps.start..self.cut as usize, self.cut as usize..gaps.end],
            _ => [gaps.start..gaps.start, gaps.start..gaps.start],
        }
    }
}
