//! Switches for the solver's short cuts, so that each can be tested with and without the others.

use super::model::Part;

/// Which short cuts are taken. No setting changes what is proved optimal.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// Turn a holder toward a side that is surely the better one.
    pub sides: bool,
    /// Give a camera to the run in which it surely gains more.
    pub axes: bool,
    /// Count a single as a double when one of its sides is worth nothing.
    pub ends: bool,
    /// Light every set of runs in which doubles form a cycle.
    pub cycles: bool,
    /// Rule out the choices whose own bound reaches the best answer.
    pub margins: bool,
    /// Keep looking for answers by local search. Without it, all but the first come from branching.
    pub local_search: bool,
    /// Branch with prices alone, even where the other provers can work.
    pub prices: bool,
    /// Branch with cuts too.
    pub cuts: bool,
    /// Solve narrow and regular parts by dynamic programming as well.
    pub dynamic: bool,
    /// Parts of up to this many cameras are quicker to branch on than to bound.
    pub small_part: usize,
    /// A run with more undecided cameras than this seldom settles one, and is slow to weigh.
    pub crowd: u32,
    /// Keeps the stack bounded. A search that goes deeper would not end anyway, and is given up.
    pub max_depth: u32,
}

impl Rules {
    pub const ALL: Self = Self {
        sides: true,
        axes: true,
        ends: true,
        cycles: true,
        margins: true,
        local_search: true,
        prices: true,
        cuts: true,
        dynamic: true,
        small_part: 6,
        crowd: 32,
        max_depth: 200,
    };

    /// Whether a branch should go on with cuts. Small ones are done sooner without.
    pub fn is_worth_cuts(self, part: &Part) -> bool {
        part.cameras.len() > 5 * self.small_part
    }

    pub fn is_small(self, part: &Part) -> bool {
        part.cameras.len() <= self.small_part
    }
}
