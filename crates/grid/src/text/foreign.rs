//! Names a file of another kind, whose numbers might else pass for cells.

use crate::Fault;

/// Whether the first 4 kB have one of these signs. A file shows its kind by then.
fn has(text: &str, signs: &[&str]) -> bool {
    let head = (0..=4096).rev().find_map(|end| text.get(..end.min(text.len())));
    signs.iter().any(|sign| head.is_some_and(|head| head.contains(sign)))
}

/// Refuses bytes that were never text, and files whose numbers are pixels, tiles or records.
pub fn check(text: &str) -> Result<(), Fault> {
    let is_binary = has(text.trim_end_matches('\0'), &["\0"]) || text.starts_with("%PDF-");
    let is_picture = || has(text, &["PNG\r", "GIF8", "JFIF\0", "Exif\0", "WEBPVP8", "ftyphei"]);
    let has_layers = || has(text, &["\"layers\""]) && has(text, &["\"data"]);
    let has_tiles = || has(text, &["tilewidth", "tilelayer", "\"tilesets\"", "<tileset"]);
    Err(match text.as_bytes() {
        [b'P', b'1'..=b'7', b'\n' | b'\r', ..] => Fault::PictureFile,
        [b'B', b'M', ..] | [b'I', b'I', b'*', ..] if is_binary => Fault::PictureFile,
        _ if is_binary && is_picture() => Fault::PictureFile,
        _ if is_binary => Fault::BinaryFile,
        [first, ..] if !first.is_ascii_digit() && (has_layers() || has_tiles()) => Fault::TileMap,
        _ if text.starts_with("%%MatrixMarket") => Fault::AmbiguousRecords,
        _ => return Ok(()),
    })
}

/// The fault of a text in which nothing was found.
pub fn no_grid(text: &str) -> Fault {
    let other = if has(text, &["<svg"]) { Fault::PictureFile } else { Fault::NoGrid };
    if has(text, &["<td", "<span", "<html", "&nbsp;"]) { Fault::Html } else { other }
}
