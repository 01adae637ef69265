//! Erases the text and the furniture that stand free, which may be drawn as boldly as the walls.

use super::THINNEST;
use crate::raster::{Bounds, Mask, Piece, Run, Touch};
use crate::scale::Scale;

/// A letter is no taller than this many metres, or than this share of the picture.
const TALLEST_LETTER: (f64, f64) = (0.9, 0.04);
/// In metres. Letters are closer together, and the two sides of a door are not.
const LETTER_SPACING: f64 = 0.45;
/// In metres.
const LONGEST_FURNITURE: f64 = 3.0;

pub fn erase(marks: Mask, scale: Scale) -> Mask {
    let (text, furniture) = (text(&marks, scale), furniture(&marks, scale));
    marks.minus(&text).minus(&furniture)
}

/// Small pieces that stand close together, as letters do, or wind, as a joined word does.
fn text(marks: &Mask, scale: Scale) -> Mask {
    let (metres, share) = TALLEST_LETTER;
    let tallest = scale.pixels(metres).max((scale.side as f64 * share) as usize);
    let small = marks.keep(Touch::Corners, |piece| {
        piece.bounds.shorter_side() <= tallest && piece.bounds.longer_side() <= 6 * tallest
    });
    // A stub of wall with its window frames or cupboards winds too, but it has a heavy core.
    let heavy = small.eroded((tallest * 2).div_ceil(9).max(2));
    let is_light = |piece: &Piece| piece.overlap(&heavy) * 100 <= piece.area;
    let is_letter = |&Piece { bounds, area, .. }: &Piece| {
        let is_stout = bounds.longer_side() < 3 * bounds.shorter_side() && area * 4 > bounds.area();
        bounds.longer_side() <= if is_stout { 2 * tallest } else { tallest }
    };
    let words = small.keep(Touch::Corners, |piece| {
        let gap = piece.bounds.longer_side().div_ceil(3).min(scale.pixels(LETTER_SPACING));
        let has_neighbour = || (nearby(piece, gap, &small) - piece.area) * 6 > piece.area;
        is_word(piece, scale) && is_light(piece) || is_letter(piece) && has_neighbour()
    });
    // A number may stand a space apart from its word.
    let numbers = small.keep(Touch::Corners, |piece| {
        let curls = 8 * piece.outline() > 9 * piece.bounds.outline();
        is_letter(piece)
            && is_light(piece)
            && curls
            && nearby(piece, piece.bounds.longer_side(), &words) > 0
    });
    words.or(&numbers)
}

fn is_word(piece: &Piece, scale: Scale) -> bool {
    let bounds = piece.bounds;
    let winds = 4 * piece.outline() > 7 * bounds.outline() && piece.area * 4 > bounds.area();
    // A short hollow or hatched wall winds too, but it is longer and lower than a word.
    let is_strip = bounds.shorter_side() <= scale.pixels(0.3)
        && bounds.longer_side() >= 4 * bounds.shorter_side();
    winds && !is_strip
}

/// How many pixels of the mask are in the piece's box, or within `gap` of it.
fn nearby(piece: &Piece, gap: usize, mask: &Mask) -> usize {
    let Bounds { left, top, right, bottom } = piece.bounds;
    let xs = left.saturating_sub(gap)..mask.width.min(right + gap);
    let ys = top.saturating_sub(gap)..mask.height.min(bottom + gap);
    ys.map(|y| mask.count(&Run { y, xs: xs.clone() })).sum()
}

/// Small closed outlines in a fine pen, around more space than a wall or a pillar has in it.
fn furniture(marks: &Mask, scale: Scale) -> Mask {
    let longest = scale.pixels(LONGEST_FURNITURE).min(scale.side / 4);
    let pen = scale.stroke(THINNEST).max(2);
    let fine = marks.keep(Touch::Corners, |piece| {
        piece.bounds.longer_side() <= longest && 2 * piece.area < pen * piece.outline()
    });
    fine.meeting(&fine.holes().opened(scale.pixels(0.6)).grown(1))
}
