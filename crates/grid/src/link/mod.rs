//! A document as the fragment of a URL.
//!
//! The payload is `g`, the version, `.`, the body in base64url, and the CRC-32 of all that in
//! hexadecimal. The checksum comes last so that a link never ends in `-` or `_`, which chat
//! programs take for punctuation. The body is the rows and the columns, two big-endian bytes
//! each, and then the range-coded cells and locks.

mod coder;
mod model;

use crate::document::{VERSION, check_version};
use crate::{Document, Error, Fault, Grid, MAX_TEXT_BYTES};
use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const CHECKSUM_DIGITS: usize = 8;

impl Document {
    /// What follows the `#` in a link to this document. It needs no escaping.
    pub fn to_link(&self) -> String {
        let mut body = Vec::new();
        for side in [self.grid().rows(), self.grid().cols()] {
            body.extend((side as u16).to_be_bytes());
        }
        let body = Base64UrlUnpadded::encode_string(&model::encode(self, body));
        let payload = format!("g{VERSION}.{body}");
        let checksum = checksum(&payload);
        payload + &checksum
    }

    /// Reads a whole link, its fragment, or the payload alone.
    pub fn from_link(link: &str) -> Result<Self, Error> {
        if link.len() > MAX_TEXT_BYTES {
            return Err(Fault::TooLong.into());
        }
        let payload = payload(link);
        check_version(version(payload).ok_or(Fault::DamagedLink)?)?;
        let body = checked_body(payload).ok_or(Fault::DamagedLink)?;
        let (size, coded) = body.split_first_chunk::<4>().ok_or(Fault::DamagedLink)?;
        let side = |at: usize| usize::from(u16::from_be_bytes([size[at], size[at + 1]]));
        Grid::check_size(side(0), side(2))?;
        model::decode(side(0), side(2), coded)
    }
}

/// Whether the text is one word that is meant as a link, be it damaged or not.
pub fn is_link(text: &str) -> bool {
    let text = text.trim_ascii();
    !text.bytes().any(|byte| byte.is_ascii_whitespace()) && version(payload(text)).is_some()
}

fn payload(link: &str) -> &str {
    let start = link.bytes().position(|byte| byte == b'#').map_or(0, |at| at + 1);
    link[start..].trim_ascii()
}

fn version(payload: &str) -> Option<usize> {
    payload.strip_prefix('g')?.split_once('.')?.0.parse().ok()
}

fn checked_body(payload: &str) -> Option<Vec<u8>> {
    let (checked, sum) = payload.split_at_checked(payload.len().checked_sub(CHECKSUM_DIGITS)?)?;
    if checksum(checked) != sum {
        return None;
    }
    Base64UrlUnpadded::decode_vec(checked.split_once('.')?.1).ok()
}

fn checksum(text: &str) -> String {
    let sum = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes());
    format!("{sum:0CHECKSUM_DIGITS$x}")
}
