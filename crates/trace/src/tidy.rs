//! Gives up the scraps of a traced floor, each of which would cost a camera of its own.

use crate::raster::{Mask, Touch};
use crate::scale::Scale;
use gamsi_plan::Cell;

/// In metres. Nobody stands in a gap that is narrower.
const ELBOW_ROOM: f64 = 0.5;
/// In square metres. A closed space that is smaller is a duct, or the hollow of a pillar.
const SMALLEST_ROOM: f64 = 1.0;

/// `unknown` marks the walls that stand for what the picture does not show, and `scale` has a cell
/// for its pixel.
pub fn tidy(cells: &mut [Cell], cols: usize, unknown: &[bool], scale: Scale) {
    let inside = Mask::of(cells, cols, |cell| cell == Cell::Watch);
    let walls = Mask::of(cells, cols, |cell| cell == Cell::Wall);
    let elbow_room = scale.pixels(ELBOW_ROOM);
    let roomy = inside.opened(elbow_room);
    let smallest = ((SMALLEST_ROOM / scale.pixel.powi(2)) as usize).max(2);
    let smallest = smallest.min(roomy.largest(Touch::Sides));
    let watched = roomy.keep(Touch::Sides, |room| room.area >= smallest);
    let open = watched.clone().or(&Mask::of(cells, cols, |cell| cell == Cell::Skip));
    let sealed = walls.complement().keep(Touch::Sides, |space| space.overlap(&open) == 0);

    // Walls matter only where a camera could look at them.
    let in_view =
        walls.complement().keep(Touch::Sides, |space| space.overlap(&watched) > 0).grown(1);
    let far_unknown = Mask::of(unknown, cols, |is_unknown| is_unknown).minus(&in_view);
    let walls = walls.minus(&far_unknown).or(&sealed).meeting(&watched.grown(elbow_room));
    for (at, cell) in cells.iter_mut().enumerate() {
        let (x, y) = (at % cols, at / cols);
        *cell = match (walls.has(x, y), watched.has(x, y)) {
            (true, _) => Cell::Wall,
            (_, true) => Cell::Watch,
            _ => Cell::Skip,
        };
    }
}
