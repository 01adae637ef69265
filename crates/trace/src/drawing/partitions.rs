//! Light walls among heavier ones, drawn in grey or as two lines. Furniture is drawn so too, so
//! they must also be long and narrow, and start at a wall.

use crate::raster::{Mask, Touch};
use crate::scale::Scale;

/// In metres. A chair is wider.
const WIDEST: f64 = 0.36;
/// In metres. A door's leaf or threshold is shorter.
const SHORTEST: f64 = 1.3;

pub fn find(walls: &Mask, marks: &Mask, faint: &Mask, scale: Scale, thickness: f64) -> Mask {
    let shortest = scale.pixels(SHORTEST);
    // Blur leaves a faint fringe along every wall.
    let fringed = walls.grown(1);
    let bands = cavities(marks, scale, shortest).or(faint).minus(&fringed);
    let bands = bands.at_least_thick(scale.stroke(thickness).max(3));
    let (broad, near_walls) = (bands.opened(scale.pixels(WIDEST) + 2), fringed.grown(2));
    let partitions = bands.keep(Touch::Corners, |band| {
        band.bounds.longer_side() >= shortest
            && band.overlap(&broad) == 0
            && band.overlap(&near_walls) > 0
    });
    partitions.spread(2, faint)
}

/// The closed spaces between marks that are everywhere as narrow as a wall, and this long.
pub fn cavities(marks: &Mask, scale: Scale, length: usize) -> Mask {
    let spaces = marks.complement();
    let wide = spaces.eroded(scale.pixels(WIDEST) + 1);
    spaces.keep(Touch::Sides, |space| {
        space.bounds.longer_side() >= length && !space.is_at_edge() && space.overlap(&wide) == 0
    })
}

/// Without the areas that are too broad for walls, such as stairs and tiles.
pub fn narrow(filled: &Mask, scale: Scale) -> Mask {
    filled.clone().minus(&filled.opened(scale.pixels(2.0 * WIDEST)))
}
