//! Finds the walls and the inside of a floor that a person drew.

mod clutter;
mod frame;
mod ink;
mod inside;
mod light_walls;
mod walls;

use crate::Options;
use crate::raster::{Mask, Tones, Touch};
use crate::scale::Scale;
use crate::survey::Survey;
use ink::Ink;

/// In metres. A stroke this thick is too heavy for furniture.
const THINNEST: f64 = 0.07;
/// A faint mark has this part of a wall's darkness. It is no wall, but it may close a window.
const FAINT: f64 = 0.35;

pub fn survey(tones: Tones, scale: Scale, options: &Options) -> Survey {
    let ink = Ink::new(tones, scale);
    let darkness =
        options.darkness.unwrap_or_else(|| (100.0 * ink.darkness_of_walls(scale)).round() / 100.0);
    let (marks, faint) = (ink.darker_than(darkness), ink.darker_than(darkness * FAINT));
    let marks = clutter::erase(marks, scale);
    let (walls, thickness) = walls::find(marks, &faint, scale, options.thickness);
    let walls = walls.or(&ink.solid);
    let frame = frame::find(&walls, &ink.solid, scale).unwrap_or_else(|| walls.cleared());
    let walls = walls.minus(&frame);
    let inside = inside::find(&walls, &faint.minus(&frame.grown(2)), &ink.solid, scale);
    Survey { walls, inside, unknown: ink.solid, darkness, thickness }
}

/// In pixels: the width of a stroke that no fine pen draws, even when it is blurred.
fn bold_stroke(scale: Scale) -> usize {
    scale.stroke(THINNEST).max(3)
}

/// The long pieces that bend or branch, as a building's walls do and its shelves do not.
fn structure(strokes: &Mask, scale: Scale) -> Mask {
    strokes.keep(Touch::Corners, |piece| {
        piece.bounds.longer_side() >= scale.pixels(1.0) && 3 * piece.area < 2 * piece.bounds.area()
    })
}
