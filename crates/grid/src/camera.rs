//! Cameras, and the ways that each type can face.

use std::fmt;

/// A way to look along a row or column. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward row 0.
    North,
    /// Toward the last column.
    East,
    /// Toward the last row.
    South,
    /// Toward column 0.
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// This direction's bit in [`Facing::bits`].
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The directions in which one camera looks at once. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Facing(u8);

/// By [`Facing::bits`].
const FACING_NAMES: [&str; 16] = [
    "", "N", "E", "NE", "S", "NS", "ES", "NES", "W", "NW", "EW", "NEW", "SW", "NSW", "ESW", "NESW",
];

impl Facing {
    /// North is 1, east 2, south 4 and west 8.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The inverse of [`Facing::bits`].
    pub const fn from_bits(bits: u8) -> Option<Self> {
        match bits {
            1..=15 => Some(Self(bits)),
            _ => None,
        }
    }

    /// The initials of its directions, clockwise from north, such as `NW`.
    pub const fn name(self) -> &'static str {
        FACING_NAMES[self.0 as usize]
    }

    /// The inverse of [`Facing::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        let bits = FACING_NAMES.iter().position(|&known| known == name)?;
        Self::from_bits(bits as u8)
    }

    /// Whether a camera with this facing looks that way.
    pub const fn looks(self, direction: Direction) -> bool {
        self.0 & direction.bit() != 0
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The five types of camera. Each one's number is its value as a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum CameraType {
    /// Looks one way.
    OneWay = 1,
    /// Looks two opposite ways.
    Opposite = 2,
    /// Looks two ways at a right angle.
    Corner = 3,
    /// Looks three ways.
    ThreeWay = 4,
    /// Looks all four ways.
    AllWays = 5,
}

impl CameraType {
    /// Types 1 to 5.
    pub const ALL: [Self; 5] =
        [Self::OneWay, Self::Opposite, Self::Corner, Self::ThreeWay, Self::AllWays];

    /// The type of the camera in a cell, if it holds one.
    pub const fn from_cell(cell: u8) -> Option<Self> {
        match cell {
            1..=5 => Some(Self::ALL[cell as usize - 1]),
            _ => None,
        }
    }

    /// This type's value as a cell.
    pub const fn cell(self) -> u8 {
        self as u8
    }

    /// Its distinct facings, each a clockwise quarter turn from the one before.
    pub const fn facings(self) -> &'static [Facing] {
        match self {
            Self::OneWay => &[Facing(0b0001), Facing(0b0010), Facing(0b0100), Facing(0b1000)],
            Self::Opposite => &[Facing(0b0101), Facing(0b1010)],
            Self::Corner => &[Facing(0b0011), Facing(0b0110), Facing(0b1100), Facing(0b1001)],
            Self::ThreeWay => &[Facing(0b0111), Facing(0b1110), Facing(0b1101), Facing(0b1011)],
            Self::AllWays => &[Facing(0b1111)],
        }
    }
}

/// A camera's place in a grid, and its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Camera {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, at the left.
    pub col: usize,
    /// Which of the five it is.
    pub kind: CameraType,
}

/// A camera that stays as it is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lock {
    /// From 0, at the top.
    pub row: usize,
    /// From 0, at the left.
    pub col: usize,
    /// One of the facings of that camera's type.
    pub facing: Facing,
}
