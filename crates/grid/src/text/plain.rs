//! Gathers the tables and lists of a text, which count only if it declares no grid.

use super::field::WATCHED;
use super::line::Line;
use super::lists::List;
use super::prose::is_label;
use super::refusal::{Read, Refusal, refuse};
use super::size_line::check_stated;
use super::{rows, table};
use crate::{Fault, Grid, WALL};

#[derive(Default)]
pub struct Plain {
    pub grids: Vec<Grid>,
    fault: Option<Refusal>,
    /// The best that can be said if there is no grid at all.
    pub hint: Option<Refusal>,
    /// Once a count or an answer is skipped: the grid that it could be, while it is the only one.
    label: Option<Option<Read<Grid>>>,
}

impl Plain {
    /// Adds a list, given the code that it stands in, if any, and the prose above it.
    pub fn add_list(&mut self, list: List, code: Option<&str>, above: Option<&Line>) {
        let Ok(rows) = list.map_err(|fault| self.add(Err(fault))) else { return };
        let doubt = Refusal::at(rows[0].text, Fault::AmbiguousList);
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let is_even = |way| 4 * cells().filter(|&&cell| cell == way).count() == cells().count();
        // Signs that need no code around them: each way used equally often, or the fifth camera's row.
        let is_usual = || (1..4).all(is_even) || rows.iter().skip(4).any(|it| it.cells == [1; 4]);
        let is_signed = cells().filter(|&&cell| cell > 1).min() == Some(&WATCHED);
        if is_signed && matches!((rows.len(), rows[0].width()), (2, 4..=9) | (4..=9, 2)) {
            // The steps to a cell's neighbours are surely code.
            self.hint = Some(doubt);
        } else if may_be_directions(&rows) && code.map_or_else(is_usual, |it| !names_grid(it)) {
            self.add(Err(doubt));
        } else {
            self.add(rows::join(&rows, 0, None).and_then(|grid| check_stated(above, grid)));
        }
    }

    /// Adds a block of rows between two lines, and says whether it is a table.
    pub fn add_block(&mut self, block: &[Line], [above, below]: [Option<&Line>; 2]) -> bool {
        let (first, next_width) = (&block[0], below.map(Line::width));
        let is_next_number = |a: &Line, b: &Line| {
            a.lone_number()
                .is_some_and(|it| it > 0 && b.lone_number() == Some(it.saturating_add(1)))
        };
        let are_answers = block.len() <= self.grids.len() && first.width() <= 2;
        let is_aside = |row: &Line| is_label(row) && (are_answers || row.hashes > 0);
        match block {
            [row] if !row.is_row() => self.hint = self.hint.take().or(row.check_cells().err()),
            [row] if is_label(row) => {
                let is_row = self.label.is_none() && (row.width() > 2 || above.or(below).is_none());
                self.label = Some(is_row.then(|| table::read(above, block, below)));
            }
            _ if !first.bracketed && block.iter().all(is_aside) => {}
            // The line numbers of a text, copied apart from its lines.
            [_, _, ..] if block.is_sorted_by(is_next_number) => {}
            // A size on two lines.
            [_, cols] if next_width > Some(2) && cols.lone_number() == next_width => {}
            // Counts and answers, or a grid of one column?
            _ if self.grids.last().is_some_and(|it| (it.cols() == 1) != (first.width() == 1)) => {
                self.add(refuse(first.text, Fault::AmbiguousRow));
            }
            _ => {
                self.add(table::read(above, block, below));
                return true;
            }
        }
        false
    }

    fn add(&mut self, grid: Read<Grid>) {
        self.grids.extend(grid.map_err(|fault| self.fault.get_or_insert(fault)));
    }

    /// The grids, which may be none.
    pub fn finish(self) -> Read<Vec<Grid>> {
        match (self.fault, self.hint) {
            (Some(fault), _) => Err(fault),
            _ if !self.grids.is_empty() => Ok(self.grids),
            (_, Some(hint)) => Err(hint),
            // With nothing to count or answer, a number is a row.
            _ => self.label.flatten().into_iter().collect(),
        }
    }
}

/// Whether each row could be a pair, a set of ways that `-1` may pad, or marks for the four ways.
/// Only the first such row is ever all 0, to stand for no camera.
fn may_be_directions(rows: &[Line]) -> bool {
    let is_ways = |(at, row): (usize, &Line)| {
        let count = |value| row.cells.iter().filter(|&&cell| cell == value).count();
        let is_set = (0..=4).all(|way| count(way) <= 1) && count(5) == 0;
        // A table by type of camera has five rows, or six, and may pad them with 0.
        let is_marks = count(0) + count(1) == 4 || matches!(rows.len(), 5 | 6);
        let fits = if row.width() == 4 { is_set || is_marks } else { row.width() == 2 || is_set };
        fits && row.is_row() && count(WALL) == 0 && (at == 0 || count(0) < row.width().max(2))
    };
    rows.len() + rows[0].width() > 2 && rows.iter().enumerate().all(is_ways)
}

/// Whether a line of code starts by calling something a grid.
fn names_grid(code: &str) -> bool {
    let name = code.split(['=', ':']).next().unwrap_or(code).to_ascii_lowercase();
    ["board", "grid", "map ", "office", "room"].iter().any(|word| name.contains(word))
}
