//! Erases text, which may be as bold as the walls.

use crate::raster::{Bounds, Mask, Piece, Run, Touch};
use crate::scale::Scale;

/// A letter is no taller than this many metres, or than this share of the picture.
const TALLEST: (f64, f64) = (0.6, 0.04);

/// Small pieces are text if they stand close together, as letters do, or wind, as a joined word
/// does. Short walls are straight, and a door's width apart.
pub fn erase(marks: &Mask, scale: Scale) -> Mask {
    let tallest = scale.pixels(TALLEST.0).max((scale.side as f64 * TALLEST.1) as usize);
    let is_small =
        |box_: Bounds| box_.shorter_side() <= tallest && box_.longer_side() <= 6 * tallest;
    let small = marks.keep(Touch::Corners, |piece| is_small(piece.bounds));
    let text = small.keep(Touch::Corners, |piece| {
        let bounds = piece.bounds;
        let winds = 2 * piece.outline() > 7 * (bounds.width() + bounds.height());
        winds && piece.area * 4 > bounds.area() && !is_strip(piece, scale)
            || bounds.longer_side() <= 3 * tallest / 2 && has_neighbour(piece, &small)
    });
    marks.clone().minus(&text)
}

/// A short hollow or hatched wall winds too, but it is longer and lower than a word.
fn is_strip(piece: &Piece, scale: Scale) -> bool {
    let bounds = piece.bounds;
    bounds.shorter_side() <= scale.pixels(0.3) && bounds.longer_side() >= 4 * bounds.shorter_side()
}

fn has_neighbour(piece: &Piece, small: &Mask) -> bool {
    let Bounds { left, top, right, bottom } = piece.bounds;
    let gap = piece.bounds.longer_side().div_ceil(3);
    let xs = left.saturating_sub(gap)..small.width.min(right + gap);
    let ys = top.saturating_sub(gap)..small.height.min(bottom + gap);
    let nearby: usize = ys.map(|y| small.count(&Run { y, xs: xs.clone() })).sum();
    (nearby - piece.area) * 4 > piece.area
}
