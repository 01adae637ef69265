//! Whether a mistake gives a program's answers.
//!
//! Some mistakes give other answers when the facings are listed in another order, and there are
//! 27,648 such tables. So the orders are chosen type by type, and each answer is checked as soon as
//! all the types of its grid have one.

use super::{Mistake, Table};
use gamsi_grid::{CameraType, Grid};

/// The leaves that may go into one mistake. A mistake that needs more is not named.
const FUEL: usize = 20_000_000;
/// Setting up a grid takes about as long as this many leaves.
const SET_UP: usize = 200;
/// Up to this many leaves, a grid is quick to check.
const FEW_LEAVES: usize = 1024;

/// What a program printed for a grid.
#[derive(Clone)]
pub(crate) struct Answer {
    pub grid: Grid,
    pub blind: i64,
    pub wrong: bool,
}

/// A type, and the answers that can be checked once its order is chosen.
type Level<'a> = (CameraType, Vec<&'a Answer>);

pub(crate) struct Fit<'a> {
    /// Those that rule a mistake out most cheaply come first.
    answers: Vec<&'a Answer>,
    levels: [Level<'a>; 5],
}

impl<'a> Fit<'a> {
    pub fn new(answers: &'a [Answer]) -> Self {
        let has = |answer: &Answer, kind: CameraType| answer.grid.cells().contains(&kind.cell());
        let types = |answer| CameraType::ALL.into_iter().filter(|&kind| has(answer, kind)).count();
        let mut answers: Vec<_> = answers.iter().collect();
        answers.sort_by_cached_key(|&answer| {
            (leaves(&answer.grid).max(FEW_LEAVES), !answer.wrong, types(answer))
        });

        // A simple wrong answer rules most mistakes out, so nothing is checked before it.
        let opening = answers.first().copied().filter(|answer| answer.wrong);
        let opens = |kind| opening.is_some_and(|answer| has(answer, kind));
        let mut levels = CameraType::ALL.map(|kind| (kind, Vec::new()));
        levels.sort_by_key(|&(kind, _)| !opens(kind));
        for &answer in &answers {
            let is_needed = |&(kind, _): &Level| has(answer, kind) || opens(kind);
            levels[levels.iter().rposition(is_needed).unwrap_or(0)].1.push(answer);
        }
        Self { answers, levels }
    }

    pub fn fits(&self, mistake: Mistake) -> bool {
        let table = Table::clockwise();
        if mistake.depends_on_order() {
            choose_orders(mistake, &table, &mut self.levels.clone(), &mut { FUEL })
        } else {
            self.answers.iter().all(|answer| mistake.answer(&answer.grid, &table) == answer.blind)
        }
    }
}

fn choose_orders(mistake: Mistake, table: &Table, levels: &mut [Level], fuel: &mut usize) -> bool {
    let Some(((kind, answers), deeper)) = levels.split_first_mut() else { return true };
    table.reorderings(*kind).any(|table| {
        let differs = answers.iter().position(|Answer { grid, blind, .. }| {
            *fuel = fuel.saturating_sub(SET_UP + leaves(grid));
            *fuel == 0 || mistake.answer(grid, &table) != *blind
        });
        // An answer that rules out one order is likely to rule out the next.
        differs.inspect(|&at| answers[..=at].rotate_right(1)).is_none()
            && choose_orders(mistake, &table, deeper, fuel)
    })
}

fn leaves(grid: &Grid) -> usize {
    1 << (2 * grid.cameras().count())
}
