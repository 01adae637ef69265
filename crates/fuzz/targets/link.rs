//! Any link gives a document that survives being linked again, or an error.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc};
use gamsi_grid::{Document, Grid};

/// Larger grids take the same paths, only slowly.
const MAX_CELLS: usize = 1 << 12;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&String::from_utf8_lossy(bytes));

    // A fuzzer would never guess the checksum, so give the bytes a right one too.
    if let &[a, b, c, d, ..] = bytes {
        let [rows, cols] = [[a, b], [c, d]].map(|side| usize::from(u16::from_be_bytes(side)));
        if Grid::check_size(rows, cols).is_ok() && rows * cols > MAX_CELLS {
            return;
        }
    }
    let payload = format!("g1.{}", URL_SAFE_NO_PAD.encode(bytes));
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(payload.as_bytes());
    check(&format!("{payload}{checksum:08x}"));
});

fn check(link: &str) {
    if let Ok(document) = Document::from_link(link) {
        assert_eq!(Document::from_link(&document.to_link()), Ok(document));
    }
}
