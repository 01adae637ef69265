//! A robot's map needs no guessing: white is floor, black is wall and grey is unknown.

use crate::Options;
use crate::raster::{Tones, Touch};
use crate::scale::Scale;
use crate::survey::Survey;

/// The tones in which ROS saves a map.
pub const OCCUPIED: u8 = 0;
pub const UNKNOWN: u8 = 205;
pub const FREE: u8 = 254;

/// Halfway from free to unknown.
const DARKNESS: f64 = 0.1;
/// In metres. An obstacle that is shorter is the leg of a chair, or noise.
const SPECK: f64 = 0.4;

/// Whether a picture that came without its YAML has the tones of a map. A drawing on the same grey
/// has pure white rooms, and smooth edges of many tones.
pub fn is_map(tones: &Tones) -> bool {
    if tones.histogram_of_edges().share(UNKNOWN) < 0.5 {
        return false;
    }
    let all = tones.histogram();
    let [occupied, unknown, free, white] =
        [OCCUPIED, UNKNOWN, FREE, 255].map(|tone| all.share(tone));
    free > white || white > 0.0 && occupied + unknown + white > 0.9999
}

/// The unknown blocks sight, because a camera cannot be counted on to see across it.
pub fn survey(tones: &Tones, scale: Scale, options: &Options) -> Survey {
    let darkness = options.darkness.unwrap_or(DARKNESS);
    let thickness = options.thickness.unwrap_or(0.0);
    let unknown = tones.mask(|tone| tone.abs_diff(UNKNOWN) <= 1);
    let marks = tones.mask(|tone| f64::from(!tone) > darkness * 255.0).or(&unknown);
    let walls = marks.at_least_thick(scale.stroke(thickness)).at_least_long(scale.pixels(SPECK));
    // What a laser glimpsed through a window is cut off from where the robot drove.
    let free = walls.complement();
    let largest = free.largest(Touch::Sides);
    let inside = free.keep(Touch::Sides, |space| space.area * 20 >= largest);
    Survey { unknown: unknown.and(&walls), walls, inside, darkness, thickness }
}
