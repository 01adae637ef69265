//! Decodes a picture, and turns it upright as a browser would.

use gamsi_trace::{MAX_PIXELS, Pixels, check_picture_size, read_pgm};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use std::error::Error;
use std::io::{Cursor, Read};

/// Enough for the most pixels in a plain PGM, or in a PNG that is not compressed.
const MAX_BYTES: u64 = 5 * MAX_PIXELS as u64;
const DAMAGED: &str = "the picture is damaged or cut short";

/// Whether a file that starts so is a picture, even of a kind that is not read.
pub fn is_picture(start: &[u8]) -> bool {
    image::guess_format(start).is_ok() || known_but_not_read(start).is_some()
}

/// What to do about a kind of picture that the command does not decode.
pub fn not_read(kind: &str) -> String {
    format!(
        "the command does not read {kind}; export it as a PNG, or open it in Gamsi's plan page and save the plan"
    )
}

fn known_but_not_read(start: &[u8]) -> Option<String> {
    let is_heic = start.get(4..11) == Some(b"ftyphei");
    let pdf = start.starts_with(b"%PDF").then(|| not_read("a PDF"));
    pdf.or(is_heic.then(|| convert("HEIC")))
}

fn convert(format: &str) -> String {
    format!("the command does not read {format} pictures; export it as a PNG or a JPEG")
}

pub fn read(file: impl Read) -> Result<Pixels, Box<dyn Error>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    if let Some(advice) = known_but_not_read(&bytes) {
        return Err(advice.into());
    }
    if bytes.starts_with(b"P2") || bytes.starts_with(b"P5") {
        return Ok(read_pgm(&bytes)?);
    }
    let format =
        image::guess_format(&bytes).or(Err("expected a PNG, JPEG, WebP or PGM picture"))?;
    if !format.reading_enabled() {
        return Err(convert(&format!("{format:?}").to_uppercase()).into());
    }
    if format == ImageFormat::Jpeg && !has_jpeg_end(&bytes) {
        return Err(DAMAGED.into());
    }
    let damaged = |error: ImageError| format!("{DAMAGED}: {error}");
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_picture_size(width as usize, height as usize)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    let is_in_bytes = image.color().bytes_per_pixel() == image.color().channel_count();
    let data = if is_in_bytes { image.into_bytes() } else { image.into_rgba8().into_raw() };
    Ok(Pixels { width, height, data })
}

/// The decoder fills in what a JPEG lacks, which would pass for a floor with rooms missing.
fn has_jpeg_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan may hold a thumbnail, which has an end of its own.
    let mut rest = &bytes[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && !matches!(marker, START_OF_SCAN | 0xff)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).any(|pair| pair == END_OF_IMAGE)
}
