//! Turns a picture or a map of a floor into cells.
