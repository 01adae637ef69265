//! Reads grids from text, by the rules of `docs/formats.md`.
//!
//! 1. Unwrap: literals, tags, comment marks and line numbers come off (`unwrap`, `line`).
//! 2. Grids that declare themselves win (`size_line`, `one_line`, `moving_ai`, `saved`, links).
//! 3. Otherwise tables and lists are the grids, and must fit any size that is stated (`plain`).
//! 4. A line that may be a row is never skipped (`prose`).
//! 5. Only what is surely a label is dropped (`labels`).
//! 6. Two fair readings are refused, as are other kinds of data (`code`, `foreign`).

mod code;
mod field;
mod foreign;
mod labels;
mod line;
mod lists;
mod literal;
mod moving_ai;
mod one_line;
mod plain;
mod prose;
mod refusal;
mod rows;
mod saved;
mod size_line;
mod table;
mod token;
mod unwrap;

use crate::document::HEADER;
use crate::{Document, Error, Fault, Grid, MAX_GRIDS, MAX_TEXT_BYTES, is_link};
use prose::{is_rowlike, may_be_aside};
use refusal::{Read, Refusal, placed, refuse};
use {line::Line, lists::Lists, plain::Plain, rows::Size, unwrap::Lines};

/// Reads any text: grids in every form, saved files with their locks, and links. Never empty.
pub fn read(text: &str) -> Result<Vec<Document>, Error> {
    read_with(text, |text| read_until(text, MAX_GRIDS + 1))
}

/// Like [`read`], for callers that can take only one grid. It stops at the second.
pub fn read_one(text: &str) -> Result<Document, Error> {
    match read_with(text, |text| read_until(text, 2)) {
        Ok(mut documents) if documents.len() == 1 => Ok(documents.remove(0)),
        Err(error) if error.fault != Fault::TooManyGrids => Err(error),
        _ => Err(Fault::SeveralGrids { found: 2 }.into()),
    }
}

/// Like [`read`], without the locks.
pub fn parse(text: &str) -> Result<Vec<Grid>, Error> {
    Ok(read(text)?.into_iter().map(|document| document.into_parts().0).collect())
}

/// Reads a Moving AI map, and no other form.
pub fn read_map(text: &str) -> Result<Grid, Error> {
    read_with(text, |text| {
        let mut lines = Lines::new(text);
        moving_ai::read(lines.expect(moving_ai::HEADER)?.text, &mut lines)
    })
}

fn read_with<T>(text: &str, reader: impl FnOnce(&str) -> Read<T>) -> Result<T, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    foreign::check(text)?;
    reader(text).map_err(|refusal| refusal.locate(text))
}

#[derive(Default)]
struct Reader<'a> {
    declared: Vec<Document>,
    plain: Plain<'a>,
    /// Counts only if grids are declared: rows that were meant as one must not pass for a figure.
    fault: Option<Refusal>,
    /// A short link can hold millions.
    linked_cells: usize,
}

/// What the lines right above have left to be settled.
#[derive(Default)]
struct Above<'a> {
    /// A size line that has had no rows yet.
    size: Option<Size<'a>>,
    prose: Option<Line<'a>>,
    /// The width of a grid that has just ended, or 0.
    width: usize,
}

/// Reads the grids of a text, and stops once `enough` have declared themselves.
fn read_until(text: &str, enough: usize) -> Read<Vec<Document>> {
    let (mut lines, mut above) = (Lines::new(text), Above::default());
    let mut reader = Reader::default();
    reader.plain.rest = text;
    while let Some(line) = lines.take_if(&|_| reader.declared.len() < enough) {
        above = reader.step(above, line, &mut lines)?;
        let count = reader.declared.len().max(reader.plain.grids.len());
        if count > MAX_GRIDS || reader.linked_cells > MAX_TEXT_BYTES {
            return refuse(lines.position(), Fault::TooManyGrids);
        }
    }
    if !reader.declared.is_empty() {
        return reader.fault.map_or(Ok(reader.declared), Err);
    }
    match (reader.plain.fault, reader.plain.grids, reader.plain.last_resort) {
        (Some(fault), ..) => Err(fault),
        (_, grids, _) if !grids.is_empty() => Ok(grids.into_iter().map(Document::from).collect()),
        (.., Some(grid)) => Ok(vec![grid?.into()]),
        _ if is_link(text) => Ok(vec![placed(text, Document::from_link(text))?]),
        _ => refuse(text, foreign::no_grid(text)),
    }
}

