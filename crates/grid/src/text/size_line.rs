//! The problem's own format: a size line, then that many rows.

use super::field::number;
use super::line::Line;
use super::prose::{census, is_label, is_mostly_cells, is_partly_cells};
use super::refusal::{Read, Refusal, placed, refuse};
use super::token::between;
use super::unwrap::Lines;
use super::{one_line, rows};
use crate::error::quote;
use crate::{Fault, Grid};

/// What prose puts between a size's two numbers, and what it puts before them both.
const JOINTS: [&str; 9] = ["x", "×", "*", "by", "m", "rows", "cols", "행", "가로"];
const SIZE_NAMES: [&str; 3] = ["size", "nm", "크기"];

/// What a size line says.
#[derive(Clone, Copy)]
pub struct Size<'a> {
    pub rows: usize,
    pub cols: usize,
    pub has_note: bool,
    text: &'a str,
    pub hashes: usize,
}

impl<'a> Size<'a> {
    fn with_any_note(line: &Line<'a>) -> Option<Self> {
        let ((rows, cols), has_note) = (line.two_numbers()?, line.fields().nth(2).is_some());
        Some(Self { rows, cols, has_note, text: line.text, hashes: line.hashes })
    }

    /// What a line of two numbers alone says.
    pub fn of(line: &Line<'a>) -> Option<Self> {
        Self::with_any_note(line).filter(|size| !size.has_note)
    }

    /// What `line` says, if it is a size line above the line `below`.
    pub fn above(line: &Line<'a>, below: Option<&Line>) -> Option<Self> {
        let size @ Self { rows, cols, .. } = Self::with_any_note(line)?;
        let width = |line: &Line| line.fields().count() + line.hashes;
        let is_like = |row: &Line| is_mostly_cells(row) && width(row) == width(line);
        let stands_out = || !below.is_some_and(is_like);
        let marked = below.filter(|below| below.hashes >= line.hashes);
        let declares = match line.fields().nth(2) {
            Some(third) if rows.min(cols) == 0 || number(third).is_some() => false,
            // A note, unless the line is a damaged row.
            Some(_) => {
                let [fields, cells, words] = census(line.fields().skip(2));
                cells * 2 < fields && (words > 0 || stands_out())
            }
            // `#1 6` numbers an answer, unless rows follow that are commented in the same way.
            None if line.commented => marked.is_some_and(|row| match Size::of(row) {
                Some(next) => cols == 2 && next.rows != rows + 1,
                None => is_mostly_cells(row) && (cols == 1 || !is_label(row)),
            }),
            // `# 2 3` may be a row, and `0 1` in a table of pairs is no size.
            None if rows.min(cols) > 0 => line.hashes == 0 || marked.is_some() || stands_out(),
            None => line.hashes == 0 && stands_out(),
        };
        declares.then_some(size)
    }

    /// The size that ends a line such as `Input: 4 6`, if the row `below` is that wide.
    pub fn after_label(line: &Line<'a>, below: &Line) -> Option<Self> {
        let label = line.body.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let is_label = label.ends_with([':', ')', '(', ']', '[', '{', '*']) || label == "<!--";
        let size = Self::of(&Line::new(&line.body[label.len()..]))?;
        let fits = size.rows > 0 && below.is_row() && below.width() == size.cols + line.hashes;
        (fits && is_label && label.len() > 1).then_some(Self { hashes: line.hashes, ..size })
    }

    /// The size that prose states, as in `a 4x6 office`, `N = 4, M = 6` or `size: 4 6`.
    pub fn stated(line: &Line<'a>) -> Option<Self> {
        let numbers = || line.body.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
        let letters = |text: &str| text.to_ascii_lowercase().replace([' ', ',', '=', ':'], "");
        numbers().zip(numbers().skip(1)).take(2).find_map(|(first, second)| {
            let joint = letters(between(line.body, first, second));
            let before = between(line.body, &line.body[..0], first);
            let is_named = SIZE_NAMES.iter().any(|name| letters(before).ends_with(name));
            let is_size = if joint.is_empty() { is_named } else { JOINTS.contains(&&*joint) };
            let (rows, cols, text) = (number(first)?, number(second)?, first);
            // The problem's statement says that a cell is 1×1, and `x1 x2` names columns.
            let is_size = is_size && rows.max(cols) > 1 && !before.ends_with(['x', 'X']);
            is_size.then_some(Self { rows, cols, has_note: false, text, hashes: 0 })
        })
    }

    /// Whether `line` is meant as the first row. After prose or a note, numbers are rather not.
    pub fn starts(self, line: &Line, after_prose: bool) -> bool {
        let is_number = is_label(line) && !line.bracketed;
        let is_other = Size::of(line).is_some() || (is_number && line.hashes <= self.hashes);
        let fits = (self.cols..=self.cols + line.hashes).contains(&line.width());
        (fits || !is_other || !(after_prose || self.has_note))
            && (is_mostly_cells(line) || is_partly_cells(line, self.cols, line.packed))
    }

    /// Refuses a grid of another size.
    pub fn check(self, grid: Grid) -> Read<Grid> {
        let fits = (grid.rows(), grid.cols()) == (self.rows, self.cols);
        if fits { Ok(grid) } else { refuse(self.text, self.mismatch(grid.rows(), grid.cols())) }
    }

