//! One house, drawn in many styles, and what any trace of it must have.

use crate::canvas::{BLACK, Canvas, Colour, Point, WHITE};
use gamsi_plan::{Camera, Cell, Floor, Lens, seen_by};

const CELL: f64 = 0.25;

type Segment = (Point, Point);

/// An L. The gaps are two windows and the front door.
const OUTER: [Segment; 9] = [
    ((3.0, 3.0), (4.5, 3.0)),
    ((6.5, 3.0), (13.0, 3.0)),
    ((15.5, 3.0), (17.0, 3.0)),
    ((17.0, 3.0), (17.0, 9.0)),
    ((17.0, 9.0), (12.0, 9.0)),
    ((12.0, 9.0), (12.0, 13.0)),
    ((12.0, 13.0), (10.0, 13.0)),
    ((8.6, 13.0), (3.0, 13.0)),
    ((3.0, 13.0), (3.0, 3.0)),
];
const WINDOWS: [Segment; 2] = [((4.5, 3.0), (6.5, 3.0)), ((13.0, 3.0), (15.5, 3.0))];
/// They close off a bedroom and an office, each with a door in its side.
const INNER: [Segment; 5] = [
    ((8.0, 3.0), (8.0, 5.5)),
    ((8.0, 6.5), (8.0, 8.0)),
    ((8.0, 8.0), (3.0, 8.0)),
    ((12.0, 3.0), (12.0, 6.0)),
    ((12.0, 7.0), (12.0, 9.0)),
];
const DOORS: [Point; 2] = [(8.0, 6.0), (12.0, 6.5)];

#[derive(Clone, Copy)]
pub enum Walls {
    Solid(Colour),
    /// Two lines with this between them.
    Outlined(Colour),
    Hatched,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub density: f64,
    pub degrees: f64,
    pub ground: Colour,
    /// The hall, the bedroom and the office.
    pub rooms: Option<[Colour; 3]>,
    pub ink: Colour,
    pub outer: (Walls, f64),
    pub inner: (Walls, f64),
    /// The width of the pen for furniture, doors and dimensions, if there are any.
    pub pen: Option<f64>,
}

pub const PLAIN: Style = Style {
    density: 45.0,
    degrees: 0.0,
    ground: WHITE,
    rooms: None,
    ink: BLACK,
    outer: (Walls::Solid(BLACK), 0.25),
    inner: (Walls::Solid(BLACK), 0.12),
    pen: Some(0.02),
};

pub fn draw(style: Style) -> Canvas {
    let mut canvas = Canvas::new((20.0, 17.0), style.density, style.degrees, style.ground);
    if let Some([hall, bedroom, office]) = style.rooms {
        canvas.fill((3.0, 3.0), (12.0, 13.0), hall);
        canvas.fill((3.0, 3.0), (8.0, 8.0), bedroom);
        canvas.fill((12.0, 3.0), (17.0, 9.0), office);
    }
    draw_walls(&mut canvas, &INNER, style.inner, style.ink);
    draw_walls(&mut canvas, &OUTER, style.outer, style.ink);
    for (from, to) in WINDOWS {
        canvas.line(from, to, 0.03, style.ink);
    }
    if let Some(pen) = style.pen {
        draw_fittings(&mut canvas, pen, style.ink);
    }
    // A scale bar.
    canvas.line((3.0, 15.2), (11.0, 15.2), 0.15, style.ink);
    for (x, y) in [(4.2, 4.2), (9.0, 7.5), (13.0, 4.0), (6.0, 0.9)] {
        // Letters as bold as an inner wall.
        for left in (0..4).map(|letter| x + 0.55 * f64::from(letter)) {
            canvas.outline((left, y), (left + 0.3, y + 0.45), 0.1, style.ink);
        }
    }
    canvas
}

