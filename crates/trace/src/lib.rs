//! Turns a picture or a map of a floor into cells, and reads and writes the files of a plan.
//! `docs/tracing.md` gives the method and the formats.

mod cells;
mod drawing;
mod error;
mod files;
mod options;
mod pixels;
mod raster;
mod robot;
mod scale;
mod survey;
mod tidy;

pub use cells::default_cell;
pub use error::TraceError;
pub use files::*;
pub use options::Options;
pub use pixels::{MAX_PIXELS, MAX_PIXELS_A_SIDE, Pixels, Source, check_picture_size};

use gamsi_plan::Floor;

/// A floor, and the settings that gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Traced {
    /// Its first cell is at the picture's top left corner, and it covers the whole picture.
    pub floor: Floor,
    /// As in [`Options`].
    pub cell: f64,
    /// As in [`Options`].
    pub darkness: f64,
    /// As in [`Options`].
    pub thickness: f64,
}

/// Finds the walls and the outside in a picture of a floor.
pub fn trace(pixels: &Pixels<impl Source>, options: &Options) -> Result<Traced, TraceError> {
    options.check()?;
    let (tones, scale) = pixels.reduce(options)?;
    let survey = match options.ros.is_some() || robot::is_map(&tones) {
        true => robot::survey(&tones, scale, options),
        false => drawing::survey(tones, scale, options),
    };
    let height = options.width * pixels.height as f64 / pixels.width as f64;
    let indoors = survey.inside.area() as f64 * scale.pixel.powi(2);
    let cell = options.cell.unwrap_or_else(|| default_cell(options.width, height, indoors));
    let floor = cells::cut(&survey, scale, (options.width, height), cell)?;
    Ok(Traced { floor, cell, darkness: survey.darkness, thickness: survey.thickness })
}
