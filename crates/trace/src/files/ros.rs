//! Reads the YAML with which ROS describes a map, and the map's pixels as its map server does.

use crate::TraceError;
use crate::robot::{FREE, OCCUPIED, UNKNOWN};
use saphyr_parser::{Event, Parser};
use serde::{Deserialize, Serialize};

/// What the YAML of a ROS map says. Its origin is left out: positions count from the picture.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RosMap {
    /// The picture's path, absolute or from the YAML's folder.
    pub image: String,
    /// The side of a pixel, in metres.
    pub resolution: f64,
    /// How to read the pixels.
    pub ros: RosReading,
}

/// Says which pixels are occupied, free and unknown.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct RosReading {
    mode: Mode,
    /// Whether white is occupied, and not black.
    negate: bool,
    /// A pixel whose occupancy, from 0 to 1, is above this is occupied.
    occupied: f64,
    /// One whose occupancy is below this is free.
    free: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Trinary,
    /// A transparent pixel is unknown.
    Scale,
    /// A tone is the occupancy in percent, and unknown above 100.
    Raw,
}

impl RosMap {
    /// Needs `image` and `resolution`. The other fields default to what ROS's map saver writes.
    pub fn read(yaml: &str) -> Result<Self, TraceError> {
        let fields = Fields::read(yaml)?;
        let number = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
        let threshold = |field, default| {
            let fraction = |text: &str| number(text).filter(|number| (0.0..=1.0).contains(number));
            fields.get(field, "a number from 0 to 1", Some(default), fraction)
        };
        let path = |text: &str| Some(text.to_owned()).filter(|path| !path.is_empty());
        let length = |text: &str| number(text).filter(|&metres| metres > 0.0);
        let mode = |text: &str| match &*text.to_ascii_lowercase() {
            "trinary" => Some(Mode::Trinary),
            "scale" => Some(Mode::Scale),
            "raw" => Some(Mode::Raw),
            _ => None,
        };
        let flag = |text: &str| match &*text.to_ascii_lowercase() {
            "0" | "false" => Some(false),
            "1" | "true" => Some(true),
            _ => None,
        };
        Ok(Self {
            image: fields.get("image", "the picture's file name", None, path)?,
            resolution: fields.get("resolution", "metres a pixel, such as 0.05", None, length)?,
            ros: RosReading {
                mode: fields.get("mode", "trinary, scale or raw", Some(Mode::Trinary), mode)?,
                negate: fields.get("negate", "0 or 1", Some(false), flag)?,
                occupied: threshold("occupied_thresh", 0.65)?,
                free: threshold("free_thresh", 0.196)?,
            },
        })
    }
}

impl RosReading {
    /// Maps a pixel's tone and alpha to the tone in which ROS would save it.
    pub(crate) fn painter(self) -> impl Fn(u8, u8) -> u8 {
        let tones: [u8; 256] = std::array::from_fn(|tone| self.paint(tone as u8));
        move |tone, alpha| match self.mode {
            Mode::Scale if alpha < u8::MAX => UNKNOWN,
            _ => tones[usize::from(tone)],
        }
    }

    fn paint(self, tone: u8) -> u8 {
        let occupancy = match self.mode {
            Mode::Raw if tone > 100 => return UNKNOWN,
            Mode::Raw => f64::from(tone) / 100.0,
            _ if self.negate => f64::from(tone) / 255.0,
            // Nav2 saves the unknown in this tone beside a threshold of 0.25, which would free it.
            Mode::Trinary if tone == UNKNOWN && self.free == 0.25 => return UNKNOWN,
            _ => f64::from(!tone) / 255.0,
        };
        match (occupancy > self.occupied, occupancy < self.free) {
            (true, _) => OCCUPIED,
            (_, true) => FREE,
            _ => UNKNOWN,
        }
    }
}

/// The keys and values of the outermost mapping, in turn. A nested value is empty.
struct Fields(Vec<String>);

impl Fields {
    fn read(yaml: &str) -> Result<Self, TraceError> {
        let (mut texts, mut depth) = (Vec::new(), 0);
        for event in Parser::new_from_str(yaml.trim_start_matches('\u{feff}')) {
            let (event, _) = event.map_err(|error| TraceError::BadYaml {
                line: error.marker().line(),
                reason: error.info().to_string(),
            })?;
            match event {
                Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
                Event::MappingEnd | Event::SequenceEnd => depth -= 1,
                _ => {}
            }
            match event {
                Event::Scalar(text, ..) if depth == 1 => texts.push(text.into()),
                Event::MappingEnd | Event::SequenceEnd | Event::Alias(_) if depth == 1 => {
                    texts.push(String::new());
                }
                _ => {}
            }
        }
        Ok(Self(texts))
    }

    fn get<T>(
        &self,
        field: &'static str,
        expected: &'static str,
        default: Option<T>,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, TraceError> {
        let mut found = self.0.as_chunks().0.iter().filter(|[key, _]| key == field);
        let value = match (found.next(), found.next()) {
            (None, _) => default,
            (Some([_, text]), None) => parse(text),
            _ => None,
        };
        value.ok_or(TraceError::RosField { field, expected })
    }
}
