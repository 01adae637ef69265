//! Cuts one line into words, separators and brackets, and those into fields.

use super::field::WATCHED;
use crate::WALL;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Word,
    /// A comma, a semicolon, a bar or a tab. Two of a kind hold an empty field.
    Separator(u8),
    Open,
    Close,
}

/// What is left of a line. Padding is passed over, and so is `/* … */`.
pub struct Tokens<'a>(pub &'a str);

impl<'a> Tokens<'a> {
    pub fn next(&mut self) -> Option<(Token, &'a str)> {
        let mut rest = self.0.trim_start_matches(is_padding);
        while let [b'/', b'*', ..] = rest.as_bytes() {
            rest = rest[2..].split_once("*/")?.1.trim_start_matches(is_padding);
        }
        let (token, length) = match *rest.as_bytes().first()? {
            byte @ (b',' | b';' | b'|' | b'\t') => (Token::Separator(byte), 1),
            0xe2 if rest.starts_with('│') => (Token::Separator(b'|'), '│'.len_utf8()),
            b't' if before(self.0, rest).ends_with('\\') => (Token::Separator(b'\t'), 1),
            b'[' | b'{' | b'(' => (Token::Open, 1),
            b']' | b'}' | b')' => (Token::Close, 1),
            _ => (Token::Word, word_length(rest)),
        };
        self.0 = &rest[length..];
        Some((token, &rest[..length]))
    }

    /// The bulk of a large grid: after a field, takes each cell that has the same gap around it.
    pub fn take_cells(&mut self, cells: &mut Vec<u8>) {
        let in_gap = |byte: &u8| matches!(byte, b' ' | b'"' | b',' | b';' | b'|' | b'\t');
        let length = self.0.bytes().take_while(in_gap).count();
        let (gap, mut rest) = (&self.0[..length], &self.0.as_bytes()[length..]);
        // A cell and its gap must fit in one 64-bit word, and two separators hold an empty field.
        if length == 0 || length > 6 || (length > 1 && gap.trim_matches([' ', '"']).len() > 1) {
            return;
        }
        let short = |bytes: &[u8]| bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let pattern = short(gap.as_bytes());
        let (mask, stride, zero) = ((1 << (8 * length)) - 1, length + 1, pattern << 8 | 0x30);
        let word = |bytes: &[u8]| bytes.first_chunk().map_or(0, |&it| u64::from_le_bytes(it));
        // Four digits at a time. Only a digit with this gap differs from a 0 with it by at most 6.
        while rest.len() >= 3 * stride + 8 {
            let digit = |at: usize| word(&rest[at * stride..]) & (mask << 8 | 0xff) ^ zero;
            let [a, b, c, d] = [digit(0), digit(1), digit(2), digit(3)];
            if a.max(b).max(c).max(d) > WALL.into() {
                break;
            }
            cells.extend_from_slice(&[a as u8, b as u8, c as u8, d as u8]);
            rest = &rest[4 * stride..];
        }
        while let [b'0'..=b'6' | b'#', after @ ..] | [b'-', b'1', after @ ..] = rest
            && after.get(..length).map(short) == Some(pattern)
        {
            cells.push(rest[0].wrapping_sub(b'0').min(WATCHED));
            rest = &after[length..];
        }
        self.0 = &self.0[self.0.len() - rest.len() - gap.len()..];
    }
}

/// The fields of a line. Brackets may stand before them all. Between two, a bracket is a field.
pub struct Fields<'a> {
    pub tokens: Tokens<'a>,
    /// Whether a field has come before.
    pub started: bool,
    /// The separator that has come since.
    pub separator: Option<u8>,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            let is_padded = !self.started || self.separator.is_some_and(|before| before != b'\t');
            match self.tokens.next()? {
                // Tabs indent a row or pad a separator, and a bar is the edge of a table.
                (Token::Separator(b'\t'), _) if is_padded => {}
                (Token::Separator(next), text) => {
                    if self.separator.replace(next) == Some(next) || !self.started && next != b'|' {
                        return Some(&text[..0]);
                    }
                }
                (Token::Open | Token::Close, _) if !self.started => {}
                (_, text) => {
                    (self.started, self.separator) = (true, None);
                    return Some(text);
                }
            }
        }
    }
}

fn word_length(text: &str) -> usize {
    let plain = text.bytes().take_while(|byte| matches!(byte, b'.'..=b':' | b'<'..=b'Z')).count();
    text[plain..].find(ends_word).map_or(text.len(), |more| plain + more)
}

pub fn ends_word(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '│' | '\t' | '[' | ']' | '{' | '}' | '(' | ')') || is_padding(c)
}

/// What counts for nothing: spaces of any kind, quotes, and what editors leave unseen, such as
/// zero-width spaces, a byte-order mark and the Ctrl-Z that ends old Windows files.
pub fn is_padding(c: char) -> bool {
    matches!(c, ' ' | '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '\\') || is_space(c)
}

fn is_space(c: char) -> bool {
    let unseen = || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a');
    !c.is_ascii_graphic() && c != '\t' && (c.is_whitespace() || unseen())
}

pub fn trim_start(text: &str) -> &str {
    text.trim_start_matches(|c| c == '\t' || is_space(c))
}

/// `text` from the start of `piece`, which lies in it.
pub fn from<'a>(text: &'a str, piece: &str) -> &'a str {
    &text[before(text, piece).len()..]
}

/// `text` up to the start of `piece`, which lies in it.
pub fn before<'a>(text: &'a str, piece: &str) -> &'a str {
    &text[..piece.as_ptr().addr() - text.as_ptr().addr()]
}

/// What lies in `text` between two of its pieces.
pub fn between<'a>(text: &'a str, first: &str, second: &str) -> &'a str {
    before(&from(text, first)[first.len()..], second)
}
