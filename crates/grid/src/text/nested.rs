//! Reads a list of lists, as in JSON, Python, C or Java. Brackets, not lines, make its rows.

use super::field::cell;
use super::line::Line;
use super::lines::Lines;
use super::scanner::{Scanner, Token};
use crate::{Error, Fault, Grid, MAX_SIDE};

/// Far more brackets in a row than any list of grids needs.
const MAX_DEPTH: usize = 32;

/// Tokens within lists, where line breaks mean nothing.
#[derive(Clone, Copy)]
struct Tokens<'a> {
    scanner: Scanner<'a>,
    /// Whether the lists are in a comment, so that a mark does not hide its line.
    commented: bool,
}

impl<'a> Tokens<'a> {
    fn new(scanner: Scanner<'a>, line: &Line) -> Self {
        Self { scanner, commented: line.hash || line.mark.is_some() }
    }

    #[inline]
    fn within_row(&mut self) -> (Scanner<'a>, Token<'a>) {
        loop {
            match self.scanner.token() {
                (_, Token::LineBreak) if self.commented => {
                    self.scanner.take_marks();
                    self.scanner.eat("#");
                }
                (_, Token::LineBreak | Token::Separator(b'\t')) => {}
                token => return token,
            }
        }
    }

    fn is_too_deep(mut self) -> bool {
        (0..MAX_DEPTH).all(|_| matches!(self.within_row().1, Token::Open(_)))
    }

    /// Here a `#` cannot be a cell, so it starts a comment.
    fn between_rows(&mut self) -> (Scanner<'a>, Token<'a>) {
        loop {
            match self.within_row() {
                (_, Token::Word(word)) if word.starts_with('#') => self.scanner.skip_line(),
                (_, Token::Separator(b',')) => {}
                // How Rust and Kotlin start a list.
                (_, Token::Word(word)) if word == "vec!" || word.ends_with("Of") => {}
                token => return token,
            }
        }
    }
}

/// Whether the bracket at `start` opens a list of rows. `looked_to` moves past any comments.
pub fn starts_here(start: Scanner, line: &Line, looked_to: &mut usize) -> bool {
    let mut tokens = Tokens::new(start, line);
    if tokens.is_too_deep() {
        return true;
    }
    let (_, outer) = tokens.within_row();
    let (at, inner) = tokens.between_rows();
    *looked_to = at.at;
    // In `array([0, 1])` the round brackets are those of a call.
    if inner != outer && (outer, inner) != (Token::Open(b'['), Token::Open(b'(')) {
        return false;
    }
    // What passed for a comment was a row, as in `[#, 0]`.
    if start.until(at).contains([']', '}', ')']) {
        return false;
    }
    let (mut words, mut others) = (0, 0);
    loop {
        match tokens.within_row().1 {
            Token::Word(word) if !word.starts_with(|c| matches!(c, '0'..='9' | '#' | '-')) => {
                words += 1
            }
            Token::Word(_) => others += 1,
            Token::Open(_) => return false,
            Token::Close(_) | Token::End => break,
            Token::Separator(_) | Token::LineBreak => {}
        }
    }
    // One list of words, such as `[[Home]]`, is prose.
    if others > words {
        return true;
    }
    let (at, next) = tokens.between_rows();
    *looked_to = at.at;
    next == inner
}

/// Reads the lists that start on `line`, and moves `lines` past them.
pub fn read<'a>(line: &Line<'a>, lines: &mut Lines<'a>) -> Result<Grid, Error> {
    let mut tokens = Tokens::new(line.start, line);
    if tokens.is_too_deep() {
        return Err(line.start.error(Fault::TooDeep));
    }
    let (opening, closing) = match tokens.within_row().1 {
        Token::Open(b'{') => ("{", "}"),
        Token::Open(b'(') => ("(", ")"),
        _ => ("[", "]"),
    };
    let (mut rows, mut cols, mut cells) = (0, 0, Vec::new());
    loop {
        let start = match tokens.between_rows() {
            (start, Token::Open(_)) => start,
            (_, Token::Close(_)) => break,
            (at, Token::End) => return Err(at.unexpected(closing)),
            (at, _) => return Err(at.unexpected(opening)),
        };
        let found = read_row(&mut tokens, &mut cells, closing)?;
        if rows > 0 && found != cols {
            return Err(start.error(Fault::RaggedRow { found, expected: cols }));
        }
        (rows, cols) = (rows + 1, found);
        start.check_size(rows, cols)?;
    }
    lines.resume(tokens.scanner);
    Grid::new(rows, cols, cells)
}

/// Reads up to a closing bracket, and gives the width. Of a row that is too long, not all is kept.
fn read_row(
    tokens: &mut Tokens,
    cells: &mut Vec<u8>,
    closing: &'static str,
) -> Result<usize, Error> {
    let (start, mut dropped) = (cells.len(), 0);
    let (mut last_cell_end, mut after_cell) = (None::<Scanner>, false);
    loop {
        match tokens.within_row() {
            (at, Token::Word(word)) => {
                // NumPy prints 2 as `2.`, which outside lists numbers a heading.
                let value = cell(word.strip_suffix('.').unwrap_or(word));
                cells.push(value.ok_or_else(|| at.bad_cell(word))?);
                // In a comment, a `#` after a line break is a mark.
                if let Some(end) = last_cell_end.filter(|_| !tokens.commented) {
                    tokens.scanner.take_repeats(end.until(at), cells);
                }
                (last_cell_end, after_cell) = (Some(tokens.scanner), true);
            }
            (_, Token::Separator(b',')) if after_cell => after_cell = false,
            (at, Token::Separator(b',')) => return Err(at.bad_cell("")),
            (_, Token::Close(_)) => return Ok(cells.len() - start + dropped),
            (at, _) => return Err(at.unexpected(closing)),
        }
        dropped += (cells.len() - start).saturating_sub(MAX_SIDE);
        cells.truncate(start + MAX_SIDE);
    }
}
