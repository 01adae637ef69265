//! Picks the walls among the marks: they are thicker than furniture, and longer than symbols.

use super::{THINNEST, bold_stroke, light_walls, structure};
use crate::raster::{Mask, Piece, Touch};
use crate::scale::Scale;

/// In metres. A piece that is shorter is no wall, unless it is a pillar.
const SHORTEST: f64 = 0.5;
/// In metres. No door is this narrow, so a shorter gap is where a stroke has faded.
const FADED: f64 = 0.4;

/// The walls, and the thickness that they were held to.
pub fn find(marks: Mask, faint: &Mask, scale: Scale, thickness: Option<f64>) -> (Mask, f64) {
    let hollow = light_walls::hollow(&marks, scale);
    let thickness = thickness.unwrap_or_else(|| match hollow {
        Some(_) => scale.metres(bold_stroke(scale)),
        None => thinnest_wall(&marks, scale),
    });
    let marks = hollow.iter().fold(marks, Mask::or);
    let is_wall = |piece: &Piece| {
        let length = piece.bounds.longer_side();
        let is_pillar = length >= scale.pixels(SHORTEST / 2.0)
            && piece.bounds.shorter_side() >= scale.pixels(SHORTEST / 5.0)
            && piece.area * 4 >= piece.bounds.area() * 3;
        length >= scale.pixels(SHORTEST) || is_pillar
    };
    let walls = marks.at_least_thick(scale.stroke(thickness)).keep(Touch::Corners, is_wall);
    let partitions = light_walls::partitions(&walls, &marks, faint, scale, thickness);
    let walls = walls.or(&partitions);
    let faded = walls.closed(scale.pixels(FADED)).minus(&walls).grown(1).and(faint);
    (walls.or(&faded), thickness)
}

/// [`THINNEST`], but less in a sketch, which has only thin lines, and more in a coarse picture,
/// where even a fine pen is a pixel wide.
fn thinnest_wall(marks: &Mask, scale: Scale) -> f64 {
    let marks = structure(marks, scale);
    let is_main = |&width: &usize| structure(&marks.opened(width), scale).area() * 3 > marks.area();
    let widest = scale.stroke(2.0 * THINNEST).max(3);
    if !is_main(&widest) {
        return scale.metres((2..widest).take_while(is_main).last().unwrap_or(1).div_ceil(2));
    }
    if scale.stroke(THINNEST) > 1 {
        return THINNEST;
    }
    // Two pixels must leave inner walls, break no stroke into crumbs, and clear enough to be worth it.
    let thick = marks.at_least_thick(2);
    let whole = thick.at_least_long(scale.pixels(2.0 * SHORTEST));
    let has_rooms = whole.bounds().is_some_and(|all| whole.outline() * 2 > all.outline() * 5);
    let is_clean = (thick.area() - whole.area()) * 20 < thick.area();
    let is_cluttered = whole.outline() * 4 < marks.outline() * 3;
    scale.metres(if has_rooms && is_clean && is_cluttered { 2 } else { 1 })
}