    /// The fault of rows that make a grid of another size.
    pub fn mismatch(self, found_rows: usize, found_cols: usize) -> Fault {
        let Self { rows, cols, .. } = self;
        if (found_rows, found_cols) == (cols, rows) {
            return Fault::SizeSwapped { rows, cols };
        }
        Fault::SizeMismatch { rows, cols, found_rows, found_cols }
    }
}

/// Refuses a grid if the prose `above` it states another size, even with the width first.
pub fn check_stated(above: Option<&Line>, grid: Grid) -> Read<Grid> {
    match above.and_then(Size::stated) {
        Some(size) if (size.cols, size.rows) != (grid.rows(), grid.cols()) => size.check(grid),
        _ => Ok(grid),
    }
}

/// Refuses a block of rows at whose edge a size line may be mistaken, whatever else is declared.
pub fn check_none_is_lost(above: Option<&Line>, block: &[Line], below: Option<&Line>) -> Read<()> {
    let last = &block[block.len() - 1];
    // As in `4 O`, or `4 6 6`, above 4 rows of 6.
    let above = above.map(|line| (line, block.len()));
    for (line, rows) in above.into_iter().chain([(&block[0], block.len() - 1)]) {
        let [fields, _, words] = census(line.fields().take(4));
        let sides = [rows, last.width() - line.hashes.min(last.hashes)].map(Some);
        let right = line.fields().zip(sides).filter(|&(field, side)| number(field) == side).count();
        if words == 0 && right > 0 && right + 1 == fields && fields + line.hashes < last.width() {
            return Err(Refusal::unexpected(line.body.trim_ascii(), "rows cols"));
        }
    }
    // Under rows of three, `2 3` may be one more that has lost a cell.
    let size = below.filter(|line| line.blanks == 0 && !is_label(last)).and_then(Size::of);
    let doubtful = size.filter(|size| size.cols == 3 && last.width() == 3 && size.rows <= 6);
    doubtful.map_or(Ok(()), |size| refuse(size.text, Fault::AmbiguousSize))
}

/// Reads as many rows as the size says, from `first` on, and checks that none is left over.
pub fn read_rows<'a>(size: Size, first: Option<Line<'a>>, lines: &mut Lines<'a>) -> Read<Grid> {
    let Size { rows: height, cols, .. } = size;
    placed(size.text, Grid::check_size(height, cols))?;
    let first = first.ok_or_else(|| Refusal::at(size.text, size.mismatch(0, cols)))?;
    // The size settles whether a leading `#` is a cell or a comment mark.
    let counts = [size.hashes, first.width().saturating_sub(cols)];
    let hashes = counts.into_iter().find(|count| (1..=first.hashes).contains(count)).unwrap_or(0);
    let (width, packed) = (hashes + cols, first.packed);

    let is_answer = |line: &Line| line.packed && !packed && line.lone_number().is_some();
    let is_row = |line: &Line| line.is_row() || is_partly_cells(line, width, packed);
    let others = std::iter::from_fn(|| lines.take_if(|line| is_row(line) && !is_answer(line)));
    let rows: Vec<_> = [first].into_iter().chain(others).take(height).collect();
    let last = &rows[rows.len() - 1];
    let alike = |line: &Line| line.is_row() && line.width() == last.width();
    let more = |lines: &mut Lines| std::iter::from_fn(|| lines.take_if(alike)).count();
    let is_wrong = last.width() != width && rows::without_answer(last, width).is_none();
    if is_wrong && rows.iter().all(alike) {
        // The rows agree with each other, so the size line is to blame.
        let fault = size.mismatch(rows.len() + more(lines), last.width().saturating_sub(hashes));
        let swapped = matches!(fault, Fault::SizeSwapped { .. });
        return refuse(if swapped { size.text } else { rows[0].text }, fault);
    }
    let grid = size.check(rows::join(&rows, hashes, Some((height, cols)))?)?;

    let Some(next) = lines.peek().filter(|n| n.blanks <= last.blanks) else { return Ok(grid) };
    let (at, fits) = (next.text, alike(next) && next.packed == last.packed);
    let [fields, cells, words] = census(next.fields());
    let is_extra = match next.lone_number() {
        Some(_) if cols == 1 && next.hashes == hashes && !next.bracketed => {
            let found = quote(next.body.trim_ascii());
            return refuse(at, Fault::AmbiguousNumber { rows: height, found });
        }
        Some(number) => fits || (packed && next.hashes == 0 && number > height * cols),
        // In a grid of two columns, `0 0` is more likely a row than a size.
        None if Size::above(next, None).is_some() => fits && next.cells.contains(&0),
        None if matches!(one_line::read(next), Some(Ok(_))) || is_label(next) => fits,
        // Once a grid has all its rows, language and code are far more likely than another.
        None if !next.packed && words > 0 && 2 * cells < fields + words => false,
        None => next.is_row() || is_partly_cells(next, width, packed && next.packed),
    };
    if is_extra {
        next.check_cells()?;
        return refuse(at, size.mismatch(height + more(lines).max(1), cols));
    }
    Ok(grid)
}
