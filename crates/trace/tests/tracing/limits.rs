//! Odd input gives a floor or a coded error.

use gamsi_grid::Coded;
use gamsi_trace::{Options, Pixels, default_cell, trace};

fn refusal(width: usize, height: usize, bytes: usize, options: Options) -> String {
    let error = trace(&Pixels { width, height, data: vec![255; bytes] }, &options).unwrap_err();
    error.code().into()
}

#[test]
fn bad_pictures_and_options_are_refused() {
    let fine = || Options::new(10.0);
    assert_eq!(refusal(20_000, 20_000, 4, fine()), "picture-too-large");
    assert_eq!(refusal(usize::MAX, usize::MAX, 4, fine()), "picture-too-large");
    assert_eq!(refusal(0, 0, 0, fine()), "bad-pixels");
    assert_eq!(refusal(2, 2, 15, fine()), "bad-pixels");
    assert_eq!(refusal(2, 2, 4, Options { cell: Some(0.001), ..fine() }), "too-many-cells");
    for value in [f64::NAN, -1.0, f64::INFINITY] {
        let (cell, darkness, thickness) = (Some(value), Some(value), Some(value));
        let (a, b) = (Options { cell, ..fine() }, Options { darkness, ..fine() });
        for options in [Options::new(value), a, b, Options { thickness, ..fine() }] {
            assert_eq!(refusal(2, 2, 4, options), "bad-option");
        }
    }
}

#[test]
fn noise_of_any_shape_and_scale_gives_a_floor_that_covers_it() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let [width, height] = [(); 2].map(|()| rng.choice([1, 2, 7, 64, 130]).unwrap());
        let step = rng.choice([1, 85, 255]).unwrap();
        let data: Vec<_> =
            (0..width * height * rng.usize(1..=4)).map(|_| rng.u8(..) / step * step).collect();
        let metres = rng.choice([0.001, 0.5, 10.0, 300.0, 100_000.0]).unwrap();
        let traced = trace(&Pixels { width, height, data }, &Options::new(metres)).unwrap();
        assert_eq!(traced.floor.cols(), (metres / traced.cell).ceil() as usize);
    }
}

#[test]
fn the_default_cell_follows_the_floor_and_not_the_margins() {
    assert_eq!(default_cell(4.0, 3.0, 12.0), 0.1);
    assert_eq!(default_cell(200.0, 200.0, 500.0), 0.25);
    assert_eq!(default_cell(200.0, 200.0, 40_000.0), 1.0);
}
