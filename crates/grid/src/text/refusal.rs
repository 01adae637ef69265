//! A fault and its place. Lines are counted only at the end, so that good text does not pay.

use crate::error::quote;
use crate::{Error, Fault, Location};

pub type Read<T> = Result<T, Refusal>;

/// Its place is always given as a piece of the text that is being read.
pub struct Refusal {
    fault: Fault,
    address: usize,
}

impl Refusal {
    pub fn at(piece: &str, fault: Fault) -> Self {
        Self { fault, address: piece.as_ptr().addr() }
    }

    pub fn bad_cell(field: &str) -> Self {
        match field {
            "" => Self::at(field, Fault::EmptyCell),
            _ if field.contains("&nbsp") || field.contains("</") => Self::at(field, Fault::Html),
            "." => Self::at(field, Fault::DotPicture),
            _ => Self::at(field, Fault::BadCell { found: quote(field) }),
        }
    }

    /// An empty piece is the end of the text.
    pub fn unexpected(piece: &str, expected: &'static str) -> Self {
        let fault = Fault::Unexpected { found: quote(piece), expected };
        Self::at(piece, if piece.is_empty() { Fault::UnexpectedEnd { expected } } else { fault })
    }

    pub fn locate(self, text: &str) -> Error {
        let location = Some(Location::after(&text[..self.address - text.as_ptr().addr()]));
        Error { fault: self.fault, location }
    }
}

pub fn refuse<T>(piece: &str, fault: Fault) -> Read<T> {
    Err(Refusal::at(piece, fault))
}

/// Gives a place to an error that has none.
pub fn placed<T>(piece: &str, result: Result<T, Error>) -> Read<T> {
    result.map_err(|error| Refusal::at(piece, error.fault))
}
