//! Gathers the tables and lists of a text, which count only if it declares no grid.

use super::field::counts;
use super::line::Line;
use super::prose::{is_rowlike, may_be_aside, stated_size};
use super::refusal::{Read, Refusal, refuse};
use super::token::{before, from};
use super::{code, rows, table};
use crate::{Fault, Grid};

#[derive(Default)]
pub struct Plain<'a> {
    pub grids: Vec<Grid>,
    /// The text from the last row of the last grid on.
    pub rest: &'a str,
    pub fault: Option<Refusal>,
    /// The best that can be made of what was skipped, should there be no grid at all.
    pub last_resort: Option<Read<Grid>>,
}

impl<'a> Plain<'a> {
    pub fn add_list(&mut self, list: Read<Vec<Line>>) {
        let Ok(rows) = list.map_err(|fault| self.fault.get_or_insert(fault)) else { return };
        let prose = self.prose_above(&rows);
        if code::are_steps(&rows) {
            return self.skip(refuse(rows[0].text, Fault::AmbiguousList));
        }
        self.add(prose, code::check(prose, &rows).and_then(|()| rows::join(&rows, 0, None)));
    }

    /// Adds the rows between two lines, and says whether they are a table.
    pub fn add_block(&mut self, above: Option<&Line>, rows: &[Line], below: Option<&Line>) -> bool {
        let first = &rows[0];
        let are_numbers = !first.bracketed && rows.iter().all(may_be_aside);
        let are_short = are_numbers && first.width() <= 2;
        let may_be_gutter = below.is_some() && first.cells != [0];
        let follows = |a: &Line, b: &Line| b.lone_number() == a.lone_number().map(|it| it + 1);
        let touches_table = below.is_some_and(|line| line.blanks == 0 && is_rowlike(line));
        let is_unlike = |grid: &Grid| (grid.cols() == 1) != (first.width() == 1);
        let read = || table::read(above, rows, below);
        match rows {
            [row] if may_be_aside(row) && row.width() <= 2 && above.or(below).is_some() => {}
            [row] if may_be_aside(row) => self.skip(read()),
            // A damaged row on its own, but not a header that prose parts from its table.
            [row] if !row.is_row() && !counts(&row.all_fields()[1..]) => self.skip(read()),
            // Numbered answers, at most one bare answer for each grid, or line numbers.
            _ if are_numbers && rows.iter().all(|row| row.hashes > 0) => {}
            _ if are_short && rows.len() <= self.grids.len() => {}
            _ if are_short && may_be_gutter && rows.is_sorted_by(follows) => {}
            // Counts and answers, or a narrow grid?
            _ if (are_numbers && touches_table) || self.grids.last().is_some_and(is_unlike) => {
                self.add("", refuse(first.text, Fault::AmbiguousRow));
            }
            _ => {
                let prose = self.prose_above(rows);
                let checked = if first.bracketed { code::check("", rows) } else { Ok(()) };
                self.add(prose, checked.and_then(|()| read()));
                return true;
            }
        }
        false
    }

    /// Notes what a line that is skipped would be on its own. Of two grids, neither is preferred.
    pub fn skip(&mut self, grid: Read<Grid>) {
        self.last_resort = Some(match self.last_resort.take() {
            Some(Ok(_)) => grid.and(refuse(self.rest, Fault::NoGrid)),
            first => first.unwrap_or(grid),
        });
    }

    /// What stands between the last grid and these rows, which then are the last.
    fn prose_above(&mut self, rows: &[Line]) -> &'a str {
        let rest = from(self.rest, rows[rows.len() - 1].text);
        before(std::mem::replace(&mut self.rest, rest), rows[0].text)
    }

    /// Adds a grid, unless the `prose` above it states another size. The width may come first.
    fn add(&mut self, prose: &str, grid: Read<Grid>) {
        let checked = grid.and_then(|grid| match stated_size(prose) {
            Some(size) if (size.cols, size.rows) != (grid.rows(), grid.cols()) => size.check(grid),
            _ => Ok(grid),
        });
        self.grids.extend(checked.map_err(|fault| self.fault.get_or_insert(fault)));
    }
}
