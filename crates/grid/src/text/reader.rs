//! Decides, for each line outside a grid, whether it starts one or is prose.

use super::line::{Embedded, Line};
use super::lines::Lines;
use super::prose::{Shape, width_as_damaged_row};
use super::scanner::Scanner;
use super::size::{self, Size};
use super::{bare, moving_ai, nested, saved, sized};
use crate::{Document, Error, Fault, Grid};

/// Up to here a number is taken for an answer, even if no grid so far is that large.
const SMALL_ANSWER: usize = 99;
/// A number of this many digits, among packed grids, may well be a packed row.
const ROW_LIKE_DIGITS: usize = 4;

pub fn read_all(text: &str) -> Result<Vec<Document>, Error> {
    let mut reader = Reader {
        lines: Lines::new(text),
        documents: Vec::new(),
        above: None,
        seen: Seen::default(),
    };
    while let Some(line) = reader.lines.take() {
        reader.seen.lines += 1;
        if let Some(document) = reader.read_grid(&line)? {
            reader.seen.most_cells = reader.seen.most_cells.max(document.grid().cells().len());
            reader.documents.push(document);
            reader.above = None;
        } else {
            reader.skip_prose(line)?;
        }
    }
    reader.finish(Scanner::new(text))
}

struct Reader<'a> {
    lines: Lines<'a>,
    documents: Vec<Document>,
    /// The line before, if it was prose.
    above: Option<Line<'a>>,
    seen: Seen<'a>,
}

/// What is known of the text as a whole, for lines that only the whole can explain.
#[derive(Default)]
struct Seen<'a> {
    /// How many lines started a grid or were prose.
    lines: usize,
    size_line: bool,
    /// The cells of the largest grid, which no answer exceeds.
    most_cells: usize,
    /// Whether some grid has separators between its cells.
    spaced_grid: bool,
    /// The first grid of one row with no size line.
    single_row: Option<Scanner<'a>>,
    /// How many rows and numbers were skipped as labels, and the widest of those rows.
    labels: usize,
    widest_label: Option<(Scanner<'a>, Vec<u8>)>,
    /// How many lone cells were just skipped, one under the other.
    column: usize,
    /// The first bad cell of skipped prose that was mostly cells.
    damage: Option<(Scanner<'a>, &'a str)>,
}

impl<'a> Reader<'a> {
    /// Reads the grid that starts on `line`, if one does.
    fn read_grid(&mut self, line: &Line<'a>) -> Result<Option<Document>, Error> {
        let grid = if let Some(embedded) = line.embedded {
            self.seen.spaced_grid = true;
            match embedded {
                Embedded::SavedFile => return saved::read(line, &mut self.lines).map(Some),
                Embedded::MovingAi => moving_ai::read(line, &mut self.lines)?,
                Embedded::NestedLists => nested::read(line, &mut self.lines)?,
            }
        } else if let Some(size) = size::in_context(self.above.as_ref(), line, self.lines.peek())? {
            (self.seen.size_line, self.seen.spaced_grid) = (true, true);
            sized::read(line, size, &mut self.lines)?
        } else if self.starts_rows(line) {
            self.read_rows(line)?
        } else {
            return Ok(None);
        };
        Ok(Some(grid.into()))
    }

    /// Whether `line` is the first row of a grid with no size line.
    fn starts_rows(&self, line: &Line) -> bool {
        if !line.is_row() || !bare::is_label(line) {
            return line.is_row();
        }
        let answers_likely = self.seen.size_line || (self.seen.spaced_grid && line.packed);
        if answers_likely
            && !line.bracketed
            && line
                .bare_number()
                .is_some_and(|number| number <= self.seen.most_cells.max(SMALL_ANSWER))
        {
            return false;
        }
        // What looks like a label is a row if another of its kind follows.
        self.lines.peek().is_some_and(|next| {
            let alike = next.packed == line.packed && next.bracketed == line.bracketed;
            let wide = line.packed && line.width() > 2;
            let fits =
                next.width() == line.width() || (wide && Shape::of(line).is_about(next.width()));
            next.is_row() && alike && fits && Size::of(next).is_none()
        })
    }

    fn read_rows(&mut self, first: &Line<'a>) -> Result<Grid, Error> {
        let grid = bare::read(self.above.as_ref(), first, &mut self.lines)?;
        self.seen.spaced_grid |= !first.packed && grid.cols() > 1;
        if grid.rows() == 1 {
            if self.above.is_none() && !self.documents.is_empty() {
                return Err(first.start.error(Fault::AmbiguousRow));
            }
            self.seen.single_row.get_or_insert(first.start);
        }
        Ok(grid)
    }

    /// Passes a line that starts no grid, unless it shows that something would be lost.
    fn skip_prose(&mut self, line: Line<'a>) -> Result<(), Error> {
        if saved::lock(&line).is_some() {
            return Err(line.start.unexpected("gamsi document 1"));
        }
        if let Some(width) = width_as_damaged_row(&line) {
            self.seen.damage = self.seen.damage.or(line.first_bad);
            // Two such lines are a grid in which no row is right.
            if let Some(above) = &self.above
                && width_as_damaged_row(above) == Some(width)
            {
                above.check_cells()?;
                line.check_cells()?;
            }
        }
        // More of them than there are grids to answer may be a grid of one column.
        self.seen.column = match self.above {
            _ if !line.is_lone_cell() => 0,
            _ if line.after_blank => 1,
            None => 0,
            Some(_) => self.seen.column + 1,
        };
        if self.seen.column > self.documents.len().max(1) {
            return Err(line.start.error(Fault::AmbiguousRow));
        }
        self.seen.labels += usize::from(line.is_row() || line.bare_number().is_some());
        if line.is_row() && !line.hash {
            let widest = self.seen.widest_label.as_ref();
            if widest.is_none_or(|(_, cells)| cells.len() < line.width()) {
                self.seen.widest_label = Some((line.start, line.cells.clone()));
            }
        }
        self.above = Some(line);
        Ok(())
    }

    fn finish(self, start: Scanner) -> Result<Vec<Document>, Error> {
        let Self { documents, seen, .. } = self;
        if let Some(row) = seen.single_row.filter(|_| seen.size_line) {
            return Err(row.error(Fault::AmbiguousRow));
        }
        if documents.is_empty()
            && let Some((at, field)) = seen.damage
        {
            return Err(at.bad_cell(field));
        }
        match seen.widest_label {
            // With nothing else to count or answer, a label is a grid of one row.
            Some((at, cells))
                if documents.is_empty()
                    && seen.labels == 1
                    && (seen.lines == 1 || cells.len() > 2) =>
            {
                at.check_size(1, cells.len())?;
                Ok(vec![Grid::new(1, cells.len(), cells)?.into()])
            }
            _ if documents.is_empty() => Err(start.error(Fault::NoGrid)),
            Some((at, cells)) if !seen.spaced_grid && cells.len() >= ROW_LIKE_DIGITS => {
                Err(at.error(Fault::AmbiguousRow))
            }
            _ => Ok(documents),
        }
    }
}
