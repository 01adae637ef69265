//! Shadowcasting, a row at a time.
//!
//! With the eye at the origin, a ray is known by its slope, in columns per row. The rays that no
//! wall has met form open windows of slope: open, because touching a corner blocks. A ray enters
//! row `d` at depth `d − ½`, meets the centres at `d` and leaves at `d + ½`, and it must stay
//! strictly between the walls of that row throughout. All of it is exact, in integers.

use super::Cone;
use crate::Floor;
use std::ops::Range;

/// Neighbouring cells of one row, as offsets from the eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub dr: i16,
    pub from: i16,
    /// Past the last.
    pub to: i16,
}

impl Span {
    /// Its cells, for an eye at the cell `eye` of a floor with `cols` columns.
    pub fn cells(self, eye: usize, cols: usize) -> Range<usize> {
        let level = eye as isize + isize::from(self.dr) * cols as isize;
        (level + isize::from(self.from)) as usize..(level + isize::from(self.to)) as usize
    }
}

/// `run / rise`, with a positive `rise`.
#[derive(Clone, Copy)]
struct Slope {
    run: i32,
    rise: i32,
}

impl Slope {
    /// To the edge before column `col`, at a depth in half rows.
    fn to_edge(col: i32, half_rows: i32) -> Self {
        Self { run: 2 * col - 1, rise: half_rows }
    }

    fn is_below(self, other: Self) -> bool {
        self.run * other.rise < other.run * self.rise
    }

    fn mirrored(self) -> Self {
        Self { run: -self.run, ..self }
    }

    /// The first column whose centre in row `depth` is strictly past this slope.
    fn first_centre(self, depth: i32) -> i32 {
        floor_div(self.run * depth, self.rise) + 1
    }

    /// The first column that rays just past this slope touch in row `depth`.
    fn first_touched(self, depth: i32) -> i32 {
        let half_rows = if self.run < 0 { 2 * depth + 1 } else { 2 * depth - 1 };
        floor_div(self.run * half_rows + self.rise, 2 * self.rise)
    }
}

/// Without the branch on the sign that `div_euclid` has, which cannot be predicted here.
fn floor_div(number: i32, divisor: i32) -> i32 {
    const BIAS: i32 = 1 << 19;
    ((number + BIAS * divisor) as u32 / divisor as u32) as i32 - BIAS
}

/// The slopes strictly between two.
#[derive(Clone, Copy)]
struct Window(Slope, Slope);

impl Window {
    /// The part that is strictly inside the columns `gap`, at a depth in half rows.
    fn through(self, gap: &Range<i32>, half_rows: i32) -> Option<Self> {
        let Self(left, right) = Self::of(gap, half_rows);
        let left = if left.is_below(self.0) { self.0 } else { left };
        let right = if self.1.is_below(right) { self.1 } else { right };
        left.is_below(right).then_some(Self(left, right))
    }

    fn of(gap: &Range<i32>, half_rows: i32) -> Self {
        Self(Slope::to_edge(gap.start, half_rows), Slope::to_edge(gap.end, half_rows))
    }
}

/// Finds what is in clear view, and keeps its buffers from one cast to the next.
#[derive(Default)]
pub struct Caster {
    spans: Vec<Span>,
    windows: Vec<Window>,
    next_windows: Vec<Window>,
}

impl Caster {
    /// What a cast costs on the meter, for each span that it finds.
    pub const WORK_EACH: u64 = 50;

    /// The cells in clear view within `range` of the cell `eye`, in reading order.
    pub fn cast(&mut self, floor: &Floor, eye: usize, range: u16) -> &[Span] {
        self.cast_rows(floor, eye, range, [range; 2])
    }

    /// Calls `act` on each range of cells that a camera at `eye` sees. Returns the work that it took.
    pub fn look(
        &mut self,
        floor: &Floor,
        eye: usize,
        cone: &Cone,
        mut act: impl FnMut(Range<usize>),
    ) -> u64 {
        let spans = self.cast_rows(floor, eye, cone.range(), cone.depths());
        cone.clip(spans, |span| act(span.cells(eye, floor.cols())));
        Self::WORK_EACH * spans.len() as u64
    }

    /// Goes no more than so many rows up and down.
    fn cast_rows(
        &mut self,
        floor: &Floor,
        eye: usize,
        range: u16,
        [up, down]: [u16; 2],
    ) -> &[Span] {
        let (walls, cols, range) = (floor.walls(), floor.cols(), usize::from(range));
        let (row, col) = ((eye / cols) as i32, eye % cols);
        let left = (1..=col.min(range)).take_while(|back| !walls.contains(eye - back)).count();
        let right = walls.first_in(eye..eye + (cols - col).min(range + 1)) - eye;
        let level = -(left as i32)..right as i32;

        self.spans.clear();
        self.cast_half(floor, eye, range as i32, &level, -i32::from(up).min(row));
        self.spans.reverse();
        self.spans.chunk_by_mut(|a, b| a.dr == b.dr).for_each(<[_]>::reverse);
        self.spans.push(Span { dr: 0, from: level.start as i16, to: level.end as i16 });
        self.cast_half(
            floor,
            eye,
            range as i32,
            &level,
            i32::from(down).min(floor.rows() as i32 - 1 - row),
        );
        &self.spans
    }

    /// The rows as far as `last`, above or below the eye, whose own row is clear in the columns `level`.
    fn cast_half(&mut self, floor: &Floor, eye: usize, range: i32, level: &Range<i32>, last: i32) {
        let (walls, cols) = (floor.walls(), floor.cols() as i32);
        let (col, way) = (eye as i32 % cols, last.signum());
        let mut half_width = range;
        self.windows.clear();
        self.windows.push(Window::of(level, 1));
        for depth in 1..last.abs() + 1 {
            while half_width * half_width + depth * depth > range * range {
                half_width -= 1;
            }
            let centre = eye as i32 + way * depth * cols;
            self.next_windows.clear();
            for &window in &self.windows {
                let first = window.0.first_touched(depth).max(-half_width.min(col));
                let last = -window.1.mirrored().first_touched(depth);
                let end = (centre + (last.min(half_width) + 1).min(cols - col)).max(0) as usize;
                let mut add = |window: Window, gap: &Range<i32>| {
                    let from = window.0.first_centre(depth).max(gap.start);
                    let to = (1 - window.1.mirrored().first_centre(depth)).min(gap.end);
                    if from < to {
                        self.spans.push(Span {
                            dr: (way * depth) as i16,
                            from: from as i16,
                            to: to as i16,
                        });
                    }
                };
                let mut at = (centre + first) as usize;
                let mut wall = walls.first_in(at..end);
                if at < end && wall == end {
                    add(window, &(first..end as i32 - centre));
                    self.next_windows.push(window);
                    continue;
                }
                while at < end {
                    let gap = at as i32 - centre..wall as i32 - centre;
                    if let Some(entered) = window.through(&gap, 2 * depth - 1) {
                        add(entered, &gap);
                        self.next_windows.extend(entered.through(&gap, 2 * depth + 1));
                    }
                    at = walls.first_out(wall..end);
                    wall = walls.first_in(at..end);
                }
            }
            std::mem::swap(&mut self.windows, &mut self.next_windows);
            if self.windows.is_empty() {
                break;
            }
        }
    }
}
