//! Goes through a text line by line, leaving out the blank ones.

use super::line::{Embedded, Field, Line};
use super::scanner::{Scanner, Token, is_space};
use super::{moving_ai, nested};
use crate::document::HEADER;

/// The lines of a text, with the next one in view.
pub struct Lines<'a> {
    next: Option<Line<'a>>,
    /// Just past `next`.
    reader: LineReader<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let scanner = Scanner::new(text);
        let mut reader = LineReader { scanner, marked: false, no_lists_before: 0 };
        Self { next: reader.line(), reader }
    }

    pub fn peek(&self) -> Option<&Line<'a>> {
        self.next.as_ref()
    }

    /// The line after the next one, which must not be an embedded form.
    pub fn second(&self) -> Option<Line<'a>> {
        self.reader.clone().line()
    }

    /// Takes the next line. Past an embedded form the caller must [`Lines::resume`].
    pub fn take(&mut self) -> Option<Line<'a>> {
        let line = self.next.take()?;
        if line.embedded.is_none() {
            self.next = self.reader.line();
        }
        Some(line)
    }

    pub fn take_if(&mut self, wanted: impl FnOnce(&Line<'a>) -> bool) -> Option<Line<'a>> {
        self.peek().is_some_and(wanted).then(|| self.take())?
    }

    /// Goes on from within a line. The rest of that line is prose, unless it holds more lists.
    pub fn resume(&mut self, scanner: Scanner<'a>) {
        self.reader.scanner = scanner;
        let mut rest = Line::new(scanner);
        self.reader.read_fields(&mut rest);
        self.next = if rest.embedded.is_some() { Some(rest) } else { self.reader.line() };
    }

    /// Where the next line starts, or the text ends.
    pub fn position(&self) -> Scanner<'a> {
        self.peek().map_or(self.reader.scanner, |line| line.start)
    }
}

#[derive(Clone)]
struct LineReader<'a> {
    scanner: Scanner<'a>,
    /// Whether the line before had a comment mark.
    marked: bool,
    /// How far the look-ahead for nested lists has been, so that it never goes there twice.
    no_lists_before: usize,
}

impl<'a> LineReader<'a> {
    fn line(&mut self) -> Option<Line<'a>> {
        let mut after_blank = false;
        while !self.scanner.rest().is_empty() {
            let mark = self.scanner.take_marks();
            let mut line = Line::new(self.scanner);
            line.after_blank = after_blank;
            line.mark = mark;
            let within_comment = std::mem::replace(&mut self.marked, mark.is_some());
            if self.scanner.rest().starts_with(HEADER) {
                line.embedded = Some(Embedded::SavedFile);
            } else if self.scanner.rest().starts_with(moving_ai::HEADER) {
                line.embedded = Some(Embedded::MovingAi);
            } else {
                line.hash = starts_commented_row(self.scanner) && self.scanner.eat("#");
                self.read_fields(&mut line);
            }
            let empty = line.tally.width() == 0 && !line.hash && !line.bracketed;
            match mark {
                _ if line.embedded.is_some() => return Some(line),
                // With no comment around it, this may be what is left of a row.
                Some(mark) if empty && mark.1.len() == 1 && !within_comment => {
                    line.push(mark);
                    return Some(line);
                }
                _ if empty || is_rule(line.text) => after_blank = true,
                _ => {
                    line.unpack();
                    return Some(line);
                }
            }
        }
        None
    }

    /// Reads to the end of the line, or to the start of nested lists.
    fn read_fields(&mut self, line: &mut Line<'a>) {
        let mut gap = Gap::default();
        loop {
            let (start, token) = self.scanner.token();
            let started = line.hash || line.tally.width() > 0;
            match token {
                Token::End | Token::LineBreak => return,
                Token::Separator(separator) => gap.add(start, separator, started),
                Token::Open(_) if self.starts_lists(start, line) => {
                    (line.start, line.embedded) = (start, Some(Embedded::NestedLists));
                    return;
                }
                Token::Open(_) | Token::Close(_) => {
                    // Brackets may stand around a row. Between fields they are a field.
                    if line.tally.width() == 0 {
                        line.bracketed = true;
                    } else {
                        gap.bracket.get_or_insert((start, start.until(self.scanner)));
                    }
                }
                Token::Word(word) if line.ends_at_remark(word) => self.scanner.skip_line(),
                Token::Word(word) => {
                    let repeatable = line.tally.width() >= line.head.len() && gap.is_plain();
                    std::mem::take(&mut gap).close(line, start);
                    if word == "#" && !started {
                        line.hash = true;
                    } else {
                        line.push((start, word));
                    }
                    if repeatable {
                        let gap = &line.start.until(start)[line.text.len()..];
                        line.tally.cells += self.scanner.take_repeats(gap, &mut line.cells);
                    }
                    line.text = line.start.until(self.scanner);
                }
            }
        }
    }

    fn starts_lists(&mut self, start: Scanner<'a>, line: &Line<'a>) -> bool {
        start.at >= self.no_lists_before
            && nested::starts_here(start, line, &mut self.no_lists_before)
    }
}

