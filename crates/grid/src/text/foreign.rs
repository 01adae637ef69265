//! Names a file of another kind, whose numbers might else pass for cells.

use crate::Fault;

/// A file shows its kind within this many bytes.
const HEAD: usize = 4096;

fn has(text: &str, signs: &[&str]) -> bool {
    let head = (0..=HEAD).rev().find_map(|end| text.get(..end.min(text.len())));
    signs.iter().any(|sign| head.is_some_and(|head| head.contains(sign)))
}

/// Refuses bytes that were never text, or are a picture written as numbers.
pub fn check_is_text(text: &str) -> Result<(), Fault> {
    let is_binary = has(text.trim_end_matches('\0'), &["\0"]) || text.starts_with("%PDF-");
    let is_picture = || has(text, &["PNG\r", "GIF8", "JFIF\0", "Exif\0", "WEBPVP8", "ftyphei"]);
    match text.as_bytes() {
        [b'P', b'1'..=b'7', b'\n' | b'\r', ..] => Err(Fault::PictureFile),
        _ if !is_binary => Ok(()),
        [b'B', b'M', ..] | [b'I', b'I', b'*', ..] => Err(Fault::PictureFile),
        _ => Err(if is_picture() { Fault::PictureFile } else { Fault::BinaryFile }),
    }
}

/// Refuses a game's map, whose numbers are tiles.
pub fn check_is_no_tile_map(text: &str) -> Result<(), Fault> {
    let has_layers = has(text, &["\"layers\""]) && has(text, &["\"data\""]);
    let has_tiles = has(text, &["tilewidth", "tilelayer", "\"tilesets\"", "<tileset"]);
    if has_layers || has_tiles { Err(Fault::TileMap) } else { Ok(()) }
}

/// The fault of a text in which nothing was found.
pub fn no_grid(text: &str) -> Fault {
    let other = if has(text, &["<svg"]) { Fault::PictureFile } else { Fault::NoGrid };
    if has(text, &["<td", "<span", "<html", "&nbsp;"]) { Fault::Html } else { other }
}
