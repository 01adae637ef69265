//! Draws smooth shapes, in metres.

use gamsi_trace::{Options, Pixels, Traced, trace};

pub type Point = (f64, f64);
pub type Colour = [u8; 4];

pub const BLACK: Colour = grey(0);
pub const WHITE: Colour = grey(255);

pub const fn grey(tone: u8) -> Colour {
    [tone, tone, tone, 255]
}

pub struct Canvas {
    pub pixels: Pixels,
    /// Pixels in a metre.
    density: f64,
    /// In radians, about the centre.
    turn: f64,
}

impl Canvas {
    pub fn new((width, height): Point, density: f64, degrees: f64, ground: Colour) -> Self {
        let [width, height] = [width, height].map(|side| (side * density).round() as usize);
        let pixels = Pixels { width, height, data: ground.repeat(width * height) };
        Self { pixels, density, turn: degrees.to_radians() }
    }

    /// Where a point of the drawing is in the picture.
    pub fn place(&self, (x, y): Point) -> Point {
        let [cx, cy] =
            [self.pixels.width, self.pixels.height].map(|s| s as f64 / self.density / 2.0);
        let (sin, cos) = self.turn.sin_cos();
        (cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos)
    }

    /// A stroke with flat ends.
    pub fn line(&mut self, from: Point, to: Point, width: f64, colour: Colour) {
        let [(x0, y0), (x1, y1)] = [from, to].map(|point| self.place(point));
        let (density, length) = (self.density, (x1 - x0).hypot(y1 - y0));
        let (dx, dy) = ((x1 - x0) / length, (y1 - y0) / length);
        let span = |a: f64, b: f64, side: usize| {
            ((a.min(b) - width) * density - 1.0) as usize
                ..side.min(((a.max(b) + width) * density + 2.0) as usize)
        };
        // How much of a pixel, centred at `at`, lies within `half` of 0.
        let cover = |at: f64, half: f64| {
            ((half - at) * density).clamp(-0.5, 0.5) + ((half + at) * density).clamp(-0.5, 0.5)
        };
        for row in span(y0, y1, self.pixels.height) {
            for col in span(x0, x1, self.pixels.width) {
                let (x, y) = ((col as f64 + 0.5) / density - x0, (row as f64 + 0.5) / density - y0);
                let share = cover(x * dx + y * dy - length / 2.0, length / 2.0)
                    * cover(x * dy - y * dx, width / 2.0);
                if share > 0.0 {
                    let pixel = &mut self.pixels.data[4 * (row * self.pixels.width + col)..];
                    for (old, new) in pixel.iter_mut().zip(colour) {
                        *old = (f64::from(*old) * (1.0 - share) + f64::from(new) * share).round()
                            as u8;
                    }
                }
            }
        }
    }

    pub fn fill(&mut self, (left, top): Point, (right, bottom): Point, colour: Colour) {
        let y = (top + bottom) / 2.0;
        self.line((left, y), (right, y), bottom - top, colour);
    }

    pub fn outline(
        &mut self,
        (left, top): Point,
        (right, bottom): Point,
        pen: f64,
        colour: Colour,
    ) {
        let half = pen / 2.0;
        for y in [top, bottom] {
            self.line((left - half, y), (right + half, y), pen, colour);
        }
        for x in [left, right] {
            self.line((x, top), (x, bottom), pen, colour);
        }
    }

    pub fn options(&self) -> Options {
        Options::new(self.pixels.width as f64 / self.density)
    }

    pub fn trace(&self, cell: f64) -> Traced {
        trace(&self.pixels, &Options { cell: Some(cell), ..self.options() }).unwrap()
    }
}