fn draw_walls(canvas: &mut Canvas, walls: &[Segment], (kind, width): (Walls, f64), ink: Colour) {
    let layers = match kind {
        Walls::Solid(colour) => vec![(width, colour)],
        Walls::Outlined(colour) => vec![(width, ink), (width - 0.05, colour)],
        Walls::Hatched => vec![(width, ink), (width - 0.05, WHITE)],
    };
    for (width, colour) in layers {
        for &((x0, y0), (x1, y1)) in walls {
            let half = width / 2.0;
            let top_left = (x0.min(x1) - half, y0.min(y1) - half);
            canvas.fill(top_left, (x0.max(x1) + half, y0.max(y1) + half), colour);
        }
    }
    for &((x0, y0), (x1, y1)) in walls.iter().filter(|_| matches!(kind, Walls::Hatched)) {
        let (strokes, half) = (((x1 - x0).hypot(y1 - y0) / 0.15).round(), width / 2.0);
        for along in (1..strokes as u32).map(|stroke| f64::from(stroke) / strokes) {
            let (x, y) = (x0 + (x1 - x0) * along, y0 + (y1 - y0) * along);
            canvas.line((x - half, y + half), (x + half, y - half), 0.02, ink);
        }
    }
}

fn draw_fittings(canvas: &mut Canvas, pen: f64, ink: Colour) {
    let furniture =
        [((3.1, 5.6), (5.2, 7.2)), ((13.5, 5.8), (15.5, 6.8)), ((9.0, 3.1), (11.9, 3.8))];
    let dimensions = [((3.0, 2.0), (17.0, 3.0)), ((2.0, 3.0), (3.0, 13.0))];
    for (from, to) in furniture.into_iter().chain(dimensions) {
        canvas.outline(from, to, pen, ink);
    }
    for (x, y) in DOORS {
        let swing = [(x, y - 0.5), (x + 0.9, y - 0.5), (x + 0.65, y + 0.2), (x, y + 0.5)];
        swing.windows(2).for_each(|ends| canvas.line(ends[0], ends[1], pen, ink));
    }
}

/// The rooms are all floor, the outside is none, the doors are open and the inner walls are whole.
#[track_caller]
pub fn assert_traced(canvas: &Canvas) {
    let floor = canvas.trace(CELL).floor;
    let picture = crate::rows(&floor).join("\n");
    let index = |point| {
        let (x, y) = canvas.place(point);
        (y / CELL) as usize * floor.cols() + (x / CELL) as usize
    };
    let points =
        (8..95).flat_map(|x| (10..72).map(move |y| (f64::from(x) / 5.0, f64::from(y) / 5.0)));
    for (x, y) in points.filter(|&point| canvas.place(point).1 > 0.0 && is_clear_of_walls(point)) {
        let is_inside = x > 3.0 && y > 3.0 && (x < 12.0 && y < 13.0 || x < 17.0 && y < 9.0);
        let cell = floor.cells().get(index((x, y))).copied().unwrap_or(Cell::Skip);
        assert_eq!(cell, if is_inside { Cell::Watch } else { Cell::Skip }, "{x} {y}\n{picture}");
    }
    for (x, y) in DOORS {
        assert!(sees(&floor, index((x - 0.7, y)), index((x + 0.7, y))), "{x} {y}\n{picture}");
    }
    for x in (0..16).map(|step| 3.6 + f64::from(step) / 4.0) {
        assert!(!sees(&floor, index((x, 8.6)), index((x, 7.4))), "{x}\n{picture}");
    }
}

fn is_clear_of_walls((x, y): Point) -> bool {
    let front_door = ((8.6, 13.0), (10.0, 13.0));
    OUTER.iter().chain(&INNER).chain(&WINDOWS).chain([&front_door]).all(|&((x0, y0), (x1, y1))| {
        let off = |at: f64, a: f64, b: f64| (at - at.clamp(a.min(b), a.max(b))).abs();
        off(x, x0, x1).max(off(y, y0, y1)) > 0.55
    })
}

pub fn sees(floor: &Floor, from: usize, to: usize) -> bool {
    let (row, col) = (from / floor.cols(), from % floor.cols());
    let camera = Camera { row, col, heading: 0, lens: Lens { angle: 360, range: 256 } };
    seen_by(floor, camera).unwrap().contains(&(to as u32))
}
