//! What the three methods have in common: each reports its steps, and its answer is the best one.

use gamsi_grid::Facing;

/// What a method found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// How many floor cells `facings` leave blind.
    pub blind: u32,
    /// One for each camera, in reading order.
    pub facings: Vec<Facing>,
}

/// What a method does in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Begins on a clean board, with no camera aimed.
    Start,
    /// Aims the next camera, and goes on to the one after it.
    Aim,
    /// Counts the blind cells, with every camera aimed.
    Count,
    /// Takes back the latest facing.
    Return,
    /// Weighs one facing of the next camera.
    Try,
    /// Settles on the best of the facings tried.
    Keep,
}

/// Is told each action, with the facings of the cameras aimed so far and what they leave blind.
pub(crate) trait Observer: FnMut(Action, &[Facing], u32) {}

impl<F: FnMut(Action, &[Facing], u32)> Observer for F {}

impl Answer {
    /// Worse than any real answer.
    pub(crate) const NONE: Self = Self { blind: u32::MAX, facings: Vec::new() };

    /// An observer that keeps here the first of the best counts.
    pub(crate) fn keep_best(&mut self) -> impl Observer {
        |action, facings: &[Facing], blind| {
            if action == Action::Count && blind < self.blind {
                self.blind = blind;
                self.facings = facings.to_vec();
            }
        }
    }
}
