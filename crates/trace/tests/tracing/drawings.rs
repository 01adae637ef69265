//! Floors as people draw them.

use crate::canvas::{BLACK, Canvas, WHITE, grey};
use crate::house::{PLAIN, Style, Walls, assert_traced, draw, sees};
use gamsi_plan::{Cell, Floor};
use gamsi_trace::{Options, trace};

fn with_walls(walls: Walls) -> Style {
    Style { outer: (walls, 0.25), inner: (walls, 0.14), ..PLAIN }
}

fn count(floor: &Floor, kind: Cell) -> usize {
    floor.cells().iter().filter(|&&cell| cell == kind).count()
}

#[test]
fn at_any_resolution() {
    for density in [18.0, 45.0, 110.0] {
        assert_traced(&draw(Style { density, ..PLAIN }));
    }
}

#[test]
fn at_a_slant() {
    for degrees in [3.0, 20.0, 45.0] {
        assert_traced(&draw(Style { degrees, ..PLAIN }));
    }
}

#[test]
fn with_walls_of_any_kind() {
    let (red, pale) = (Walls::Solid([230, 60, 40, 255]), Walls::Solid(grey(180)));
    for walls in [red, pale, Walls::Outlined(grey(170)), Walls::Outlined(WHITE), Walls::Hatched] {
        assert_traced(&draw(with_walls(walls)));
    }
    for inner in [pale, Walls::Outlined(WHITE)] {
        assert_traced(&draw(Style { inner: (inner, 0.14), ..PLAIN }));
    }
}

#[test]
fn with_coloured_rooms() {
    let rooms = Some([[250, 235, 200, 255], [110, 150, 220, 255], [170, 100, 80, 255]]);
    assert_traced(&draw(Style { rooms, ..PLAIN }));
}

#[test]
fn on_any_ground() {
    for ground in [grey(205), grey(130), BLACK, [0; 4]] {
        assert_traced(&draw(Style { ground, rooms: Some([WHITE; 3]), ..PLAIN }));
    }
    for ground in [[20, 60, 140, 255], [255, 255, 255, 0]] {
        assert_traced(&draw(Style { ground, ink: WHITE, ..with_walls(Walls::Solid(WHITE)) }));
    }
}

#[test]
fn as_a_sketch_or_in_a_frame() {
    let line = (Walls::Solid(BLACK), 0.03);
    for style in [PLAIN, Style { outer: line, inner: line, pen: None, ..PLAIN }] {
        let mut canvas = draw(style);
        assert_traced(&canvas);
        canvas.outline((0.3, 0.3), (19.7, 16.7), 0.08_f64.min(style.inner.1), BLACK);
        assert_traced(&canvas);
    }
}

#[test]
fn photographed_on_a_desk_in_uneven_light() {
    let mut canvas = draw(Style { degrees: 2.0, ..PLAIN });
    canvas.outline((-0.6, -0.6), (20.6, 17.6), 2.2, grey(40));
    let (width, mut rng) = (canvas.pixels.width, fastrand::Rng::with_seed(1));
    for (at, pixel) in canvas.pixels.data.chunks_mut(4).enumerate() {
        let light = 0.85 - 0.5 * (at % width) as f64 / width as f64;
        let grain = if pixel[0] == 40 && at / width % 12 < 6 { 30.0 } else { 0.0 };
        let tone = ((f64::from(pixel[0]) + grain) * light) as u8 + rng.u8(..8);
        pixel.copy_from_slice(&grey(tone));
    }
    assert_traced(&canvas);
}

#[test]
fn a_thin_wall_never_leaks() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..20 {
        let mut canvas = Canvas::new((10.0, 10.0), 30.0, rng.f64() * 90.0, WHITE);
        canvas.outline((2.0, 2.0), (8.0, 8.0), 0.04, BLACK);
        canvas.line((5.0, 2.0), (5.0, 8.0), 0.04, BLACK);
        let cell = 0.1 + 0.5 * rng.f64();
        let floor = canvas.trace(cell).floor;
        let index = |point| {
            let (x, y) = canvas.place(point);
            (y / cell) as usize * floor.cols() + (x / cell) as usize
        };
        let mut height = || 3.0 + 4.0 * rng.f64();
        for (left, right) in (0..10).map(|_| (index((3.5, height())), index((6.5, height())))) {
            assert_eq!([left, right].map(|at| floor.cells()[at]), [Cell::Watch; 2]);
            assert!(!sees(&floor, left, right), "{}", crate::rows(&floor).join("\n"));
        }
    }
}

