//! Takes in a picture of any size, and makes the small grey one on which the tracing works.

use crate::raster::Tones;
use crate::scale::Scale;
use crate::{Options, TraceError};

/// The most pixels that a picture may have.
pub const MAX_PIXELS: usize = 100_000_000;
/// The most that it may have along one side.
pub const MAX_PIXELS_A_SIDE: usize = 32_768;

/// The most pixels of the working picture.
const WORKING_PIXELS: usize = 2048 * 2048;
/// Pixels of this many metres show the thinnest wall well.
const FINE_ENOUGH: f64 = 0.02;
/// The working picture keeps a side of this many pixels, lest the scale is a poor guess.
const WORKING_SIDE: usize = 600;
/// A line of one pixel still shows when it is averaged with this many.
const HAIRLINE_FADE: usize = 4;

/// Bytes that are read a row at a time, so that a large picture need not be copied whole.
pub trait Source {
    /// How many bytes there are.
    fn size(&self) -> usize;
    /// Fills `row` with the bytes from `start` on.
    fn read(&self, start: usize, row: &mut [u8]);
}

impl Source for Vec<u8> {
    fn size(&self) -> usize {
        self.len()
    }

    fn read(&self, start: usize, row: &mut [u8]) {
        row.copy_from_slice(&self[start..][..row.len()]);
    }
}

/// A picture.
#[derive(Debug, PartialEq, Eq)]
pub struct Pixels<S = Vec<u8>> {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Row after row. A pixel is grey, grey and alpha, RGB or RGBA, as the number of bytes tells.
    pub data: S,
}

/// Refuses a size past the limits, so that a caller can do so before it decodes a picture.
pub fn check_picture_size(width: usize, height: usize) -> Result<(), TraceError> {
    if width.max(height) > MAX_PIXELS_A_SIDE || width * height > MAX_PIXELS {
        return Err(TraceError::PictureTooLarge { width, height });
    }
    Ok(())
}

impl<S: Source> Pixels<S> {
    /// The working picture, and its scale.
    pub(crate) fn reduce(&self, options: &Options) -> Result<(Tones, Scale), TraceError> {
        let Self { width, height, .. } = *self;
        check_picture_size(width, height)?;
        let found = self.data.size();
        if found == 0 || !(1..=4).any(|channels| width * height * channels == found) {
            return Err(TraceError::BadPixels { width, height, found });
        }
        let pixel = options.width / width as f64;
        let needed = ((width * height) as f64 / WORKING_PIXELS as f64).sqrt().ceil() as usize;
        let harmless = ((FINE_ENOUGH / pixel) as usize).min(width.max(height) / WORKING_SIDE);
        let factor = needed.max(harmless.min(HAIRLINE_FADE));
        let tones = match &options.ros {
            Some(ros) => self.averaged(factor, ros.painter()),
            None if self.is_light_on_clear() => self.averaged(factor, |_, alpha| !alpha),
            None => self.averaged(factor, on_white),
        };
        let side = tones.width.max(tones.height());
        Ok((tones, Scale { pixel: pixel * factor as f64, side }))
    }

    /// Whether it is a few light lines on nothing, made for a dark page. White would hide them.
    fn is_light_on_clear(&self) -> bool {
        let (mut all, mut drawn, mut light) = (0, 0, 0);
        let mut row = self.row_buffer();
        for y in (0..self.height).step_by(self.height.div_ceil(64)) {
            self.for_each_in_row(y, &mut row, |_, tone, alpha| {
                all += 1;
                drawn += usize::from(alpha > 127);
                light += usize::from(alpha > 127 && tone > 200);
            });
        }
        drawn * 4 < all && light * 10 > drawn * 9
    }

    /// The mean of `paint` over each square of `factor` pixels a side.
    fn averaged(&self, factor: usize, paint: impl Fn(u8, u8) -> u8) -> Tones {
        let width = self.width.div_ceil(factor);
        let mut values = Vec::with_capacity(width * self.height.div_ceil(factor));
        let (mut row, mut sums) = (self.row_buffer(), vec![0; self.width]);
        for top in (0..self.height).step_by(factor) {
            let band = top..self.height.min(top + factor);
            sums.fill(0);
            for y in band.clone() {
                let add = |x: usize, tone, alpha| sums[x] += u32::from(paint(tone, alpha));
                self.for_each_in_row(y, &mut row, add);
            }
            let mean = |sums: &[u32]| sums.iter().sum::<u32>() / (sums.len() * band.len()) as u32;
            values.extend(sums.chunks(factor).map(|sums| mean(sums) as u8));
        }
        Tones { width, values }
    }

    fn row_buffer(&self) -> Vec<u8> {
        vec![0; self.data.size() / self.height]
    }

    /// Visits each pixel's column, tone and alpha.
    fn for_each_in_row(&self, y: usize, row: &mut [u8], mut visit: impl FnMut(usize, u8, u8)) {
        fn each<const N: usize>(row: &[u8], mut visit: impl FnMut(usize, [u8; N])) {
            row.as_chunks().0.iter().enumerate().for_each(|(x, &pixel)| visit(x, pixel));
        }
        self.data.read(y * row.len(), row);
        match row.len() / self.width {
            1 => each(row, |x, [tone]| visit(x, tone, u8::MAX)),
            2 => each(row, |x, [tone, alpha]| visit(x, tone, alpha)),
            3 => each(row, |x, [r, g, b]| visit(x, luma(r, g, b), u8::MAX)),
            _ => each(row, |x, [r, g, b, alpha]| visit(x, luma(r, g, b), alpha)),
        }
    }
}

/// The weights of Rec. 601, in 256ths.
fn luma(red: u8, green: u8, blue: u8) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

fn on_white(tone: u8, alpha: u8) -> u8 {
    !((u32::from(!tone) * (u32::from(alpha) + 1)) >> 8) as u8
}
