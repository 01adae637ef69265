//! Why a picture or a file is refused.

use crate::{MAX_PIXELS, MAX_PIXELS_A_SIDE};
use gamsi_grid::{Coded, Detail};
use gamsi_plan::PlanError;

const MEGAPIXELS: usize = MAX_PIXELS / 1_000_000;

/// Bad input. Each variant's name, in kebab case, is its code.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields are")]
#[rustfmt::skip]
pub enum TraceError {
    #[error("found a picture of {width} by {height} pixels, expected at most {MEGAPIXELS} megapixels and {MAX_PIXELS_A_SIDE} a side; save it at a smaller size")]
    PictureTooLarge { width: usize, height: usize },
    #[error("found {found} bytes for a picture of {width} by {height} pixels, expected at least one pixel, of 1 to 4 bytes each")]
    BadPixels { width: usize, height: usize, found: usize },
    #[error("{option}: expected {expected}")]
    BadOption { option: &'static str, expected: &'static str },
    #[error("the floor would have {rows} by {cols} cells, which is too many; check its width, or use larger cells")]
    TooManyCells { rows: usize, cols: usize },

    #[error("the PGM picture is damaged or cut short")]
    DamagedPgm,
    #[error("line {line}: this is not valid YAML: {reason}")]
    BadYaml { line: usize, reason: String },
    #[error("a ROS map's YAML needs `{field}` once, as {expected}")]
    RosField { field: &'static str, expected: &'static str },

    #[error("this is not a saved plan, which is JSON that has \"format\": \"gamsi plan\"")]
    NotAPlan,
    #[error("the saved plan is damaged or cut short: {reason}")]
    DamagedPlan { reason: String },

    #[error(transparent)]
    Grid(#[from] gamsi_grid::Error),
    #[error(transparent)]
    Plan(#[from] PlanError),
}

impl TraceError {
    #[rustfmt::skip]
    fn describe(&self) -> (&'static str, Vec<(&'static str, Detail<'_>)>) {
        use Detail::{Number as N, Text as T};
        match *self {
            Self::PictureTooLarge { width, height } => ("picture-too-large",
                vec![("width", N(width)), ("height", N(height)), ("limit", N(MEGAPIXELS))]),
            Self::BadPixels { width, height, found } =>
                ("bad-pixels", vec![("width", N(width)), ("height", N(height)), ("found", N(found))]),
            Self::BadOption { option, .. } => ("bad-option", vec![("option", T(option))]),
            Self::TooManyCells { rows, cols } => ("too-many-cells", vec![("rows", N(rows)), ("cols", N(cols))]),
            Self::DamagedPgm => ("damaged-pgm", vec![]),
            Self::BadYaml { line, .. } => ("bad-yaml", vec![("line", N(line))]),
            Self::RosField { field, .. } => ("ros-field", vec![("field", T(field))]),
            Self::NotAPlan => ("not-a-plan", vec![]),
            Self::DamagedPlan { .. } => ("damaged-plan", vec![]),
            Self::Grid(ref error) => (error.code(), error.details()),
            Self::Plan(ref error) => (error.code(), error.details()),
        }
    }
}

impl Coded for TraceError {
    fn code(&self) -> &'static str {
        self.describe().0
    }

    fn details(&self) -> Vec<(&'static str, Detail<'_>)> {
        self.describe().1
    }
}

/// Refuses an option unless it is valid.
pub(crate) fn require(
    is_valid: bool,
    option: &'static str,
    expected: &'static str,
) -> Result<(), TraceError> {
    if is_valid { Ok(()) } else { Err(TraceError::BadOption { option, expected }) }
}

/// Refuses a length that no floor has.
pub(crate) fn require_length(metres: f64, option: &'static str) -> Result<(), TraceError> {
    require((0.001..=100_000.0).contains(&metres), option, "a length from 0.001 to 100000 metres")
}
