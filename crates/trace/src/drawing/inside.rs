//! Tells the inside of a building from the outside.

use crate::raster::{Bounds, Mask, Touch};
use crate::scale::Scale;

/// In metres: the gaps in an outer wall that are tried in turn.
const GAPS: [f64; 5] = [0.3, 1.1, 1.8, 2.8, 4.5];
/// In metres. The outside reaches this far into a window, so that its sill needs no camera.
const SILL: f64 = 0.1;

/// The floor within the walls. A faint line that touches a wall, such as a window, bounds it too.
///
/// If the walls enclose next to nothing, it is what lies between them, or else the whole picture.
pub fn find(walls: &Mask, faint: &Mask, solid: &Mask, scale: Scale) -> Mask {
    let open = walls.complement();
    let dams = faint.clone().or(walls).meeting(walls);
    let enclosed = without_annexes(enclosed(&dams, scale), scale);
    // Dimension lines and the swing of a front door enclose spaces too, but not between walls.
    let enclosed = walls.meeting(&enclosed).between().filled().and(&enclosed);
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
///
/// A square that comes from afar cannot pass a gap narrower than itself. A space that it cannot
/// reach is enclosed if it is large for its mouth, as a room is and a recess is not.
pub fn enclosed(dams: &Mask, scale: Scale) -> Mask {
    let gaps = GAPS.map(|gap| scale.pixels(gap)).into_iter().filter(|&gap| 2 * gap < scale.side);
    let margin = gaps.clone().max().unwrap_or(0) as isize + 1;
    let mut enclosed = dams.filled().padded(margin);
    for gap in gaps {
        let free = enclosed.complement();
        let reached = free.eroded(gap).keep(Touch::Sides, |space| space.is_at_edge()).dilated(gap);
        let mouths = reached.grown(1);
        let rooms = free.minus(&reached).keep(Touch::Sides, |space| {
            (space.overlap(&mouths) as u64).pow(2) * 5 < space.area as u64 * 2
        });
        enclosed = enclosed.or(&rooms);
    }
    enclosed.padded(-margin)
}

/// Without legends, compass roses and whatever else is small and stands apart.
fn without_annexes(building: Mask, scale: Scale) -> Mask {
    let bodies = building.opened(scale.pixels(0.4));
    let largest = bodies.largest(Touch::Sides);
    let bodies = bodies.keep(Touch::Sides, |body| body.area * 12 >= largest);
    bodies.grown(scale.pixels(0.4)).and(&building)
}
