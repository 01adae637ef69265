//! Picks the walls among the marks: they are thicker than furniture, and longer than symbols.

use super::partitions::{self, cavities, narrow};
use crate::raster::{Bounds, Mask, Piece, Touch};
use crate::scale::Scale;

/// In metres. A stroke this thick is a wall in any drawing.
const THINNEST: f64 = 0.06;
/// In metres. A piece that is shorter is no wall, unless it is a pillar.
const SHORTEST: f64 = 0.5;

/// The walls, and the thickness that they were held to.
pub fn find(marks: Mask, faint: &Mask, scale: Scale, thickness: Option<f64>) -> (Mask, f64) {
    let marks = with_hollow_walls_filled(marks, scale);
    let thickness = thickness.unwrap_or_else(|| thinnest_wall(&marks, scale));
    let is_wall = |piece: &Piece| {
        let length = piece.bounds.longer_side();
        let is_pillar = length >= scale.pixels(SHORTEST / 2.0)
            && piece.bounds.shorter_side() >= scale.pixels(SHORTEST / 5.0)
            && piece.area * 4 >= piece.bounds.area() * 3;
        length >= scale.pixels(SHORTEST) || is_pillar
    };
    let walls = marks.at_least_thick(scale.stroke(thickness)).keep(Touch::Corners, is_wall);
    let partitions = partitions::find(&walls, &marks, faint, scale, thickness.max(THINNEST));
    (walls.or(&partitions), thickness)
}

/// Half the width of the main strokes, where that is less than [`THINNEST`]: a sketch has only
/// thin lines.
fn thinnest_wall(marks: &Mask, scale: Scale) -> f64 {
    let long = |mask: &Mask| mask.at_least_long(scale.pixels(1.0));
    let marks = long(marks);
    let is_main = |&width: &usize| long(&marks.at_least_thick(width)).area() * 3 > marks.area();
    let widest = scale.stroke(2.0 * THINNEST).max(3);
    if is_main(&widest) {
        return THINNEST;
    }
    scale.metres((2..widest).take_while(is_main).last().unwrap_or(1).div_ceil(2))
}

/// Fills the space between double lines and in hatching, if that is how most walls are drawn.
fn with_hollow_walls_filled(marks: Mask, scale: Scale) -> Mask {
    let filled = narrow(&marks.clone().or(&cavities(&marks, scale, 0)), scale);
    let stroke = scale.stroke(THINNEST).max(3);
    let walls = |mask: &Mask| mask.at_least_thick(stroke).at_least_long(scale.pixels(1.5));
    let (solid, all) = (walls(&marks), walls(&filled));
    let Some(drawing) = Bounds::of(&all.runs()) else { return marks };
    let (length, around) = (length(&all), 2 * (drawing.width() + drawing.height()));
    let are_hollow = length * 2 > around.max(scale.side) && solid.area() * 2 < all.area();
    if are_hollow { marks.or(&filled) } else { marks }
}

fn length(strokes: &Mask) -> usize {
    let mut outline = 0;
    strokes.for_each_piece(Touch::Corners, |piece| outline += piece.outline());
    outline / 2
}
