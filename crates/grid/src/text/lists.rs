//! Reads lists of lists, as in JSON, Python, C or Java. Brackets, not lines, make their rows.

use super::field::{cell, is_figure};
use super::line::Line;
use super::refusal::{Read, Refusal, refuse};
use super::token::{Token, Tokens, from};
use super::unwrap::Lines;
use crate::{Fault, MAX_SIDE};

/// Far more brackets in a row than any list of grids needs.
const MAX_DEPTH: usize = 32;
/// What languages put before a list's bracket, besides Kotlin's `…Of`.
const MAKERS: [&str; 7] = ["vec!", "new", "int", "List.of", "Arrays.asList", "Array", "array"];

/// A list's rows. The text of each starts with its bracket.
type List<'a> = Read<Vec<Line<'a>>>;

/// The lists that start on one line. Each takes the further lines that it goes on over.
pub struct Lists<'a, 'b> {
    first: &'b Line<'a>,
    lines: &'b mut Lines<'a>,
    tokens: Tokens<'a>,
}

impl<'a, 'b> Lists<'a, 'b> {
    /// The first list on a line, and the others.
    pub fn on(first: &'b Line<'a>, lines: &'b mut Lines<'a>) -> Option<(List<'a>, Self)> {
        let mut lists = Self { first, lines, tokens: Tokens(first.text) };
        Some(("[{(".chars().any(|c| first.body.contains(c)).then(|| lists.next())??, lists))
    }

    /// The next token, on this line or else on those that `goes_on` accepts.
    fn token(&mut self, goes_on: &dyn Fn(&Line) -> bool) -> Option<(Token, &'a str)> {
        let is_type = |rest: &str| ["]{", "] {", "]int"].iter().any(|end| rest.starts_with(end));
        loop {
            match self.tokens.next() {
                Some((Token::Word, word)) if MAKERS.contains(&word) || word.ends_with("Of") => {}
                // The rest of a type, as in `new int[] {` and `[]int{`.
                Some((Token::Open, "[")) if is_type(self.tokens.0) => _ = self.tokens.next(),
                Some((Token::Word, word)) if word.starts_with("//") => self.tokens.0 = &word[..0],
                Some((Token::Separator(b'\t'), _)) => {}
                Some(token) => return Some(token),
                None => {
                    // A line with more marks than the first is commented out.
                    let line = self.lines.take_if(goes_on)?;
                    let start = if line.hashes > self.first.hashes { line.text } else { line.body };
                    let hidden = line.marks.0 > self.first.marks.0;
                    self.tokens.0 = if hidden { &start[..0] } else { from(line.text, start) };
                }
            }
        }
    }

    /// Reads on from the `token` after the first row's bracket. Nothing if the list is code.
    fn read(&mut self, [start, open]: [&'a str; 2], token: (Token, &'a str)) -> Option<List<'a>> {
        let (mut rows, mut row) = (Vec::new(), Some(Line { text: open, ..Line::default() }));
        let (mut token, mut after_cell) = (Some(token), false);
        let unexpected = loop {
            let Some((kind, text)) = token else { break Some(self.lines.position()) };
            let has_room = rows.len() <= MAX_SIDE;
            match (kind, &mut row) {
                (Token::Separator(b','), Some(row)) if !after_cell => row.bad = Some(&text[..0]),
                (Token::Separator(b','), _) => {}
                (Token::Word, Some(row)) => {
                    // NumPy prints 2 as `2.`, which outside lists numbers a heading.
                    let value = cell(text.strip_suffix('.').unwrap_or(text));
                    row.cells.extend(value);
                    row.bad = row.bad.or(value.is_none().then_some(text));
                    self.tokens.take_cells(&mut row.cells);
                }
                (Token::Word, None) if text.starts_with('#') => self.tokens.0 = &text[..0],
                (Token::Open, None) => row = Some(Line { text, ..Line::default() }),
                (Token::Close, Some(_)) => rows.extend(row.take().filter(|_| has_room)),
                (Token::Close, None) => break None,
                _ => break Some(text),
            }
            // A line that is one whole row has been read already.
            while row.is_none() && rows.len() <= MAX_SIDE && self.tokens.0.trim_ascii() == "," {
                let Some(line) = self.lines.take_if(&is_whole_row) else { break };
                self.tokens.0 = &line.text[line.body.len() + 1..];
                rows.push(line);
            }
            (after_cell, token) = (kind == Token::Word, self.token(&may_be_within));
        };
        // `[[x], [y]]`, `[[0] * m for …]` and `push((0, 1))` are code.
        let is_call = open == "(" && rows.len() < 2;
        let is_numbers = |it: &Line| it.bad.map_or(it.is_row(), |bad| bad.starts_with(is_figure));
        let has_pair = rows.iter().chain(&row).any(|row| row.width() > 1);
        if is_call || !(has_pair || (unexpected.is_none() && rows.iter().all(is_numbers))) {
            return None;
        }
        let closing = ["}", ")", "]"]["{([".find(start)?];
        Some(unexpected.map_or(Ok(rows), |piece| Err(Refusal::unexpected(piece, closing))))
    }
}

impl<'a> Iterator for Lists<'a, '_> {
    type Item = List<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut opened, mut depth) = (["", ""], 0);
        loop {
            let in_row = depth > 1 && (opened[0] == opened[1] || opened == ["[", "("]);
            let inner = if depth > 0 { opened[1] } else { "\n" };
            // The letters' range holds `[` and `]` too.
            let maker = |c| matches!(c, 'A'..='z' | ' ' | '\t' | '.' | '!') && !inner.contains(c);
            let opens = |line: &Line| line.body.trim_start_matches(maker).starts_with(inner);
            let (kind, text) = self.token(if in_row { &may_be_within } else { &opens })?;
            if kind == Token::Open {
                (depth, opened) = (depth + 1, [opened[1], text]);
            } else if in_row && let Some(list) = self.read(opened, (kind, text)) {
                return Some(list);
            } else {
                depth = 0;
            }
            if depth == MAX_DEPTH {
                return Some(refuse(text, Fault::TooDeep));
            }
        }
    }
}

/// A list that is never closed must not swallow a link, a size line or rows in string literals.
fn may_be_within(line: &Line) -> bool {
    let is_spaced = line.two_numbers().is_some() || line.width() > line.hashes + 1;
    !line.link && (!is_spaced || line.text.contains([',', ']', '}']))
}

fn is_whole_row(line: &Line) -> bool {
    let is_plain = line.is_row() && line.bracketed && line.hashes + line.marks.0 == 0;
    is_plain && line.text[line.body.len()..].starts_with([']', '}'])
}
