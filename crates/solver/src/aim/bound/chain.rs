//! One run's own problem, solved along it: buy rays at their prices, or pay for dark gaps.
//!
//! The cheapest plan buys nothing, one single that lights one side, two singles, or one double.
//! A [`Message`] sums up the plans for the stretch on one side of a gap. The algebra is the same
//! in both directions, so it speaks of the *near* side, which a pass has covered, and the *far*.

use super::min::Min;
use crate::aim::model::Role;

/// Dearer than any plan, and small enough that sums of three cannot overflow.
pub const NEVER: i32 = 1 << 29;

/// The cheapest plans for the stretch on one side of a gap, not counting that gap's own cost.
#[derive(Clone, Copy)]
pub struct Message {
    /// The gap is left dark: nothing is bought, or one single that looks away from it.
    dark: i32,
    /// One single looks at the gap, and needs one from the other side to look back.
    single: i32,
    /// The gap and all beyond it are lit, with no help from the other side.
    lit: i32,
}

impl Message {
    /// At the end of a run.
    pub const EMPTY: Self = Self { dark: 0, single: NEVER, lit: NEVER };

    /// The message one slot further on. `cost` is that of the gap in which `self` stands.
    #[inline]
    pub fn extend(self, role: Role, price: i32, cost: i32, min: Min) -> Self {
        if role == Role::Double {
            return Self { lit: min.of(self.lit, price), ..self };
        }
        let dark = self.dark + cost;
        Self {
            dark: min.of(dark, price),
            single: min.of(self.single, price),
            lit: min.of(self.lit, price + min.of(self.single, dark)),
        }
    }

    /// What it costs for the gap between two messages to be dark rather than lit, but for its own
    /// cost.
    #[inline]
    pub fn lean(self, far: Self, min: Min) -> i32 {
        self.dark + far.dark - self.lit_with(far, min)
    }

    /// The most that the run would pay for the slot between two messages.
    ///
    /// `costs` are those of the near and the far gap, which for a double are the same gap.
    #[inline]
    pub fn gain(self, far: Self, role: Role, costs: [i32; 2], min: Min) -> i32 {
        let near_dark = self.dark + costs[0];
        if role == Role::Double {
            return min.of(self.lit_with(far, min), near_dark + far.dark);
        }
        let far_dark = far.dark + costs[1];
        let without = min.of(self.lit_with(far, min), near_dark + far_dark);
        without - min.of(min.of(near_dark, far.single), min.of(far_dark, self.single))
    }

    /// The cost of the whole run, given the message at its last gap and that gap's cost.
    pub fn finish(self, cost: i32) -> i32 {
        self.lit.min(self.dark + cost)
    }

    #[inline]
    fn lit_with(self, far: Self, min: Min) -> i32 {
        min.of(min.of(self.lit, far.lit), self.single + far.single)
    }
}