impl<'a> Reader<'a> {
    /// Reads `line`, and the other lines of the grid that it starts.
    fn step(&mut self, above: Above<'a>, line: Line<'a>, lines: &mut Lines<'a>) -> Read<Above<'a>> {
        let mut next = Above::default();
        self.fault = self.fault.take().or_else(|| size_line::mistaken(&line, lines.peek()?));
        let starts = |size: &Size| size_line::is_first_row(&line, *size, above.prose.is_none());
        if line.link {
            let document = placed(line.text, Document::from_link(line.text))?;
            self.linked_cells += document.grid().cells().len();
            // Markdown and HTML often give a link twice: to show, and to follow.
            self.declared.extend(Some(document).filter(|it| self.declared.last() != Some(it)));
        } else if line.starts_with(HEADER) || saved::lock(&line).is_some() {
            self.declared.push(saved::read(&line, lines)?);
        } else if line.starts_with(moving_ai::HEADER) {
            self.declared.push(moving_ai::read(line.text, lines)?.into());
        } else if let Some((first, others)) = Lists::on(&line, lines) {
            match above.size {
                Some(size) => self.declared.push(size.check(rows::join(&first?, 0, None)?)?.into()),
                None => self.plain.add_list(first),
            }
            others.take(MAX_GRIDS).for_each(|list| self.plain.add_list(list));
        } else if let Some(size) = above.size.filter(starts) {
            self.declared.push(size_line::read_rows(size, Some(line), lines)?.into());
            next.width = size.cols;
        } else if let Some(size) = size_line::find(&line, lines.peek()) {
            // With no rows, it was cut short, or is one more row of the grid above.
            let is_bare = |next: &Line| !next.text.contains(['[', '{']) && !is_rowlike(next);
            let may_be_row = above.width == 2 || (above.width > 0 && self.declared.is_empty());
            if lines.peek().is_none_or(|next| may_be_row && is_bare(next)) {
                size_line::read_rows(size, None, lines)?;
            }
            self.plain.skip(refuse(line.text, size.mismatch(0, size.cols)));
            next.size = Some(size);
        } else if is_rowlike(&line) {
            let rows = table::gather(line, lines);
            next.width = self.read_block(&above, &rows, lines.peek())?;
        } else {
            if line.body.len() > 2 && line.body.bytes().all(|byte| b".#@ 0123456".contains(&byte)) {
                self.plain.skip(rows::join(std::slice::from_ref(&line), 0, None));
            }
            // Numbers past the limits that prose follows are a date, or a run's memory and time.
            next.size = above.size.filter(|size| Grid::check_size(size.rows, size.cols).is_ok());
            next.prose = Some(line);
        }
        Ok(next)
    }

    /// Reads rows that no size line stands above. Gives the width of the grid that ends with them.
    fn read_block(&mut self, above: &Above, rows: &[Line], below: Option<&Line>) -> Read<usize> {
        let (prose, first, is_plain) = (above.prose.as_ref(), &rows[0], self.declared.is_empty());
        if let Some(grids) = one_line::read_block(rows)? {
            if first.is_row() {
                labels::check_is_unnamed(prose, rows)?;
                table::check_edges(prose, rows, below.filter(|line| line.blanks == 0))?;
            }
            self.declared.extend(grids.into_iter().map(Document::from));
            return Ok(0);
        }
        // Under rows of three, `2 3` may be one more that has lost a cell.
        let size = below.filter(|it| it.blanks == 0 && it.is_row() && it.pair().is_some());
        let is_three = first.width() == 3 && !may_be_aside(first);
        if let Some(line) = size.filter(|it| is_three && it.cells.ends_with(&[3])) {
            return refuse(line.text, Fault::AmbiguousSize);
        }
        // What little sets apart from a grid of the same width may be more of that grid.
        let fits = above.width == first.width();
        let goes_on = match rows.get(1) {
            None if may_be_aside(first) => fits && first.packed && first.hashes == 0,
            None => fits || (is_plain && above.width > 0),
            Some(second) => fits && is_plain && (first.blanks == 0 || second.blanks > 0),
        };
        if goes_on && first.is_row() && (first.width() > 2 || !may_be_aside(first)) {
            // Among figures it does not matter, should a grid declare itself further down.
            let fault = if is_plain { &mut self.plain.fault } else { &mut self.fault };
            fault.get_or_insert(Refusal::at(first.text, Fault::AmbiguousRow));
        }
        let is_table = is_plain && self.plain.add_block(prose, rows, below);
        let width = if first.blanks == 0 { above.width } else { 0 };
        Ok(if is_table { first.width() } else { width })
    }
}
