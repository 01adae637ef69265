//! Every rule of the tracing is in metres, so that it holds at any resolution.

/// The size of a pixel of the working picture.
#[derive(Clone, Copy)]
pub struct Scale {
    /// In metres.
    pub pixel: f64,
    /// The picture's longer side, in pixels.
    pub side: usize,
}

impl Scale {
    /// A length in whole pixels: at least one, and no more than the picture has.
    pub fn pixels(self, metres: f64) -> usize {
        ((metres / self.pixel).round() as usize).clamp(1, self.side)
    }

    /// The same for the width of a stroke, which is tested at a cost that grows with its square.
    pub fn stroke(self, metres: f64) -> usize {
        self.pixels(metres).min(32)
    }

    pub fn metres(self, pixels: usize) -> f64 {
        pixels as f64 * self.pixel
    }
}
