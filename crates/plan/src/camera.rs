//! Cameras and their lenses.

use crate::{Cell, Floor, PlanError};
use std::ops::RangeInclusive;

/// The farthest that a camera can see, in cells.
pub const MAX_RANGE: u16 = 256;

/// How wide and how far a camera sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lens {
    /// In degrees, from 1 to 360.
    pub angle: u16,
    /// In cells, from 1 to [`MAX_RANGE`].
    pub range: u16,
}

/// A camera at the centre of a cell that is not a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Camera {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, at the left.
    pub col: usize,
    /// In degrees clockwise from up, from 0 to 359.
    pub heading: u16,
    /// What it sees around its heading.
    pub lens: Lens,
}

/// A camera that is already mounted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Given {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, at the left.
    pub col: usize,
    /// With one it stays as aimed, and without one the search aims it.
    pub heading: Option<u16>,
    /// What it sees around its heading.
    pub lens: Lens,
}

impl From<Camera> for Given {
    fn from(Camera { row, col, heading, lens }: Camera) -> Self {
        Self { row, col, heading: Some(heading), lens }
    }
}

impl Given {
    /// With `heading`, unless it has its own.
    pub(crate) fn aimed(self, heading: u16) -> Camera {
        let Self { row, col, lens, .. } = self;
        Camera { row, col, heading: self.heading.unwrap_or(heading), lens }
    }
}

/// A number by name, with the values that it may have.
type Limited = (&'static str, usize, RangeInclusive<usize>);

impl Lens {
    /// For the lens of the cameras to add.
    pub(crate) fn check(self) -> Result<(), PlanError> {
        first_wrong(self.fields()).map_or(Ok(()), |(option, found, allowed)| {
            let (least, most) = allowed.into_inner();
            Err(PlanError::BadLens { option, found, least, most })
        })
    }

    fn fields(self) -> [Limited; 2] {
        [("angle", self.angle.into(), 1..=360), ("range", self.range.into(), 1..=MAX_RANGE.into())]
    }
}

impl Camera {
    /// `index` is its place in the caller's list.
    pub(crate) fn check(&self, floor: &Floor, index: usize) -> Result<(), PlanError> {
        let Self { row, col, heading, lens } = *self;
        let place = [
            ("row", row, 0..=floor.rows() - 1),
            ("col", col, 0..=floor.cols() - 1),
            ("heading", heading.into(), 0..=359),
        ];
        if let Some((field, found, allowed)) = first_wrong(place.into_iter().chain(lens.fields())) {
            let (least, most) = allowed.into_inner();
            return Err(PlanError::BadCamera { index, field, found, least, most });
        }
        match floor.cells()[row * floor.cols() + col] {
            Cell::Wall => Err(PlanError::CameraInWall { index, row, col }),
            _ => Ok(()),
        }
    }
}

fn first_wrong(fields: impl IntoIterator<Item = Limited>) -> Option<Limited> {
    fields.into_iter().find(|(_, found, allowed)| !allowed.contains(found))
}
