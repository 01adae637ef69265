//! Reads grids from text, by the four rules of `docs/formats.md`.
//!
//! 1. `unwrap` cuts the text into lines, without what was wrapped around them.
//! 2. The `Reader` looks among them for grids that declare themselves.
//! 3. `table` and `lists` read the other lines, but their grids count only if none is declared.
//! 4. Whatever has two fair readings is a `Refusal`.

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
use crate::{Document, Error, Fault, Grid, MAX_GRIDS, MAX_SIDE, MAX_TEXT_BYTES, is_link};
use prose::{is_label, is_mostly_cells};
use refusal::{Read, Refusal, refuse};
use {line::Line, lists::Lists, plain::Plain, size_line::Size, unwrap::Lines};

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
    read_with(text, moving_ai::read_alone)
}

fn read_with<T>(text: &str, reader: impl FnOnce(&str) -> Read<T>) -> Result<T, Error> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    reader(text).map_err(|refusal| refusal.locate(text))
}

struct Reader<'a> {
    lines: Lines<'a>,
    declared: Vec<Document>,
    plain: Plain,
    /// The last link, and the cells of all. A short link can hold millions.
    links: (&'a str, usize),
}

/// What the lines right above have left to be settled.
#[derive(Default)]
struct Above<'a> {
    /// A size line that has had no rows yet.
    size: Option<Size<'a>>,
    prose: Option<Line<'a>>,
    /// The width of a grid that has just ended.
    width: Option<usize>,
}

/// Reads the grids of a text, and stops once `enough` have declared themselves.
fn read_until(text: &str, enough: usize) -> Read<Vec<Document>> {
    foreign::check_is_text(text)?;
    let (lines, plain) = (Lines::new(text), Plain::default());
    let mut reader = Reader { lines, declared: Vec::new(), plain, links: ("", 0) };
    let mut above = Above::default();
    while let Some(line) = reader.lines.take_if(|_| reader.declared.len() < enough) {
        above = reader.step(above, line)?;
        let count = reader.declared.len().max(reader.plain.grids.len());
        if count > MAX_GRIDS || reader.links.1 > MAX_TEXT_BYTES {
            return Err(Fault::TooManyGrids.into());
        }
    }
    if !reader.declared.is_empty() {
        return Ok(reader.declared);
    }
    foreign::check_is_no_tile_map(text)?;
    match reader.plain.finish()? {
        grids if !grids.is_empty() => Ok(grids.into_iter().map(Document::from).collect()),
        _ if is_link(text) => Ok(vec![Document::from_link(text).map_err(|error| error.fault)?]),
        _ => refuse(text, foreign::no_grid(text)),
    }
}

impl<'a> Reader<'a> {
    /// Reads `line`, and the other lines of the grid that it starts.
    fn step(&mut self, above: Above<'a>, line: Line<'a>) -> Read<Above<'a>> {
        let (mut next, lines) = (Above::default(), &mut self.lines);
        lines.take_if(|below| labels::is_index_name(&line, below));
        if line.link {
            // Markdown and HTML often give a link twice: to show, and to follow.
            if std::mem::replace(&mut self.links.0, line.text) != line.text {
                let document = Document::from_link(line.text).map_err(|error| error.fault)?;
                self.links.1 += document.grid().cells().len();
                self.declared.push(document);
            }
        } else if line.starts_with(HEADER) || saved::lock(&line).is_some() {
            self.declared.push(saved::read(&line, lines)?);
        } else if line.starts_with(moving_ai::HEADER) {
            self.declared.push(moving_ai::read(line.text, lines)?.into());
        } else if let Some((first, others)) = Lists::on(&line, lines) {
            let code = (!line.bracketed || line.text.starts_with('{')).then_some(line.text);
            match above.size {
                Some(size) => self.declared.push(size.check(rows::join(&first?, 0, None)?)?.into()),
                None => self.plain.add_list(first, code, above.prose.as_ref()),
            }
            others
                .take(MAX_GRIDS)
                .for_each(|list| self.plain.add_list(list, code.and(Some("")), None));
        } else if let Some(size) = above.size.filter(|s| s.starts(&line, above.prose.is_some())) {
            self.declared.push(size_line::read_rows(size, Some(line), lines)?.into());
            next.width = Some(size.cols);
        } else if let Some(size) = Size::above(&line, lines.peek()) {
            // With no rows, it was cut short, or is an extra row of the two columns above.
            let is_bare = |next: &Line| !next.text.contains(['[', '{']) && !is_mostly_cells(next);
            if !size.has_note && lines.peek().is_none_or(|n| above.width == Some(2) && is_bare(n)) {
                size_line::read_rows(size, None, lines)?;
            }
            self.plain.hint.get_or_insert(Refusal::at(line.text, size.mismatch(0, size.cols)));
            next.size = Some(size);
        } else if let Some(size) = lines.peek().and_then(|below| Size::after_label(&line, below)) {
            next.size = Some(size);
        } else if is_mostly_cells(&line) {
            let block = table::gather(line, lines);
            next.width = self.read_block(&above, &block)?;
        } else {
            if line.body.len() > 2 && line.body.bytes().all(|byte| b".#@ 0123456".contains(&byte)) {
                self.plain.hint = self.plain.hint.take().or(line.check_cells().err());
            }
            next.size = above.size.filter(|size| !size.has_note || line.text.contains(['[', '{']));
            next.prose = Some(line);
        }
        Ok(next)
    }

    /// Reads rows that no size line stands above. Gives the width of the grid that ends with them.
    fn read_block(&mut self, above: &Above, block: &[Line<'a>]) -> Read<Option<usize>> {
        let (first, prose, below) = (&block[0], above.prose.as_ref(), self.lines.peek());
        if let Some(grids) = one_line::read_block(block)? {
            table::check_edges(prose.filter(|_| first.is_row()), block, None)?;
            self.declared.extend(grids.into_iter().map(Document::from));
            return Ok(None);
        }
        size_line::check_none_is_lost(prose, block, below)?;
        // What little sets apart from a grid of the same width may be more of that grid.
        let (fits, is_plain) = (above.width == Some(first.width()), self.declared.is_empty());
        let goes_on = match block.get(1) {
            None if is_label(first) => fits && first.packed && first.hashes == 0,
            None => fits || (is_plain && above.width.is_some()),
            Some(second) => fits && is_plain && (first.blanks == 0 || second.blanks > 0),
        };
        if goes_on && first.is_row() && (first.width() > 2 || !is_label(first)) {
            return refuse(first.text, Fault::AmbiguousRow);
        }
        if let Some(row) = block.get(MAX_SIDE).filter(|_| is_plain) {
            return refuse(row.text, Fault::BadSize { rows: MAX_SIDE + 1, cols: row.width() });
        }
        let is_table = is_plain && self.plain.add_block(block, [prose, below]);
        Ok(if is_table { Some(first.width()) } else { above.width.filter(|_| first.blanks == 0) })
    }
}
