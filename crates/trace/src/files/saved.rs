//! The saved plan: a floor and its setup, as JSON.

use crate::error::require;
use crate::{NamedCamera, Setup, TraceError};
use gamsi_grid::{Error, Fault, MAX_TEXT_BYTES};
use gamsi_plan::{Cell, Floor};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "gamsi plan";
/// The version that is written. Every earlier one must stay readable.
const VERSION: usize = 1;
/// By each kind's number.
const SYMBOLS: [u8; 4] = *b".#-!";

/// A floor, and a setup that fits it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedPlan {
    floor: Floor,
    setup: Setup,
}

impl SavedPlan {
    /// Checks the setup, and that each camera can stand where it does.
    pub fn new(floor: Floor, setup: Setup) -> Result<Self, TraceError> {
        setup.check()?;
        let cameras: Vec<_> = setup.cameras.iter().map(NamedCamera::camera).collect();
        gamsi_plan::recount(&floor, &cameras)?;
        Ok(Self { floor, setup })
    }

    /// The floor and the setup.
    pub fn into_parts(self) -> (Floor, Setup) {
        (self.floor, self.setup)
    }

    /// Reads the text of a file.
    pub fn read(text: &str) -> Result<Self, TraceError> {
        #[derive(Deserialize)]
        struct Version {
            version: usize,
        }
        #[derive(Deserialize)]
        struct Rows {
            floor: Vec<String>,
        }
        check_length(text)?;
        let text = text.trim_start_matches('\u{feff}');
        // Looked for in the text, so that a plan which is cut short is still known for one.
        if !text.contains(&format!("\"{FORMAT}\"")) {
            return Err(TraceError::NotAPlan);
        }
        let Version { version } = parse(text)?;
        if version > VERSION {
            let fault = Fault::LaterVersion { found: version, expected: VERSION };
            return Err(Error::from(fault).into());
        }
        let (Rows { floor }, setup) = (parse(text)?, parse(text)?);
        let plan = read_floor(&floor).and_then(|floor| Self::new(floor, setup));
        plan.map_err(|error| TraceError::DamagedPlan { reason: error.to_string() })
    }

    /// The text of a file. One that would be too long to read again is refused.
    pub fn write(&self) -> Result<String, TraceError> {
        #[derive(Serialize)]
        struct File<'a> {
            format: &'static str,
            version: usize,
            floor: Vec<String>,
            #[serde(flatten)]
            setup: &'a Setup,
        }
        let row = |cells: &[Cell]| cells.iter().map(|&c| char::from(SYMBOLS[c as usize])).collect();
        let floor = self.floor.cells().chunks(self.floor.cols()).map(row).collect();
        let file = File { format: FORMAT, version: VERSION, floor, setup: &self.setup };
        let text = serde_json::to_string_pretty(&file).expect("plain data") + "\n";
        check_length(&text)?;
        Ok(text)
    }
}

fn check_length(text: &str) -> Result<(), Error> {
    if text.len() > MAX_TEXT_BYTES { Err(Fault::TooLong.into()) } else { Ok(()) }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, TraceError> {
    serde_json::from_str(text)
        .map_err(|error| TraceError::DamagedPlan { reason: error.to_string() })
}

fn read_floor(rows: &[String]) -> Result<Floor, TraceError> {
    let cols = rows.first().map_or(0, String::len);
    let cell = |symbol| Cell::from_byte(SYMBOLS.iter().position(|&s| s == symbol)? as u8);
    let cells: Vec<_> = rows.iter().flat_map(|row| row.bytes()).filter_map(cell).collect();
    let is_whole = rows.iter().all(|row| row.len() == cols) && cells.len() == rows.len() * cols;
    require(is_whole, "floor", "rows of one length, made of . # - and !")?;
    Ok(Floor::new(rows.len(), cols, cells)?)
}
