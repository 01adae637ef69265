//! What one line holds, whatever it turns out to be: a row, a size line or prose.

use super::field::{WATCHED, cell, is_packed_cell, is_word, number};
use super::refusal::{Read, Refusal};
use super::token::{Fields, Tokens, between, ends_word, from, is_padding, trim_start};
use crate::MAX_SIDE;

#[derive(Clone, Default)]
pub struct Line<'a> {
    /// From after the comment marks, but with any `#`.
    pub text: &'a str,
    /// How many bytes stand before `body`.
    pub indent: usize,
    /// How many blank lines come before it.
    pub blanks: usize,
    /// Whether a table's border, or a row of separators alone, comes before it.
    pub divided: bool,
    /// Whether `text` is a link's payload.
    pub link: bool,
    /// How many marks comment it out or quote it, and the last of them.
    pub marks: (usize, &'a str),
    /// How many `#` it starts with. They may be comment marks or cells, and are in `cells`.
    pub hashes: usize,
    /// Whether they are surely marks, as in `#0 1 0` and `# [0, 1, 0]`.
    pub commented: bool,
    /// From after those to the end of the last field.
    pub body: &'a str,
    pub bracketed: bool,
    /// Whether it is one word, which is then read one character a cell.
    pub packed: bool,
    /// The cells up to `bad`.
    pub cells: Vec<u8>,
    /// The first field that is no cell.
    pub bad: Option<&'a str>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut line = Self { text: trim_start(text), body: text, ..Self::default() };
        line.take_marks();
        let marks = &line.text[..line.text.len() - line.body.len()];
        let joined = (line.hashes > 1 && marks.contains("##"))
            || (line.hashes > 0 && line.body.starts_with(|c: char| c.is_ascii_digit()));
        line.indent = text.len() - trim_start(line.body).len();
        line.bracketed = trim_start(line.body).starts_with(['[', '{', '(']);
        line.take_cells(line.body);
        if let Some(remark) = line.bad.and_then(|_| find_remark(line.body)) {
            line.take_cells(&line.body[..remark]);
        }
        line.packed |= joined && line.fields().nth(1).is_none();
        line.commented = line.hashes > 0 && (line.bracketed || (joined && !line.packed));
        line
    }

    fn take_marks(&mut self) {
        loop {
            let rest = trim_start(self.body);
            let length = match rest.as_bytes() {
                [b'#', ..] => {
                    (self.hashes, self.body) = (self.hashes + 1, &rest[1..]);
                    continue;
                }
                [b'/', b'/' | b'*', b'/' | b'!' | b'*', ..] if !rest.starts_with("////") => 3,
                [b'/', b'/' | b'*', ..] | [b'-', b'-', b' ' | b'0'..=b'9', ..] => 2,
                [b'>' | b'%', ..] | [b'*'] | [b'*' | b'!', b' ' | b'\t', ..] => 1,
                [b'-', b' ', b'[', ..] | [b'+', b'0'..=b'9', ..] => 1,
                [b';', b' ', ..] | [b';', b';', b' ', ..] if !rest[2..].contains(';') => 1,
                _ => return self.body = if self.hashes > 0 { self.body } else { rest },
            };
            // The other lines of a comment do not repeat its `/*`.
            if !rest.starts_with("/*") {
                self.marks = (self.marks.0 + self.hashes + 1, &rest[..length]);
            }
            self.text = trim_start(&rest[length..]);
            (self.hashes, self.body) = (0, self.text);
        }
    }

    fn take_cells(&mut self, body: &'a str) {
        self.body = body.trim_end_matches(|c| ends_word(c) && !matches!(c, '[' | '{' | '('));
        // `# ]` and `# '''` hold no cell.
        let is_bare = self.body.is_empty() && (self.hashes == 1 || body.starts_with(' '));
        self.bad = (is_bare && body.contains(['`', '\'', '"', ']', '}'])).then_some(body);
        self.cells = Vec::with_capacity(self.hashes + body.len().min(2 * MAX_SIDE) / 2 + 1);
        self.cells.resize(self.hashes, WATCHED);
        let mut fields = self.fields();
        while let Some(field) = fields.next() {
            let is_alone = self.width() == self.hashes && fields.tokens.0.is_empty();
            // Alone on its line, `0.0` may be a packed row with a slip in it.
            match cell(field).filter(|_| field.len() < 3 || !is_alone) {
                Some(value) => self.cells.push(value),
                None if is_alone => return self.unpack(field),
                None => return self.bad = Some(field),
            }
            fields.tokens.take_cells(&mut self.cells);
        }
    }

    fn unpack(&mut self, word: &'a str) {
        let good = word.bytes().take_while(|&byte| is_packed_cell(byte.into()));
        self.cells.extend(good.map(|byte| byte.wrapping_sub(b'0').min(WATCHED)));
        self.bad = word[self.width() - self.hashes..].matches(|_| true).next();
        self.packed = word.chars().nth(1).is_some();
    }

    /// The fields after the leading `#`s.
    pub fn fields(&self) -> Fields<'a> {
        let started = self.hashes > 0 && !self.bracketed;
        Fields { tokens: Tokens(self.body), started, separator: None }
    }

    /// As many of them as a row with a label can have, and one more.
    pub fn all_fields(&self) -> Vec<&'a str> {
        self.fields().take(MAX_SIDE + 2).collect()
    }

    /// What stands between them, but for spaces beside `-1`, which may only line it up.
    pub fn gaps(&self) -> Vec<&'a str> {
        let gap = |pair: &[&str]| between(self.body, pair[0], pair[1]);
        let lines_up = |pair: &[&str]| pair.contains(&"-1") && gap(pair).bytes().all(|b| b == b' ');
        self.all_fields().windows(2).filter(|pair| !lines_up(pair)).map(gap).collect()
    }

    pub fn has_word(&self) -> bool {
        self.fields().any(is_word)
    }

    /// Whether it has this many fields, with or without the leading `#`s.
    pub fn is_as_wide_as(&self, width: usize) -> bool {
        let count = self.all_fields().len();
        count == width || count + self.hashes == width
    }

    /// The same line without its first `count` fields.
    pub fn skip_fields(&self, count: usize) -> Self {
        let rest = self.fields().nth(count).map_or(&self.body[..0], |field| from(self.body, field));
        Self { blanks: self.blanks, divided: self.divided, marks: self.marks, ..Self::new(rest) }
    }

    /// Whether it has fields, and all are cells.
    pub fn is_row(&self) -> bool {
        self.bad.is_none() && !self.cells.is_empty()
    }

    /// As a row, with the leading `#`s taken for cells.
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Its value, if it is one number as people write a count: under 12 digits, and no leading 0.
    pub fn lone_number(&self) -> Option<usize> {
        let mut fields = (self.width() < 12).then(|| self.fields())?;
        let field = fields.next().filter(|&field| field == "0" || !field.starts_with('0'))?;
        number(field).filter(|_| fields.next().is_none())
    }

    /// The numbers that it starts with, if they could be a size.
    pub fn two_numbers(&self) -> Option<(usize, usize)> {
        let mut numbers = (!self.bracketed && !self.packed).then(|| self.fields().map(number))?;
        Some((numbers.next()??, numbers.next()??))
    }

    /// Its numbers, if it is two and no more.
    pub fn pair(&self) -> Option<(usize, usize)> {
        self.fields().nth(2).is_none().then(|| self.two_numbers())?
    }

    /// Whether its fields start with these words.
    pub fn starts_with(&self, words: &str) -> bool {
        let mut fields = self.fields();
        self.bad.is_some() && words.split(' ').all(|word| fields.next() == Some(word))
    }

    /// Refuses it if one of its fields is no cell.
    pub fn check_cells(&self) -> Read<()> {
        self.bad.map_or(Ok(()), |field| Err(Refusal::bad_cell(field)))
    }
}

/// Where the remark starts that ends a line. `#` starts one if language follows, as `#REF!` is not.
fn find_remark(text: &str) -> Option<usize> {
    let is_language = |word: &str| is_word(word) && !word.ends_with(['!', '?']);
    let word = |at: usize| trim_start(&text[at..]).split(|c| c == '#' || ends_word(c)).next();
    (0..text.len()).find(|&at| match text.as_bytes()[at..] {
        [b'/', b'/', ..] | [b'<', b'-', ..] | [0xe2, 0x86, 0x90, ..] => true,
        [b'/', b'*', ..] => text.ends_with("*/"),
        [b'*', b'/', ..] => text[at + 2..].chars().all(is_padding),
        [b'#', ..] => text[..at].ends_with(ends_word) && word(at + 1).is_some_and(is_language),
        _ => false,
    })
}
