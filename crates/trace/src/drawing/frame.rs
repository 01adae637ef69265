//! Finds a frame around the drawing, or the dark desk around a sheet, which is no outer wall.

use super::{bold_stroke, inside};
use crate::raster::{Mask, Touch};
use crate::scale::Scale;

/// A frame spans the picture, has no walls branching off, is drawn with a fine pen, and holds a
/// building that is closed without it.
pub fn find(walls: &Mask, solid: &Mask, scale: Scale) -> Mask {
    let (mut area, mut outline) = (0, 0);
    let frame = walls.keep(Touch::Corners, |piece| {
        let (width, height) = (piece.bounds.width(), piece.bounds.height());
        // A plain ring has an outline of 4 * (width + height). A title block adds to it.
        let is_ring = width * 5 >= walls.width * 4
            && height * 5 >= walls.height * 4
            && piece.outline() <= 6 * (width + height);
        if !is_ring {
            (area, outline) = (area + piece.area, outline + piece.outline());
        }
        is_ring
    });
    let rest = walls.clone().minus(&frame);
    let stroke = (2 * area / outline.max(1) * 3 / 4).max(bold_stroke(scale));
    let is_fine = frame.opened(stroke).area() * 4 < frame.area();
    let is_desk = frame.clone().and(solid).area() * 2 > frame.area();
    let is_frame = (is_fine || is_desk) && outline > 2 * (walls.width + walls.height) * 2 / 3 && {
        let building = inside::enclosed(&rest, scale).largest(Touch::Sides);
        building * 10 > walls.width * walls.height
    };
    if is_frame { frame } else { walls.cleared() }
}
