//! Cuts text into words, separators, brackets and line breaks.

use crate::{Error, FLOOR, Fault, Location};

/// Longer words are shortened in messages.
const QUOTED_CHARS: usize = 24;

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
            let plain = self
                .bytes()
                .iter()
                .take_while(|byte| byte.is_ascii_alphanumeric());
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

    /// The bulk of a large grid: cells that are each followed by `separator` and another digit.
    pub fn take_plain_cells(&mut self, separator: u8, cells: &mut Vec<u8>) {
        let mut rest = self.bytes();
        loop {
            let (cell, length) = match *rest {
                [cell @ b'0'..=b'6', next, b'0'..=b'6', ..] if next == separator => (cell, 2),
                [cell @ b'0'..=b'6', next, b' ', b'0'..=b'6', ..] if next == separator => (cell, 3),
                _ => break,
            };
            cells.push(cell - b'0');
            rest = &rest[length..];
        }
        self.at = self.text.len() - rest.len();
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
        let line = self
            .bytes()
            .iter()
            .take_while(|&&byte| !is_line_break(byte.into()));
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

    /// The error for a field here that is no cell.
    #[cold]
    pub fn bad_cell(self, field: &str) -> Error {
        self.error(match field {
            "" => Fault::EmptyCell,
            "." => Fault::DotPicture,
            _ => Fault::BadCell {
                found: quote(field),
            },
        })
    }

    /// The error for whatever comes next, in place of `expected`.
    #[cold]
    pub fn unexpected(mut self, expected: &'static str) -> Error {
        match self.token() {
            (start, Token::End) => start.error(Fault::UnexpectedEnd { expected }),
            (start, _) => start.error(Fault::Unexpected {
                found: quote(start.until(self)),
                expected,
            }),
        }
    }
}

/// The value of a cell. `#` and `-1` are watched floor, and `2.0` is how NumPy prints 2.
#[inline]
pub fn cell(word: &str) -> Option<u8> {
    match word.as_bytes() {
        [digit @ b'0'..=b'6'] => Some(digit - b'0'),
        b"#" | b"-1" | b"-1." | b"-1.0" => Some(FLOOR),
        [digit @ b'0'..=b'6', b'.', fraction @ ..] => {
            let zeros = fraction.strip_suffix(b"e+00").unwrap_or(fraction);
            zeros
                .iter()
                .all(|&byte| byte == b'0')
                .then_some(digit - b'0')
        }
        _ => None,
    }
}

/// The value of a word of digits alone. One that is too large to hold is past every limit anyway.
pub fn number(word: &str) -> Option<usize> {
    let push = |value: usize, byte: u8| {
        let digit = char::from(byte).to_digit(10)?;
        Some(value.saturating_mul(10).saturating_add(digit as usize))
    };
    word.bytes().try_fold(0, push).filter(|_| !word.is_empty())
}

/// A piece of the input for a message: short, and with no character that a terminal would obey.
pub fn quote(text: &str) -> String {
    let visible = |c: char| match c {
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or(c),
        '\x7f'..='\u{9f}' => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let mut chars = text.chars();
    let mut quoted: String = chars.by_ref().take(QUOTED_CHARS).map(visible).collect();
    quoted.extend(chars.next().map(|_| '…'));
    quoted
}

/// Includes what web editors and files leave unseen: zero-width spaces, direction marks, a
/// byte-order mark and the Ctrl-Z that ends old Windows files.
pub fn is_space(c: char) -> bool {
    let unseen = matches!(
        c,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a'
    );
    unseen || (c.is_whitespace() && c != '\t' && !is_line_break(c))
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\r' | '\n')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘' | '’' | '“' | '”')
}

fn ends_word(c: char) -> bool {
    matches!(
        c,
        ',' | ';' | '|' | '\t' | '[' | ']' | '{' | '}' | '(' | ')' | '←'
    ) || is_line_break(c)
        || is_space(c)
        || is_quote(c)
}