/// What has come since the last field. At the end of a line none of it counts.
#[derive(Default)]
struct Gap<'a> {
    separator: Option<(Scanner<'a>, u8)>,
    /// The first empty field, and how many there are.
    empty: Option<(Scanner<'a>, usize)>,
    bracket: Option<Field<'a>>,
}

impl<'a> Gap<'a> {
    fn add(&mut self, at: Scanner<'a>, separator: u8, after_field: bool) {
        let repeated = self.separator.is_some_and(|before| before.1 == separator);
        // Tabs indent a row, and a bar is the edge of a table.
        let empty = if after_field { repeated } else { matches!(separator, b',' | b';') };
        if empty {
            self.empty.get_or_insert((at, 0)).1 += 1;
        }
        if separator != b'\t' || self.separator.is_none() {
            self.separator = Some((at, separator));
        }
    }

    fn is_plain(&self) -> bool {
        self.empty.is_none() && self.bracket.is_none()
    }

    /// Accounts for the gap, now that a field at `next` has ended it.
    #[inline]
    fn close(self, line: &mut Line<'a>, next: Scanner<'a>) {
        let (at, separator) = self.separator.unwrap_or((next, b' '));
        let is_blank = |separator| matches!(separator, b' ' | b'\t');
        match line.tally.width() {
            0 => {}
            1 => line.separator = separator,
            _ if separator == line.separator || is_blank(separator) && is_blank(line.separator) => {
            }
            _ => _ = line.odd_separator.get_or_insert(at),
        }
        if let Some((at, count)) = self.empty {
            (0..count).for_each(|_| line.push((at, "")));
        }
        if let Some(bracket) = self.bracket {
            line.push(bracket);
        }
    }
}

/// Whether a `#` stands right before a row, as in `#0 1 0`, or before the size line above one.
/// With fewer fields, as in `#1 6`, it numbers an answer.
fn starts_commented_row(mut at: Scanner) -> bool {
    let is_row = |at: Scanner| {
        matches!(
            at.rest().as_bytes(),
            [b'#', b'0'..=b'6', b' ', b'0'..=b'6', b' ', b'0'..=b'6', ..]
        )
    };
    if !at.rest().starts_with('#') || is_row(at) {
        return is_row(at);
    }
    at.skip_line();
    at.token();
    at.take_marks();
    is_row(at)
}

/// A line such as `-----` or `|---|---|`, which divides as a blank line does.
fn is_rule(text: &str) -> bool {
    let stroke = |c| matches!(c, '-' | '=' | '_' | '~' | '\u{2500}'..='\u{257f}');
    text.chars().all(|c| stroke(c) || is_space(c) || matches!(c, '+' | '|' | ':'))
        && text.chars().filter(|&c| stroke(c)).count() > 1
}
