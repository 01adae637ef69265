//! Finds the walls and the inside of a floor that a person drew.

mod frame;
mod ink;
mod inside;
mod lettering;
mod partitions;
mod walls;

use crate::Options;
use crate::raster::Tones;
use crate::scale::Scale;
use crate::survey::Survey;
use ink::Ink;

/// A faint mark has this part of a wall's darkness. It is no wall, but it may close a window.
const FAINT: f64 = 0.35;

pub fn survey(tones: Tones, scale: Scale, options: &Options) -> Survey {
    let ink = Ink::new(tones, scale);
    let darkness = options.darkness.unwrap_or_else(|| ink.darkness_of_walls(scale));
    let (marks, faint) = (ink.darker_than(darkness), ink.darker_than(darkness * FAINT));
    let marks = lettering::erase(&marks, scale);
    let (walls, thickness) = walls::find(marks, &faint, scale, options.thickness);
    let walls = walls.or(&ink.solid);
    let frame = frame::find(&walls, &ink.solid, scale);
    let walls = walls.minus(&frame);
    let inside = inside::find(&walls, &faint.minus(&frame.grown(2)), &ink.solid, scale);
    let inside = ink.without_voids(inside);
    let unknown = ink.solid.keep(crate::raster::Touch::Corners, |solid| solid.is_at_edge());
    Survey { walls, inside, unknown, darkness, thickness }
}
