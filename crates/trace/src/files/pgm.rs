//! Reads Netpbm's grey pictures, in which robots save their maps.

use crate::{Pixels, TraceError, check_picture_size};

/// The picture in a raw (`P5`) or plain (`P2`) PGM file, at one byte a pixel.
pub fn read_pgm(bytes: &[u8]) -> Result<Pixels, TraceError> {
    use TraceError::DamagedPgm;
    let (magic, mut rest) = bytes.split_at_checked(2).ok_or(DamagedPgm)?;
    let header = [(); 3].map(|()| number(&mut rest));
    let (b"P2" | b"P5", [Some(width @ 1..), Some(height @ 1..), Some(white @ 1..=65_535)]) =
        (magic, header)
    else {
        return Err(DamagedPgm);
    };
    check_picture_size(width, height)?;
    let count = width * height;
    let tones: Vec<_> =
        (0..=white).map(|sample| ((sample * 255 + white / 2) / white) as u8).collect();
    let tone = |sample: usize| tones.get(sample).copied();
    let data: Option<_> = if magic == b"P2" {
        (0..count).map(|_| tone(number(&mut rest)?)).collect()
    } else {
        let size = if white > 255 { 2 } else { 1 };
        // One space ends the header, but Windows may have written it as two.
        let is_crlf = rest.starts_with(b"\r\n") && rest.len() >= 2 + count * size;
        let samples =
            rest.get(1 + usize::from(is_crlf)..).and_then(|rest| rest.get(..count * size));
        let big_endian = |bytes: &[u8]| bytes.iter().fold(0, |all, &b| all << 8 | usize::from(b));
        samples.ok_or(DamagedPgm)?.chunks(size).map(|bytes| tone(big_endian(bytes))).collect()
    };
    Ok(Pixels { width, height, data: data.ok_or(DamagedPgm)? })
}

/// Takes the next decimal number, after any spaces and comments.
fn number(rest: &mut &[u8]) -> Option<usize> {
    *rest = rest.trim_ascii_start();
    while rest.starts_with(b"#") {
        *rest = rest[rest.iter().position(|byte| b"\r\n".contains(byte))?..].trim_ascii_start();
    }
    let digits = rest.split_off(..rest.iter().take_while(|byte| byte.is_ascii_digit()).count())?;
    str::from_utf8(digits).ok()?.parse().ok()
}
