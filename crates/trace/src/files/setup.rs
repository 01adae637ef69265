//! All that a saved plan holds beside its floor.

use crate::error::{require, require_length};
use crate::{Options, TraceError};
use gamsi_plan::{Camera, Lens};
use serde::{Deserialize, Serialize};

/// The pictures that any browser shows, and that can hold no script and name no server.
const PICTURE_URLS: [&str; 3] =
    ["data:image/png;base64,", "data:image/jpeg;base64,", "data:image/webp;base64,"];

/// A user's choices for a floor.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Setup {
    /// What the user calls the plan.
    pub name: String,
    /// The side of a cell, in metres.
    pub cell: f64,
    /// In which lengths are shown. They are always kept in metres.
    pub unit: Unit,
    /// Of the cameras to add.
    pub lens: RealLens,
    /// How many to add.
    pub goal: Target,
    /// Where they may stand.
    pub mount: Mounting,
    /// In the order of their numbers.
    pub cameras: Vec<NamedCamera>,
    /// What lies under the floor, from its top left corner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
}

/// A unit of length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Unit {
    #[serde(rename = "m")]
    Metres,
    #[serde(rename = "ft")]
    Feet,
}

/// A lens as its data sheet has it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct RealLens {
    /// In degrees.
    pub angle: u16,
    /// In metres.
    pub range: f64,
}

/// At most one of a share and a count. With neither, everything is to be seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Target {
    /// Of the wanted cells, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<f64>,
    /// Of all cameras, the pinned ones too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
}

/// Where new cameras may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mounting {
    /// Beside a wall.
    Wall,
    /// On any wanted cell.
    Anywhere,
}

/// A [`Camera`] as its owner knows it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[allow(missing_docs, reason = "the numbers are a camera's")]
pub struct NamedCamera {
    pub row: usize,
    pub col: usize,
    pub heading: u16,
    pub angle: u16,
    pub range: u16,
    /// May be empty.
    pub name: String,
    /// Whether it stays when the floor is planned again.
    pub pinned: bool,
}

/// The picture from which a floor was traced.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Picture {
    /// Whether the user has set its width, which is a guess until then.
    pub scaled: bool,
    /// How it was traced.
    pub trace: Options,
    /// A PNG, JPEG or WebP as a `data:` URL in base 64.
    pub url: String,
}

impl NamedCamera {
    /// Without its name and pin.
    pub fn camera(&self) -> Camera {
        let Self { row, col, heading, angle, range, .. } = *self;
        Camera { row, col, heading, lens: Lens { angle, range } }
    }
}

impl Setup {
    /// Checks all but the cameras, which need the floor.
    pub(crate) fn check(&self) -> Result<(), TraceError> {
        let Self { lens, goal, .. } = self;
        require_length(self.cell, "cell")?;
        require((1..=360).contains(&lens.angle), "lens.angle", "1 to 360 degrees")?;
        require_length(lens.range, "lens.range")?;
        let is_goal = |share| goal.count.is_none() && (0.0..=1.0).contains(&share);
        require(goal.share.is_none_or(is_goal), "goal", "a share from 0 to 1, or a count")?;
        let Some(Picture { trace, url, .. }) = &self.picture else { return Ok(()) };
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
        let data = PICTURE_URLS.iter().find_map(|start| url.strip_prefix(start));
        let is_picture = data.is_some_and(|data| data.bytes().all(is_base64));
        require(is_picture, "picture.url", "a PNG, JPEG or WebP as a data: URL in base 64")?;
        trace.check()
    }
}
