//! What one line holds, whatever it turns out to be: a row, a size line or prose.

use super::field::{cell, is_figure, is_word, number, quote};
use super::scanner::Scanner;
use crate::{Error, FLOOR, Fault};

/// A piece of a line, and where it starts.
pub type Field<'a> = (Scanner<'a>, &'a str);

/// A form that marks its own end, and has its own reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Embedded {
    NestedLists,
    MovingAi,
    SavedFile,
}

/// How many fields of each kind there are.
#[derive(Clone, Copy, Default)]
pub struct Tally<'a> {
    pub cells: usize,
    /// All that are not cells.
    pub bad: usize,
    /// Those of the bad that read as language, and not as a slip of the finger.
    pub words: usize,
    /// Those of the bad that are numbers, or the `.` of a picture.
    pub figures: usize,
    /// The text of the bad, if it is the same for all.
    only_bad: Option<&'a str>,
}

impl<'a> Tally<'a> {
    pub fn width(&self) -> usize {
        self.cells + self.bad
    }

    /// Language does not repeat itself as `NaN NaN` or `x x x` do.
    pub fn repeats_itself(&self) -> bool {
        self.bad > 1
            && self
                .only_bad
                .is_some_and(|field| field.starts_with(|c: char| c.is_ascii_alphabetic()))
    }

    pub fn add_bad(&mut self, field: &'a str) {
        self.only_bad = Some(field).filter(|_| self.bad == 0 || self.only_bad == Some(field));
        self.bad += 1;
        self.words += usize::from(is_word(field));
        self.figures += usize::from(!field.is_empty() && field.chars().all(is_figure));
    }
}

/// One line that is not blank.
pub struct Line<'a> {
    /// After any comment marks. For an embedded form, where that starts.
    pub start: Scanner<'a>,
    /// From `start` to the end of the last field.
    pub text: &'a str,
    pub embedded: Option<Embedded>,
    /// Whether a blank line comes before it.
    pub after_blank: bool,
    /// The mark that comments it out or quotes it, other than `#`.
    pub mark: Option<Field<'a>>,
    /// Whether it starts with `#`, a cell or a comment mark. The fields below leave that out.
    pub hash: bool,
    /// Whether it starts with a bracket.
    pub bracketed: bool,
    /// Whether it is one word, which is then read one character a cell.
    pub packed: bool,
    /// The first two fields.
    pub head: [&'a str; 2],
    /// The values of those fields, or characters, that are cells.
    pub cells: Vec<u8>,
    /// By fields, even if packed.
    pub tally: Tally<'a>,
    pub first_bad: Option<Field<'a>>,
    /// The first bad field after `head`, with its index.
    pub bad_after_head: Option<(usize, Field<'a>)>,
    /// What follows the first field: a separator, or a space.
    pub separator: u8,
    /// The first field that is set off in another way than that.
    pub odd_separator: Option<Scanner<'a>>,
}

impl<'a> Line<'a> {
    pub fn new(start: Scanner<'a>) -> Self {
        Self {
            start,
            text: "",
            embedded: None,
            after_blank: false,
            mark: None,
            hash: false,
            bracketed: false,
            packed: false,
            head: [""; 2],
            cells: Vec::new(),
            tally: Tally::default(),
            first_bad: None,
            bad_after_head: None,
            separator: b' ',
            odd_separator: None,
        }
    }

    #[inline]
    pub fn push(&mut self, field: Field<'a>) {
        let index = self.tally.width();
        if let Some(head) = self.head.get_mut(index) {
            *head = field.1;
        }
        if let Some(cell) = cell(field.1) {
            self.cells.push(cell);
            self.tally.cells += 1;
            return;
        }
        self.tally.add_bad(field.1);
        self.first_bad.get_or_insert(field);
        if index >= self.head.len() {
            self.bad_after_head.get_or_insert((index, field));
        }
    }

    /// Reads a line of one word again, one character a cell.
    pub fn unpack(&mut self) {
        let mut word = self.head[0];
        // Alone on its line, `0.0` may be a packed row with a slip in it.
        if self.tally.width() != 1 || (self.first_bad.is_none() && !word.contains('.')) {
            return;
        }
        self.packed = word.chars().nth(1).is_some();
        if let Some(rest) = word.strip_prefix('#').filter(|_| !self.hash) {
            (self.hash, self.head[0], word) = (true, rest, rest);
        }
        let value = |byte| match byte {
            b'0'..=b'6' => Some(byte - b'0'),
            b'#' => Some(FLOOR),
            _ => None,
        };
        self.cells.clear();
        self.cells.extend(word.bytes().map_while(value));
        let rest = &word[self.cells.len()..];
        let mut at = self.start;
        at.at += self.text.len() - rest.len();
        self.first_bad = rest.chars().next().map(|c| (at, &rest[..c.len_utf8()]));
    }

    /// Whether it has fields, and all are cells.
    pub fn is_row(&self) -> bool {
        self.embedded.is_none() && self.first_bad.is_none() && self.width() > 0
    }

    /// Whether it is one digit, which may be a row, a count or an answer.
    pub fn is_lone_cell(&self) -> bool {
        self.is_row() && self.text.len() == 1 && !self.hash
    }

    /// Whether `word` shows that a `#` after the fields starts a remark. If so, that is no cell.
    pub fn ends_at_remark(&mut self, word: &str) -> bool {
        let (after_hash, width) = (self.text.ends_with('#'), self.tally.width());
        let text = word.strip_prefix('#').or(after_hash.then_some(word));
        // One letter may be a slip in a row, but `4 6 # N M` is a size line.
        let remark = text.is_some_and(|text| is_word(text) || (width == 3 && text >= "A"));
        if !remark || width < 3 || self.bad_after_head.is_some() {
            return false;
        }
        if after_hash {
            self.cells.pop();
            self.tally.cells -= 1;
        }
        true
    }

    /// A mark that other lines of the same comment would have too. `/*` is no such mark.
    pub fn line_mark(&self) -> Option<Field<'a>> {
        self.mark.filter(|mark| !mark.1.starts_with("/*"))
    }

    /// As a row, with a leading `#` taken for a cell.
    pub fn width(&self) -> usize {
        self.cells.len() + usize::from(self.hash)
    }

    /// Its value, if it is one number as people write them: with no leading zero.
    pub fn bare_number(&self) -> Option<usize> {
        let word = self.head[0];
        number(word).filter(|_| self.tally.width() == 1 && (word == "0" || !word.starts_with('0')))
    }

    /// The numbers that it starts with, if they could be a size.
    pub fn two_numbers(&self) -> Option<(usize, usize)> {
        let numbers = number(self.head[0]).zip(number(self.head[1]));
        numbers.filter(|_| !self.bracketed && self.embedded.is_none())
    }

    /// The error for this whole line, in place of `expected`.
    pub fn unexpected(&self, expected: &'static str) -> Error {
        let found = quote(self.text);
        self.start.error(Fault::Unexpected { found, expected })
    }

    /// Refuses it if one of its fields is no cell.
    pub fn check_cells(&self) -> Result<(), Error> {
        self.first_bad.map_or(Ok(()), |(at, field)| Err(at.bad_cell(field)))
    }
}
