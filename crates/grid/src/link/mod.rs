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
static CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

impl Document {
    /// What follows the `#` in a link to this document. It needs no escaping.
    pub fn to_link(&self) -> String {
        let mut body = Vec::new();
        for side in [self.grid().rows(), self.grid().cols()] {
            body.extend((side as u16).to_be_bytes());
        }
        let body = Base64UrlUnpadded::encode_string(&model::encode(self, body));
        let payload = format!("g{VERSION}.{body}");
        let checksum = CRC.checksum(payload.as_bytes());
        format!("{payload}{checksum:0CHECKSUM_DIGITS$x}")
    }

    /// Reads a whole link, its fragment, or the payload alone. What follows the checksum is ignored.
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
    let rest = payload.strip_prefix('g')?;
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse().ok().filter(|_| rest.starts_with('.'))
}

/// The payload that `text` starts with, up to the end of its checksum, if that is right.
fn sound(text: &str) -> Option<&str> {
    let (bytes, mut digest, mut digested) = (text.as_bytes(), CRC.digest(), 0);
    let body = text.bytes().position(|byte| byte == b'.')? + 1;
    let in_body = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let end = body + bytes[body..].iter().take_while(in_body).count();
    let ends_here = |&at: &usize| {
        let digit = |sum: u32, &byte: &u8| match byte {
            b'0'..=b'9' | b'a'..=b'f' => Some(sum << 4 | char::from(byte).to_digit(16)?),
            _ => None,
        };
        bytes[at..at + CHECKSUM_DIGITS].iter().try_fold(0, digit).is_some_and(|sum| {
            digest.update(&bytes[std::mem::replace(&mut digested, at)..at]);
            digest.clone().finalize() == sum
        })
    };
    let checked = (body..=end.checked_sub(CHECKSUM_DIGITS)?).find(ends_here)?;
    Some(&text[..checked + CHECKSUM_DIGITS])
}

fn checked_body(payload: &str) -> Option<Vec<u8>> {
    let body = sound(payload)?.split_once('.')?.1;
    Base64UrlUnpadded::decode_vec(&body[..body.len() - CHECKSUM_DIGITS]).ok()
}

/// The payloads in a line of text: sound ones wherever they stand, and damaged ones after a `#`.
pub(crate) struct Links<'a>(pub &'a str);

impl<'a> Iterator for Links<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        loop {
            let (before, rest) = self.0.split_at(self.0.find('g')?);
            self.0 = &rest[1..];
            if version(rest).is_some() {
                let found = sound(rest).or(before.ends_with('#').then_some(rest));
                if let Some(payload) = found {
                    self.0 = &rest[payload.len()..];
                    return found;
                }
            }
        }
    }
}
