//! Finds a frame around the drawing, or the dark desk around a sheet, which is no outer wall.

use super::{bold_stroke, inside, structure};
use crate::raster::{Mask, Touch};
use crate::scale::Scale;

/// In metres. A wall that ends this near to a ring was meant to meet it.
const NEAR: f64 = 0.25;

/// A frame spans the picture, no wall meets it, its pen is finer than the walls', and it holds a
/// building that is closed without it.
pub fn find(walls: &Mask, solid: &Mask, scale: Scale) -> Option<Mask> {
    let ring = walls.keep(Touch::Corners, |piece| {
        let bounds = piece.bounds;
        let spans =
            bounds.width() * 5 >= walls.width * 4 && bounds.height() * 5 >= walls.height * 4;
        // A plain ring has twice the outline of its box, and a title block adds to that.
        spans && piece.outline() <= 3 * bounds.outline()
    });
    let bounds = ring.bounds()?;
    let rest = walls.clone().minus(&ring);
    let strokes = structure(&rest.clone().minus(solid), scale);
    if strokes.outline() * 3 <= bounds.outline() * 2 {
        return None;
    }
    let pen = 2 * strokes.area() / strokes.outline();
    let is_fine = ring.opened(bold_stroke(scale).max(pen * 3 / 4)).area() * 4 < ring.area();
    let stands_apart = ring.grown(scale.pixels(NEAR)).and(&strokes).area() == 0;
    let is_desk = ring.clone().and(solid).area() * 2 > ring.area();
    let holds_building =
        || inside::enclosed(&rest, scale).largest(Touch::Sides) * 10 > bounds.area();
    ((is_desk || is_fine && stands_apart) && holds_building()).then_some(ring)
}
