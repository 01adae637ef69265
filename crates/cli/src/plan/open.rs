//! Tells what a file is by its content, and makes a floor of it.

use super::picture;
use crate::exit::tell;
use crate::input::read_text;
use gamsi_plan::{Cell, Floor};
use gamsi_trace::{Options, Pixels, RosMap, SavedPlan, Setup, TraceError, Traced};
use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

/// In metres. A `.map` does not say how large its cells are.
const MAP_CELL: f64 = 0.25;

pub struct Opened {
    pub floor: Floor,
    /// In metres.
    pub cell: f64,
    /// Only a saved plan has one.
    pub setup: Option<Setup>,
}

type Outcome = Result<Opened, Box<dyn Error>>;

/// `width` and `cell` are the options of those names.
pub fn open(path: &Path, width: Option<f64>, cell: Option<f64>) -> Outcome {
    let mut file = BufReader::new(File::open(path)?);
    if picture::is_picture(file.fill_buf()?) {
        let pixels = picture::read(file)?;
        let width = width.ok_or(
            "a picture has no scale; add --width with the whole picture's width in metres, or name its .yaml if it is a ROS map",
        )?;
        return trace(&pixels, &Options { cell, ..Options::new(width) });
    }
    let text = read_text(file)?;
    let is_named = |ends: [&str; 2]| {
        path.extension().is_some_and(|end| ends.iter().any(|name| end.eq_ignore_ascii_case(name)))
    };
    if is_named(["yaml", "yml"]) {
        return open_ros_map(path, &RosMap::read(&text)?, width, cell);
    }
    match SavedPlan::read(&text) {
        Err(TraceError::NotAPlan) => open_map(&text, width, cell),
        plan => open_saved(plan?, width, cell),
    }
}

fn trace(pixels: &Pixels, options: &Options) -> Outcome {
    let Traced { floor, cell, .. } = gamsi_trace::trace(pixels, options)?;
    if !floor.cells().contains(&Cell::Wall) {
        tell(
            "found no wall in the picture, so it is planned as one open floor; is its width right?",
        );
    }
    Ok(Opened { floor, cell, setup: None })
}

fn open_ros_map(yaml: &Path, map: &RosMap, width: Option<f64>, cell: Option<f64>) -> Outcome {
    let path = yaml.with_file_name("").join(&map.image);
    // A map that was copied from its robot often still names a folder there.
    let beside = yaml.with_file_name(map.image.rsplit(['/', '\\']).next().unwrap_or_default());
    let path = if path.exists() { path } else { beside };
    let pixels = File::open(&path).map_err(Box::from).and_then(picture::read);
    let pixels = pixels.map_err(|error| format!("its image {}: {error}", path.display()))?;
    let own_width = pixels.width as f64 * map.resolution;
    agree("--width", width, own_width, "its resolution gives")?;
    trace(&pixels, &Options { cell, ros: Some(map.ros), ..Options::new(own_width) })
}

fn open_map(text: &str, width: Option<f64>, cell: Option<f64>) -> Outcome {
    let floor = match Floor::from_map(text) {
        Err(_) if text.contains("<svg") => Err(picture::not_read("an SVG"))?,
        Err(_) if !text.contains("octile") => Err(
            "expected a picture (PNG, JPEG, WebP or PGM), a ROS map's .yaml, a .map or a saved plan",
        )?,
        floor => floor?,
    };
    let cols = floor.cols() as f64;
    let cell = cell.or(width.map(|width| width / cols)).unwrap_or(MAP_CELL);
    agree("--width", width, cols * cell, "its columns and --cell give")?;
    Ok(Opened { floor, cell, setup: None })
}

fn open_saved(plan: SavedPlan, width: Option<f64>, cell: Option<f64>) -> Outcome {
    let (floor, setup) = plan.into_parts();
    let floor_width = floor.cols() as f64 * setup.cell;
    let own_width = setup.picture.as_ref().map_or(floor_width, |picture| picture.trace.width);
    agree("--width", width, own_width, "the plan was saved with")?;
    agree("--cell", cell, setup.cell, "the plan was saved with")?;
    Ok(Opened { floor, cell: setup.cell, setup: Some(setup) })
}

/// Refuses an option that contradicts the file, where to ignore either one would be a guess.
fn agree(option: &str, asked: Option<f64>, own: f64, source: &str) -> Result<(), String> {
    match asked.filter(|asked| (asked / own - 1.0).abs() > 0.005) {
        Some(asked) => Err(format!("{option} is {asked} m, but {source} {own:.2} m; leave it out")),
        None => Ok(()),
    }
}
