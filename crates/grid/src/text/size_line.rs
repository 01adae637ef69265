//! The problem's own format: a size line, then that many rows.

use super::field::number;
use super::line::Line;
use super::one_line;
use super::prose::{is_rowlike, may_be_aside, may_be_row, stated_size};
use super::refusal::{Read, Refusal, placed, refuse};
use super::rows::{self, Size};
use super::unwrap::Lines;
use crate::error::quote;
use crate::{Fault, Grid};

/// What `line` says, if it is a size line above the line `below`.
pub fn find<'a>(line: &Line<'a>, below: Option<&Line>) -> Option<Size<'a>> {
    let Some((rows, cols)) = line.two_numbers() else { return after_label(line, below?) };
    let size = Size { rows, cols, text: line.text, hashes: line.hashes };
    let width = line.all_fields().len() + line.hashes;
    let stands_out = || !below.is_some_and(|row| is_rowlike(row) && row.is_as_wide_as(width));
    let marked = below.filter(|below| below.hashes >= line.hashes);
    let opens =
        |it: &Line| it.text.contains(['[', '{']) || is_first_row(it, size, it.pair().is_none());
    let declares = match line.fields().nth(2) {
        Some(third) if rows.min(cols) == 0 || number(third).is_some() => false,
        // A note, unless the line is a damaged row or no rows follow.
        Some(_) => (line.has_word() || stands_out()) && below.is_some_and(opens),
        // `#1 6` numbers an answer, unless rows follow that are commented in the same way.
        None if line.commented => marked.is_some_and(|row| match row.pair() {
            Some((next, _)) => cols == 2 && next != rows + 1,
            None => is_rowlike(row) && (cols == 1 || !may_be_aside(row)),
        }),
        // `# 2 3` may be a row, and `0 1` is a header or a row.
        None if rows.min(cols) > 0 => line.hashes == 0 || marked.is_some() || stands_out(),
        None => line.hashes == 0 && (rows, cols) != (0, 1) && stands_out(),
    };
    declares.then_some(size)
}

/// The size that ends a line such as `Input: 4 6`, if the row `below` is that wide.
fn after_label<'a>(line: &Line<'a>, below: &Line) -> Option<Size<'a>> {
    let label = line.body.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == ',');
    let (text, hashes) = (line.body[label.len()..].trim_matches([' ', ',']), line.hashes);
    let (rows, cols) = (!line.is_row()).then(|| Line::new(text).pair())??;
    let is_label = label.ends_with([':', ')', '(', ']', '[', '{', '*']) || label == "-";
    let fits = rows > 0 && below.is_row() && below.width() - hashes.min(below.hashes) == cols;
    let declares = fits && (is_label || (cols > 1 && line.has_word()));
    declares.then_some(Size { rows, cols, text, hashes })
}

/// Whether `line` is meant as the first row. Unless one `is_due`, a count or a size is rather not.
pub fn is_first_row(line: &Line, Size { cols, hashes, .. }: Size, is_due: bool) -> bool {
    let fits = (line.width() - line.hashes..=line.width()).contains(&cols);
    let is_count = may_be_aside(line) && !line.bracketed && line.hashes <= hashes;
    let is_other = line.pair().is_some() || is_count;
    (is_due || fits || !is_other) && (is_rowlike(line) || may_be_row(line, cols, line.packed))
}

/// What `line` has in place of a size line for the row `below`: a heading that states a size,
/// as `Sample 2 (4x6):` does, or a slip such as `4 O`, `4 6 6`, `(4, 6)` or `Test 2 4 6`.
pub fn mistaken(line: &Line, below: &Line) -> Option<Refusal> {
    let width = (below.width() > 1 && line.pair().is_none()).then(|| below.width())?;
    let is_code = !line.is_row() && line.body.contains(['[', '{']);
    let is_slip = match line.all_fields()[..] {
        _ if below.pair().is_some_and(|it| it.1 != 2) || is_code => false,
        [.., rows, cols] if line.has_word() => number(rows).and(number(cols)) == Some(width),
        [rows, cols] if !line.is_row() => number(rows).is_some() != number(cols).is_some(),
        [_, cols] | [_, cols, _] => number(cols) == Some(width) && width > 3 + line.hashes,
        _ => false,
    };
    // A sentence is no heading: it introduces a figure.
    let is_heading =
        !line.is_row() && !line.body.ends_with('.') && line.body.split(' ').count() < 6;
    let size = (is_heading && below.pair().is_none()).then(|| stated_size(line.body)).flatten();
    let is_size = size.is_some_and(|it| it.rows == width || it.cols == width);
    let is_lost = (is_slip || is_size) && after_label(line, below).is_none();
    is_lost.then(|| Refusal::unexpected(line.body.trim_ascii(), "rows cols"))
}

/// Reads as many rows as the size says, from `first` on, and checks that none is left over.
pub fn read_rows<'a>(size: Size, first: Option<Line<'a>>, lines: &mut Lines<'a>) -> Read<Grid> {
    placed(size.text, Grid::check_size(size.rows, size.cols))?;
    let first = first.ok_or_else(|| Refusal::at(size.text, size.mismatch(0, size.cols)))?;
    // The size settles whether a leading `#` is a cell or a comment mark.
    let counts = [size.hashes, first.width().saturating_sub(size.cols)];
    let hashes = counts.into_iter().find(|count| (1..=first.hashes).contains(count)).unwrap_or(0);
    let (width, packed) = (hashes + size.cols, first.packed);

    let is_answer = |line: &Line| line.packed && !packed && line.lone_number().is_some();
    let is_row = |line: &Line| line.is_row() || may_be_row(line, width, packed);
    let others = std::iter::from_fn(|| lines.take_if(&|line| is_row(line) && !is_answer(line)));
    let rows: Vec<_> = [first].into_iter().chain(others).take(size.rows).collect();
    let last = &rows[rows.len() - 1];
    let alike = |line: &Line| line.is_row() && line.width() == last.width();
    let more = |lines: &mut Lines| std::iter::from_fn(|| lines.take_if(&alike)).count();
    let is_wrong = last.width() != width && rows::without_answer(last, width).is_none();
    if is_wrong && rows.iter().all(alike) {
        // The rows agree with each other, so the size line is to blame.
        let found_cols = last.width().saturating_sub(hashes);
        return refuse(size.text, size.mismatch(rows.len() + more(lines), found_cols));
    }
    let grid = size.check(rows::join(&rows, hashes, Some(size))?)?;

    let Some(next) = lines.peek().filter(|n| n.blanks <= last.blanks) else { return Ok(grid) };
    let (at, fits) = (next.text, alike(next) && next.packed == last.packed);
    let is_extra = match next.lone_number() {
        Some(_) if size.cols == 1 && next.hashes == hashes && !next.bracketed => {
            let found = quote(next.body.trim_ascii());
            return refuse(at, Fault::AmbiguousNumber { rows: size.rows, found });
        }
        Some(number) => fits || (packed && next.hashes == 0 && number > grid.cells().len()),
        // In a grid of two columns, `0 0` is more likely a row than a size.
        None if next.pair().is_some() => fits && (next.cells.contains(&0) || next.hashes > hashes),
        None if matches!(one_line::read(next), Some(Ok(_))) || may_be_aside(next) => fits,
        // Once a grid has all its rows, language is far more likely than another.
        None if next.has_word() && !next.packed && !is_rowlike(next) => false,
        None => next.is_row() || may_be_row(next, width, packed && next.packed),
    };
    if is_extra {
        next.check_cells()?;
        return refuse(at, size.mismatch(size.rows + more(lines).max(1), size.cols));
    }
    Ok(grid)
}
