//! Gathers the tables and lists of a text, which count only if it declares no grid.

use super::field::WATCHED;
use super::line::Line;
use super::lists::List;
use super::prose::is_label;
use super::refusal::{Read, Refusal, refuse};
use super::{labels, rows, table};
use crate::{Fault, Grid, WALL};

#[derive(Default)]
pub struct Plain {
    pub grids: Vec<Grid>,
    fault: Option<Refusal>,
    /// The best that can be said if there is no grid at all.
    pub hint: Option<Refusal>,
    /// The first list that may as well be a part of the code around it.
    doubt: Option<Refusal>,
    /// The first lines that were skipped as counts or answers, as the grids that they could be.
    labels: Vec<Read<Grid>>,
}

impl Plain {
    /// Adds a list that starts on `line`.
    pub fn add_list(&mut self, list: List, line: &Line) {
        let Ok(rows) = list.map_err(|fault| self.add(Err(fault))) else { return };
        let doubt = Refusal::at(rows[0].text, Fault::AmbiguousList);
        match rows::join(&rows, 0, None) {
            // Steps are surely code.
            _ if are_steps(&rows) => self.hint = Some(doubt),
            Ok(grid) if are_ways(&grid) => self.add(Err(doubt)),
            grid => {
                let is_named = !line.bracketed || line.text.starts_with("{\"");
                if is_named && grid.as_ref().is_ok_and(may_be_directions) {
                    self.doubt.get_or_insert(doubt);
                }
                self.add(grid);
            }
        }
    }

    /// Adds a block of rows between two lines, and says whether it is a table.
    pub fn add_block(&mut self, block: &[Line], [above, below]: [Option<&Line>; 2]) -> bool {
        let (first, next_width) = (&block[0], below.map(Line::width));
        let are_answers = block.len() <= self.grids.len() && first.width() <= 2;
        let are_headings = block.iter().all(|row| row.hashes > 0);
        match block {
            [row] if !row.is_row() => self.hint = self.hint.take().or(row.check_cells().err()),
            [row] if is_label(row) && self.labels.len() > 1 => {}
            [row] if is_label(row) => {
                let may_be_row = row.width() > 2 || above.or(below).is_none();
                let grid = table::read(above, block, below);
                self.labels.push(if may_be_row { grid } else { refuse(row.text, Fault::NoGrid) });
            }
            _ if !first.bracketed
                && block.iter().all(is_label)
                && (are_answers || are_headings) => {}
            [_, _, ..] if labels::are_line_numbers(block) => {}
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
        let has_others = self.grids.len() > 1 || self.hint.is_some();
        match (self.fault, self.doubt, self.hint) {
            (Some(fault), ..) => Err(fault),
            (_, Some(doubt), _) if has_others => Err(doubt),
            _ if !self.grids.is_empty() => Ok(self.grids),
            (.., Some(hint)) => Err(hint),
            // With nothing to count or answer, a number is a row.
            _ if self.labels.len() == 1 => self.labels.into_iter().collect(),
            _ => Ok(Vec::new()),
        }
    }
}

/// Whether rows are the steps to a cell's neighbours, in pairs or in two rows.
fn are_steps(rows: &[Line]) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    matches!((rows.len(), rows[0].width()), (2, 4..=9) | (4..=9, 2))
        && cells().any(|&cell| cell == WATCHED)
        && cells().all(|cell| [0, 1, WATCHED].contains(cell))
}

/// Whether each row is a set of the ways 0 to 3, or 1 to 4, and all are used equally often. Or
/// whether the rows mark with 1 the ways that the five types of camera look.
fn are_ways(grid: &Grid) -> bool {
    let cells = grid.cells();
    let count = |cells: &[u8], value| cells.iter().filter(|&&cell| cell == value).count();
    let even = |first: u8| (first..first + 4).all(|way| 4 * count(cells, way) == cells.len());
    let is_set = |row: &[u8]| row.iter().all(|&cell| count(row, cell) == 1);
    let marked = cells.chunks(4).map(|row| count(row, 1)).skip_while(|&ways| ways == 0);
    (grid.rows() <= 4 && (even(0) || even(1)) && cells.chunks(grid.cols()).all(is_set))
        || (may_be_directions(grid) && marked.eq([1, 2, 2, 3, 4]))
}

/// Whether a grid could be pairs of any kind, or say which of the four ways a camera looks.
fn may_be_directions(grid: &Grid) -> bool {
    (grid.cols() <= 2 && !grid.cells().contains(&WALL))
        || (grid.cols() == 4 && grid.cells().iter().all(|&cell| cell <= 1))
}
