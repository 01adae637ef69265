//! What is found in a picture, before it is cut into cells.

use crate::raster::Mask;

pub struct Survey {
    /// All that blocks sight.
    pub walls: Mask,
    /// The floor to watch. It shares no pixel with the walls.
    pub inside: Mask,
    /// The part of the walls that only stands for what the picture does not show.
    pub unknown: Mask,
    /// The controls as they were given or chosen.
    pub darkness: f64,
    pub thickness: f64,
}
