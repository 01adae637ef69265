//! The offsets that a lens takes in at one heading, as columns for each row.
//!
//! A bearing is within 180° clockwise of an edge at θ where `dc cos θ + dr sin θ ≥ 0`. A cone is the
//! meet of two such half planes, or their union if it is wider than 180°.

use super::Span;
use crate::Lens;

/// Keeps the cells that lie exactly on an edge. No other cell in range comes nearly so close.
const ON_EDGE: f64 = 1e-9;

/// Columns from one offset to just before another.
type Columns = (i16, i16);

pub struct Cone {
    range: i16,
    /// How many rows it reaches up and down.
    depths: [u16; 2],
    /// For each row from `−range`, two pieces in order that share no column. Either may be empty.
    rows: Vec<[Columns; 2]>,
}

impl Cone {
    pub fn new(lens: Lens, heading: u16) -> Self {
        let range = lens.range as i16;
        let (heading, half) = (f64::from(heading), f64::from(lens.angle) / 2.0);
        let edges = [heading - half, heading + half + 180.0].map(|at| at.to_radians().sin_cos());
        let row = |dr: i16| {
            let [a, b] = edges.map(|(sin, cos)| {
                let crossing = (-f64::from(dr) * sin - ON_EDGE) / cos;
                let crossing = crossing.clamp(-f64::from(range + 1), f64::from(range + 1));
                match cos > 0.0 {
                    true => (crossing.ceil() as i16, range + 1),
                    false => (-range - 1, crossing.floor() as i16 + 1),
                }
            });
            let (first, second) = (a.min(b), a.max(b));
            if lens.angle <= 180 {
                [(second.0, a.1.min(b.1)), (0, 0)]
            } else if second.0 <= first.1 {
                [(first.0, a.1.max(b.1)), (0, 0)]
            } else {
                [first, second]
            }
        };
        let rows: Vec<_> = (-range..=range).map(row).collect();
        let is_empty = |row: &&[Columns; 2]| row.iter().all(|(from, to)| from >= to);
        let empty = [
            rows.iter().take_while(is_empty).count(),
            rows.iter().rev().take_while(is_empty).count(),
        ];
        Self { range, depths: empty.map(|rows| lens.range.saturating_sub(rows as u16)), rows }
    }

    pub fn range(&self) -> u16 {
        self.range as u16
    }

    pub fn depths(&self) -> [u16; 2] {
        self.depths
    }

    /// The cells that it holds, if nothing is in the way.
    pub fn area(&self) -> u64 {
        let (mut area, square) = (0, |it: i16| i32::from(it).pow(2));
        for dr in -self.range..=self.range {
            let half_width = (square(self.range) - square(dr)).isqrt() as i16;
            self.clip(&[Span { dr, from: -half_width, to: half_width + 1 }], |it| {
                area += (it.to - it.from) as u64
            });
        }
        area
    }

    /// For an offset in range.
    pub fn contains(&self, dr: i16, dc: i16) -> bool {
        let [a, b] = self.rows[(dr + self.range) as usize];
        (a.0 <= dc) & (dc < a.1) | (b.0 <= dc) & (dc < b.1)
    }

    /// Calls `act` on what lies in the cone of some spans, which must be in range, in their order.
    #[inline]
    pub fn clip(&self, spans: &[Span], mut act: impl FnMut(Span)) {
        for span in spans {
            for (from, to) in self.rows[(span.dr + self.range) as usize] {
                let (from, to) = (from.max(span.from), to.min(span.to));
                if from < to {
                    act(Span { dr: span.dr, from, to });
                }
            }
        }
    }
}