#[test]
fn a_room_keeps_its_size_in_any_cells() {
    let mut canvas = Canvas::new((12.0, 8.0), 50.0, 0.0, WHITE);
    canvas.outline((0.95, 0.95), (11.05, 7.05), 0.1, BLACK);
    for cell in [1.0, 0.5, 0.25, 0.1] {
        let area = count(&canvas.trace(cell).floor, Cell::Watch) as f64 * cell * cell;
        assert_eq!(area.round(), 60.0);
    }
}

#[test]
fn a_ring_corridor_and_pillars_stay_but_a_duct_and_a_legend_do_not() {
    let mut canvas = Canvas::new((20.0, 16.0), 30.0, 0.0, WHITE);
    canvas.outline((0.5, 0.5), (19.5, 13.5), 0.2, BLACK);
    canvas.outline((4.0, 4.0), (16.0, 10.0), 0.2, BLACK);
    canvas.fill((2.0, 2.0), (2.4, 2.4), BLACK);
    canvas.outline((18.6, 0.5), (19.5, 1.4), 0.2, BLACK);
    canvas.outline((1.0, 14.2), (4.0, 15.7), 0.2, BLACK);
    let floor = canvas.trace(0.25).floor;
    let at = |(x, y): (f64, f64)| floor.cells()[(y * 4.0) as usize * 80 + (x * 4.0) as usize];
    assert_eq!([(2.0, 7.0), (10.0, 7.0)].map(at), [Cell::Watch; 2]);
    assert_eq!(
        [(2.2, 2.2), (19.0, 0.9), (2.5, 15.0)].map(at),
        [Cell::Wall, Cell::Wall, Cell::Skip]
    );
}

#[test]
fn a_room_with_bare_gaps_for_windows_is_inside() {
    let mut canvas = Canvas::new((10.0, 8.0), 40.0, 0.0, WHITE);
    canvas.outline((0.9, 0.9), (9.1, 7.1), 0.2, BLACK);
    canvas.fill((4.0, 0.0), (6.0, 8.0), WHITE);
    canvas.fill((0.0, 3.0), (10.0, 5.0), WHITE);
    assert_eq!(count(&canvas.trace(1.0).floor, Cell::Watch), 8 * 6);
}

#[test]
fn bold_shelves_do_not_outweigh_a_thin_outer_wall() {
    let mut canvas = Canvas::new((16.0, 12.0), 50.0, 0.0, WHITE);
    canvas.outline((0.5, 0.5), (15.5, 11.5), 0.04, BLACK);
    for y in [3.0, 4.5, 6.0, 7.5, 9.0] {
        canvas.fill((3.0, y), (13.0, y + 0.5), BLACK);
    }
    assert_eq!(count(&canvas.trace(0.5).floor, Cell::Watch), 30 * 22 - 5 * 20);
}

#[test]
fn a_courtyard_in_the_grey_of_the_ground_is_no_floor() {
    let mut canvas = Canvas::new((16.0, 12.0), 20.0, 0.0, grey(180));
    for (from, to, tone) in [((1.0, 1.0), (15.0, 11.0), 255), ((6.0, 4.0), (10.0, 8.0), 180)] {
        canvas.fill(from, to, grey(tone));
        canvas.outline(from, to, 0.1, BLACK);
    }
    assert_eq!(count(&canvas.trace(1.0).floor, Cell::Watch), 14 * 10 - 4 * 4);
}

#[test]
fn the_controls_decide_what_is_a_wall() {
    let canvas = draw(Style { inner: (Walls::Solid(grey(90)), 0.12), ..PLAIN });
    let traced = |darkness, thickness| {
        trace(&canvas.pixels, &Options { darkness, thickness, ..canvas.options() }).unwrap()
    };
    let walls = |darkness, thickness| count(&traced(darkness, thickness).floor, Cell::Wall);
    let usual = walls(None, None);
    assert!(walls(None, Some(0.2)) + 30 < usual && usual + 30 < walls(Some(0.3), Some(0.0)));
    assert!(walls(Some(0.9), None) + 30 < usual);
    let chosen = traced(None, None);
    assert_eq!(traced(Some(chosen.darkness), Some(chosen.thickness)), chosen);
}

#[test]
fn a_blank_picture_is_all_floor() {
    let floor = Canvas::new((3.0, 2.0), 20.0, 0.0, WHITE).trace(1.0).floor;
    assert_eq!(crate::rows(&floor), ["...", "..."]);
}
