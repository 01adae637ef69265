//! Tells the inside of a building from the outside.

use crate::raster::{Bounds, Mask, Piece, Touch};
use crate::scale::Scale;

/// In metres: the gaps in an outer wall that are tried in turn.
const GAPS: [f64; 5] = [0.3, 1.1, 1.8, 2.8, 4.5];
/// In metres. Pixels of this size are fine enough to measure them.
const COARSE: f64 = 0.06;
/// In metres. The outside reaches this far into a window, so that its sill needs no camera.
const SILL: f64 = 0.1;
/// In metres. What is narrower is a line or a recess, and no part of a room.
const BODY: f64 = 0.4;
/// The most [`openness`] that a room has to the outside, and the least that a bay has to its room.
const ROOM: f64 = 0.4;
const BAY: f64 = 3.0;

/// The floor within the walls. A faint line that touches a wall, such as a window, bounds it too.
///
/// If the walls enclose next to nothing, it is what lies between them, or else the whole picture.
pub fn find(walls: &Mask, faint: &Mask, solid: &Mask, scale: Scale) -> Mask {
    let open = walls.complement();
    let dams = faint.clone().or(walls).meeting(walls);
    let enclosed = without_annexes(enclosed(&dams, scale), scale);
    let enclosed = without_outworks(enclosed, walls, &dams, scale);
    let drawn = walls.clone().minus(solid).bounds().map_or(0, Bounds::area);
    let is_roomy = |building: &Mask| building.clone().and(&open).area() * 10 > drawn;
    let building = Some(enclosed).filter(is_roomy);
    match building.or_else(|| Some(walls.between().filled()).filter(is_roomy)) {
        Some(building) => {
            let outside = open.clone().minus(&building).spread(scale.pixels(SILL), &open);
            open.minus(&outside)
        }
        None => open,
    }
}

/// The dams and what they enclose.
pub fn enclosed(dams: &Mask, scale: Scale) -> Mask {
    let factor = scale.pixels(COARSE);
    let coarse = Scale { pixel: scale.metres(factor), side: scale.side.div_ceil(factor) };
    let outside = behind_gaps(&dams.shrunk(factor), coarse).complement().enlarged(factor, dams);
    // Shrinking made the dams fatter, so the outside gets that much back.
    outside.grown(factor - 1).complement().or(&dams.filled())
}

/// A square that comes from afar cannot pass a gap narrower than itself. A space that it cannot
/// reach is enclosed if it is large for its mouth, as a room is and a recess is not.
fn behind_gaps(dams: &Mask, scale: Scale) -> Mask {
    let gaps = GAPS.map(|gap| scale.pixels(gap)).into_iter().filter(|&gap| 2 * gap < scale.side);
    let margin = gaps.clone().max().unwrap_or(0) as isize + 1;
    let mut enclosed = dams.filled().padded(margin);
    for gap in gaps {
        let free = enclosed.complement();
        let reached = free.eroded(gap).keep(Touch::Sides, |space| space.is_at_edge()).dilated(gap);
        let mouths = reached.grown(1);
        let hidden = free.minus(&reached);
        let wide = hidden.eroded(gap * 5 / 4);
        let rooms = hidden.keep(Touch::Sides, |space| {
            // A room that is wider than its windows may have many, so only one is held against it.
            let mouth = space.overlap(&mouths);
            openness(if space.overlap(&wide) > 0 { mouth.min(gap) } else { mouth }, space) < ROOM
        });
        enclosed = enclosed.or(&rooms);
    }
    enclosed.padded(-margin)
}

/// Dimension lines and the swing of a front door enclose spaces too, but not between walls. Nor is a
/// bay window between walls, but it is wide open to its room.
fn without_outworks(enclosed: Mask, walls: &Mask, dams: &Mask, scale: Scale) -> Mask {
    let within = walls.meeting(&enclosed).between().filled().and(&enclosed);
    let open = within.clone().minus(dams);
    let mouths = open.meeting(&open.eroded(scale.pixels(BODY))).grown(1);
    let outworks = enclosed.clone().minus(&within).minus(dams);
    let bays = outworks.keep(Touch::Sides, |space| openness(space.overlap(&mouths), space) > BAY);
    bays.grown(2).and(&enclosed).or(&within)
}

/// The square of a space's mouth over its area: 1 for a square that lacks a side.
fn openness(mouth: usize, space: &Piece) -> f64 {
    (mouth as f64).powi(2) / space.area as f64
}

/// Without legends, compass roses and whatever else is small and stands apart.
fn without_annexes(building: Mask, scale: Scale) -> Mask {
    let bodies = building.opened(scale.pixels(BODY));
    let largest = bodies.largest(Touch::Sides);
    let bodies = bodies.keep(Touch::Sides, |body| body.area * 12 >= largest);
    bodies.grown(scale.pixels(BODY)).and(&building)
}
