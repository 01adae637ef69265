//! Walls that are drawn as two lines, hatched or in grey. Furniture is drawn so too, so they must
//! also be long and narrow.

use super::{bold_stroke, structure};
use crate::raster::{Mask, Touch};
use crate::scale::Scale;

/// In metres. A chair is wider.
const WIDEST: f64 = 0.36;
/// In metres. A door's leaf or threshold is shorter.
const SHORTEST: f64 = 1.3;

/// Double lines and hatching, filled in, if that is how most walls are drawn.
pub fn hollow(marks: &Mask, scale: Scale) -> Option<Mask> {
    let stroke = bold_stroke(scale);
    let thick =
        |mask: &Mask| mask.at_least_thick(stroke).at_least_long(scale.pixels(SHORTEST / 2.0));
    let filled = thick(&without_stairs(thick(&cavities(marks, scale, 0).or(marks)), scale));
    let drawing = filled.bounds()?;
    // Walls go at least halfway round the drawing, as a few shelves and sofas do not.
    let halfway = drawing.outline().max(scale.side);
    let solid = thick(marks);
    let heavy = structure(&solid.opened(2 * stroke), scale);
    let are_solid = solid.area() * 2 > filled.area() || heavy.outline() > halfway;
    (filled.outline() > halfway && !are_solid).then_some(filled)
}

/// The light walls that start at heavier ones.
pub fn partitions(walls: &Mask, marks: &Mask, faint: &Mask, scale: Scale, thickness: f64) -> Mask {
    let shortest = scale.pixels(SHORTEST);
    // Blur leaves a faint fringe along every wall.
    let fringed = walls.grown(1);
    let bands = cavities(marks, scale, shortest).or(faint).minus(&fringed);
    let bands = bands.at_least_thick(scale.stroke(thickness).max(bold_stroke(scale)) + 1);
    let (broad, near_walls) = (bands.eroded(scale.pixels(WIDEST) + 2), fringed.grown(2));
    let partitions = bands.keep(Touch::Corners, |band| {
        band.bounds.longer_side() >= shortest
            && band.overlap(&broad) == 0
            && band.overlap(&near_walls) > 0
    });
    partitions.spread(2, faint)
}

/// The closed spaces between marks that are everywhere as narrow as a wall, and this long.
fn cavities(marks: &Mask, scale: Scale, length: usize) -> Mask {
    let spaces = marks.complement();
    let wide = spaces.eroded(scale.pixels(WIDEST) + 1);
    spaces.keep(Touch::Sides, |space| {
        space.bounds.longer_side() >= length && !space.is_at_edge() && space.overlap(&wide) == 0
    })
}

/// Stairs and tiles fill up to areas too broad for walls. Of those, only the walls that run along
/// them are kept: first the straight ones, and then those that end at one.
fn without_stairs(filled: Mask, scale: Scale) -> Mask {
    let broad = filled.opened(scale.pixels(2.0 * WIDEST));
    if broad.area() == 0 {
        return filled;
    }
    (0..2).fold(filled.minus(&broad), |walls, _| {
        let gap = broad.clone().minus(&walls);
        let ends = gap.grown(1).and(&walls.opened(3));
        let joined = ends.between().and(&gap);
        let too_broad = joined.opened(scale.pixels(1.5 * WIDEST));
        walls.or(&joined.minus(&too_broad))
    })
}
