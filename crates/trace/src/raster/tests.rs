//! The packed and swept routines, against their definitions.

use super::{Mask, Tones, Touch};
use fastrand::Rng;

/// Seeded pictures whose rows end before, at and after the end of a word.
fn pictures() -> impl Iterator<Item = Tones> {
    let mut rng = Rng::with_seed(1);
    [(1, 1), (1, 9), (7, 1), (63, 9), (64, 12), (65, 40), (140, 11)].into_iter().map(
        move |(width, height)| Tones {
            width,
            values: (0..width * height).map(|_| rng.u8(..)).collect(),
        },
    )
}

fn masks() -> impl Iterator<Item = Mask> {
    pictures().flat_map(|tones| [0, 20, 128, 240].map(|least| tones.mask(|tone| tone >= least)))
}

fn points(width: usize, height: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

#[track_caller]
fn assert_is(mask: &Mask, definition: impl Fn(usize, usize) -> bool) {
    let expected: Vec<_> = points(mask.width, mask.height).map(|(x, y)| definition(x, y)).collect();
    assert!(*mask == Mask::of(&expected, mask.width, |is_set| is_set));
}

#[test]
fn squares_erode_and_dilate() {
    for (mask, side) in masks().flat_map(|mask| [1, 2, 5].map(|side| (mask.clone(), side))) {
        let square = || points(side, side);
        assert_is(&mask.eroded(side), |x, y| square().all(|(dx, dy)| mask.has(x + dx, y + dy)));
        assert_is(&mask.dilated(side), |x, y| {
            square().any(|(dx, dy)| mask.has(x.wrapping_sub(dx), y.wrapping_sub(dy)))
        });
    }
}

#[test]
fn between_looks_along_rows_and_columns() {
    for mask in masks() {
        assert_is(&mask.between(), |x, y| {
            let (in_row, in_column) = (|x| mask.has(x, y), |y| mask.has(x, y));
            (0..=x).any(in_row) && (x..mask.width).any(in_row)
                || (0..=y).any(in_column) && (y..mask.height).any(in_column)
        });
        assert!(mask.padded(70).padded(-70) == mask);
    }
}

#[test]
fn pieces_are_what_a_flood_reaches() {
    for (mask, touch) in masks().flat_map(|m| [(m.clone(), Touch::Sides), (m, Touch::Corners)]) {
        let mut outline = 0;
        let all = mask.keep(touch, |piece| {
            let mut flood = mask.cleared();
            flood.add(&piece.runs[0]);
            loop {
                let next = match touch {
                    Touch::Sides => flood.clone().spread(1, &mask),
                    Touch::Corners => flood.grown(1).and(&mask),
                };
                if std::mem::replace(&mut flood, next) == flood {
                    break;
                }
            }
            assert_eq!((flood.area(), piece.overlap(&flood)), (piece.area, piece.area));
            outline += piece.outline();
            true
        });
        assert!(all == mask);
        assert_eq!(outline, mask.outline());
    }
}

#[test]
fn closing_is_the_darkest_of_the_lightest() {
    let filtered = |tones: &Tones, reach: usize, pick: fn(u8, u8) -> u8| {
        let all = || points(tones.width, tones.height());
        let window = |(x, y): (usize, usize)| {
            let near = all().filter(|&(u, v)| u.abs_diff(x).max(v.abs_diff(y)) <= reach);
            near.map(|(u, v)| tones.values[v * tones.width + u]).reduce(pick).unwrap()
        };
        Tones { width: tones.width, values: all().map(window).collect() }
    };
    for (tones, reach) in pictures().flat_map(|tones| [1, 4].map(|reach| (tones.clone(), reach))) {
        let expected = filtered(&filtered(&tones, reach, u8::max), reach, u8::min);
        assert_eq!(tones.closed(reach).values, expected.values);
    }
}
