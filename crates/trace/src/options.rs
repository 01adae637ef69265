//! The scale of a picture, and the controls that mend a poor trace.

use crate::error::{require, require_length};
use crate::{RosReading, TraceError};
use serde::{Deserialize, Serialize};

/// How to trace a picture. What is `None` is chosen to suit the picture.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Options {
    /// Of the whole picture, in metres.
    pub width: f64,
    /// The side of a cell, in metres.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<f64>,
    /// How much darker than the paper a wall is at least, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub darkness: Option<f64>,
    /// How thick a wall is at least, in metres.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thickness: Option<f64>,
    /// Says that the picture is a robot's map, and how to read its pixels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ros: Option<RosReading>,
}

impl Options {
    /// For a picture that is this many metres wide, with all else left to the tracing.
    pub fn new(width: f64) -> Self {
        Self { width, cell: None, darkness: None, thickness: None, ros: None }
    }

    pub(crate) fn check(&self) -> Result<(), TraceError> {
        let is_fraction = |value: Option<f64>| value.is_none_or(|v| (0.0..=1.0).contains(&v));
        require_length(self.width, "width")?;
        self.cell.map_or(Ok(()), |cell| require_length(cell, "cell"))?;
        require(is_fraction(self.darkness), "darkness", "a number from 0 to 1")?;
        require(is_fraction(self.thickness), "thickness", "a length from 0 to 1 metre")
    }
}
