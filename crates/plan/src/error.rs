//! Why a floor, a camera or a request is refused.

use gamsi_grid::{Coded, Detail};

/// Bad input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields are")]
#[rustfmt::skip]
pub enum PlanError {
    #[error(transparent)]
    Grid(#[from] gamsi_grid::Error),
    #[error("row {row}, column {col}: found {found}, expected a cell from 0 to 3")]
    BadCell { row: usize, col: usize, found: u8 },
    #[error("cameras[{index}].{field}: found {found}, expected a whole number from {least} to {most}")]
    BadCamera { index: usize, field: &'static str, found: usize, least: usize, most: usize },
    #[error("cameras[{index}] is in the wall at row {row}, column {col}")]
    CameraInWall { index: usize, row: usize, col: usize },
    #[error("{option}: found {found}, expected a whole number from {least} to {most}")]
    BadLens { option: &'static str, found: usize, least: usize, most: usize },
    #[error("share: expected a number from 0 to 1")]
    BadShare,
    #[error("mount: found {found} cells, expected {expected} like the floor")]
    BadMount { found: usize, expected: usize },
    #[error("this floor, with these mounts and lenses, is {percent}% of the most that can be planned; use larger cells")]
    TooMuchWork { percent: usize },
}

impl PlanError {
    #[rustfmt::skip]
    fn describe(&self) -> (&'static str, Vec<(&'static str, Detail<'_>)>) {
        use Detail::{Number as N, Text as T};
        let (code, details): (_, &[_]) = match *self {
            Self::Grid(ref error) => return (error.code(), error.details()),
            Self::BadCell { row, col, found } =>
                ("bad-cell", &[("row", N(row)), ("col", N(col)), ("found", N(found.into()))]),
            Self::BadCamera { index, field, found, .. } =>
                ("bad-camera", &[("index", N(index)), ("field", T(field)), ("found", N(found))]),
            Self::CameraInWall { index, row, col } =>
                ("bad-camera", &[("index", N(index)), ("row", N(row)), ("col", N(col))]),
            Self::BadLens { option, found, .. } =>
                ("bad-option", &[("option", T(option)), ("found", N(found))]),
            Self::BadShare => ("bad-option", &[("option", T("share"))]),
            Self::BadMount { found, expected } =>
                ("bad-option", &[("option", T("mount")), ("found", N(found)), ("expected", N(expected))]),
            Self::TooMuchWork { percent } => ("too-much-work", &[("percent", N(percent))]),
        };
        (code, details.to_vec())
    }
}

impl Coded for PlanError {
    fn code(&self) -> &'static str {
        self.describe().0
    }

    fn details(&self) -> Vec<(&'static str, Detail<'_>)> {
        self.describe().1
    }
}
