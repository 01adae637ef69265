//! Cuts text into words, separators, brackets and line breaks.

use super::field::quote;
use crate::{Error, FLOOR, Fault, Grid, Location, WALL};

/// With a cell of up to two bytes, this fills one 64-bit word.
const MAX_GAP: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    Word(&'a str),
    /// A comma, a semicolon, a bar or a tab. Two of a kind hold an empty field.
    Separator(u8),
    Open(u8),
    Close(u8),
    LineBreak,
    End,
}

/// A position in the whole text. It is always at the boundary of a character.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    text: &'a str,
    pub at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The text from here up to a later position.
    pub fn until(&self, end: Self) -> &'a str {
        &self.text[self.at..end.at]
    }

    /// The next token and where it starts. Spaces, quotes and trailing comments are passed over.
    #[inline]
    pub fn token(&mut self) -> (Self, Token<'a>) {
        loop {
            let start = *self;
            let (length, token) = match self.bytes() {
                [] => (0, Token::End),
                [b' ', ..] => {
                    self.at += 1;
                    continue;
                }
                [b'0'..=b'9', b' ' | b',' | b'\n', ..] => (1, Token::Word(&self.rest()[..1])),
                [b'\r', b'\n', ..] => (2, Token::LineBreak),
                [b'\r' | b'\n', ..] => (1, Token::LineBreak),
                &[byte @ (b',' | b';' | b'|' | b'\t'), ..] => (1, Token::Separator(byte)),
                &[byte @ (b'[' | b'{' | b'('), ..] => (1, Token::Open(byte)),
                &[byte @ (b']' | b'}' | b')'), ..] => (1, Token::Close(byte)),
                _ => match self.word_or_padding() {
                    Some(word) => return (start, Token::Word(word)),
                    None => continue,
                },
            };
            self.at += length;
            return (start, token);
        }
    }

    /// Takes a word, or else passes one unusual space, quote or comment.
    fn word_or_padding(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        if rest.starts_with("//") || rest.starts_with("<-") || rest.starts_with('←') {
            self.skip_line();
            return None;
        }
        if self.eat("/*") {
            while !self.eat("*/") && self.skip_char(|c| !is_line_break(c)) {}
            return None;
        }
        if self.eat("*/") {
            // Text after it means that what came before was a remark, and no part of a row.
            self.skip_spaces();
            return (!self.at_line_end()).then_some("*/");
        }
        if self.skip_char(|c| is_space(c) || is_quote(c)) {
            return None;
        }
        let start = *self;
        loop {
            let plain = self.bytes().iter().take_while(|byte| byte.is_ascii_alphanumeric());
            self.at += plain.count();
            let comment = matches!(
                self.bytes(),
                [b'/', b'/' | b'*', ..] | [b'*', b'/', ..] | [b'<', b'-', ..]
            );
            if comment || !self.skip_char(|c| !ends_word(c)) {
                return Some(start.until(*self));
            }
        }
    }

    /// The bulk of a large grid: right after a field, takes every further cell that has the same
    /// `gap` before and after it, and gives their number. One load and one comparison a cell.
    #[inline]
    pub fn take_repeats(&mut self, gap: &str, cells: &mut Vec<u8>) -> usize {
        let rest = self.bytes().strip_prefix(gap.as_bytes());
        let Some(mut rest) = rest.filter(|_| (1..=MAX_GAP).contains(&gap.len())) else {
            return 0;
        };
        let pattern = gap.bytes().rfold(0, |bits, byte| bits << 8 | u64::from(byte));
        let mask = (1 << (8 * gap.len())) - 1;
        let before = cells.len();
        while let Some(&bytes) = rest.first_chunk() {
            let (bits, digit) = (u64::from_le_bytes(bytes), bytes[0].wrapping_sub(b'0'));
            let length = match bytes {
                _ if (digit <= WALL) | (bytes[0] == b'#') => 1,
                [b'-', b'1', ..] => 2,
                _ => break,
            };
            if bits >> (8 * length) & mask != pattern {
                break;
            }
            cells.push(if digit <= WALL { digit } else { FLOOR });
            rest = &rest[length + gap.len()..];
        }
        self.at = self.text.len() - rest.len() - gap.len();
        cells.len() - before
    }

    /// At the start of a line, passes the marks that comment out or quote it, and gives the first.
    /// A `#` is left, because it can be a cell.
    pub fn take_marks(&mut self) -> Option<(Self, &'a str)> {
        let mut first = None;
        loop {
            while self.skip_char(|c| c == '\t' || is_space(c)) {}
            let start = *self;
            let length = match self.bytes() {
                [b'/', b'/', b'/' | b'!', ..] | [b'/', b'*', b'*', ..] => 3,
                [b'/', b'/' | b'*', ..] => 2,
                [b'-', b'-', b' ', ..] => 2,
                [b'>', ..] | [b'*' | b'%'] | [b'*' | b'%', b' ' | b'\t' | b'\r' | b'\n', ..] => 1,
                _ => return first,
            };
            self.at += length;
            first = first.or(Some((start, start.until(*self))));
        }
    }

    /// Passes `prefix` if it comes next.
    pub fn eat(&mut self, prefix: &str) -> bool {
        let found = self.bytes().starts_with(prefix.as_bytes());
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    /// Moves to the next line break, or to the end.
    pub fn skip_line(&mut self) {
        let line = self.bytes().iter().take_while(|&&byte| !is_line_break(byte.into()));
        self.at += line.count();
    }

    pub fn skip_spaces(&mut self) {
        while self.skip_char(is_space) {}
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.bytes(), [] | [b'\r' | b'\n', ..])
    }

    fn skip_char(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let next = self.rest().chars().next().filter(|&c| wanted(c));
        self.at += next.map_or(0, char::len_utf8);
        next.is_some()
    }

    fn bytes(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// A fault at this position. Lines are counted only now, so that good text does not pay.
    #[cold]
    pub fn error(self, fault: Fault) -> Error {
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for c in self.text[..self.at].chars() {
            match (previous, c) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = c;
        }
        let location = Some(Location::Text { line, column });
        Error { fault, location }
    }

    /// Refuses, at this position, a size past the limits.
    pub fn check_size(self, rows: usize, cols: usize) -> Result<(), Error> {
        Grid::check_size(rows, cols).map_err(|error| self.error(error.fault))
    }

    /// The error for a field here that is no cell.
    #[cold]
    pub fn bad_cell(self, field: &str) -> Error {
        self.error(match field {
            "" => Fault::EmptyCell,
            "." => Fault::DotPicture,
            _ => Fault::BadCell { found: quote(field) },
        })
    }

    /// The error for whatever comes next, in place of `expected`.
    #[cold]
    pub fn unexpected(mut self, expected: &'static str) -> Error {
        match self.token() {
            (start, Token::End) => start.error(Fault::UnexpectedEnd { expected }),
            (start, _) => {
                start.error(Fault::Unexpected { found: quote(start.until(self)), expected })
            }
        }
    }
}

/// Includes what web editors and files leave unseen: zero-width spaces, direction marks, a
/// byte-order mark and the Ctrl-Z that ends old Windows files.
pub fn is_space(c: char) -> bool {
    let unseen = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a');
    unseen || (c.is_whitespace() && c != '\t' && !is_line_break(c))
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\r' | '\n')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘' | '’' | '“' | '”')
}

fn ends_word(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t' | '[' | ']' | '{' | '}' | '(' | ')' | '←')
        || is_line_break(c)
        || is_space(c)
        || is_quote(c)
}
