//! Positions, lengths and areas, as the plan page's sheet and CSV have them.

use gamsi_plan::{Camera, Floor};
use gamsi_trace::Unit;

const METRES_A_FOOT: f64 = 0.3048;

pub struct Measure {
    /// The unit's symbol.
    pub unit: &'static str,
    metres_a_unit: f64,
    /// In metres.
    cell: f64,
    /// The first row and the first column that have a wanted cell.
    origin: [usize; 2],
}

impl Measure {
    pub fn new(floor: &Floor, cell: f64, unit: Unit) -> Self {
        let (unit, metres_a_unit) = match unit {
            Unit::Metres => ("m", 1.0),
            Unit::Feet => ("ft", METRES_A_FOOT),
        };
        let wanted = || (0..floor.cells().len()).filter(|&at| floor.cells()[at].is_wanted());
        let top = wanted().next().map(|at| at / floor.cols());
        let left = wanted().map(|at| at % floor.cols()).min();
        Self { unit, metres_a_unit, cell, origin: [top, left].map(Option::unwrap_or_default) }
    }

    /// The x and the y of its cell's centre.
    pub fn position(&self, camera: &Camera) -> [String; 2] {
        let [top, left] = self.origin;
        [(camera.col, left), (camera.row, top)]
            .map(|(at, from)| fixed(self.length(at as f64 + 0.5 - from as f64), 2))
    }

    pub fn range(&self, camera: &Camera) -> String {
        fixed(self.length(camera.lens.range.into()), 1)
    }

    /// Of a cell, with the unit.
    pub fn side(&self) -> String {
        format!("{} {}", (self.length(1.0) * 1e4).round() / 1e4, self.unit)
    }

    /// With the unit.
    pub fn area(&self, cells: u32) -> String {
        let area = f64::from(cells) * self.length(1.0).powi(2);
        format!("{} {}²", fixed(area, if area < 1.0 { 2 } else { 1 }), self.unit)
    }

    fn length(&self, cells: f64) -> f64 {
        cells * self.cell / self.metres_a_unit
    }
}

/// Rounds a tie away from 0 as JavaScript does, where `format!` rounds it to even. Ties are common:
/// the centre of every cell of 0.25 m is one.
fn fixed(value: f64, digits: usize) -> String {
    let is_tie = (value.abs() * f64::from(2 << digits)) % 2.0 == 1.0;
    let value = if is_tie { value.abs().next_up().copysign(value) } else { value };
    format!("{value:.digits$}")
}
