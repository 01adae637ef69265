//! Any text gives documents that survive being saved, or an error that points into that text.

#![no_main]

use gamsi_grid::{Location, read, read_one};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let unix = text.replace("\r\n", "\n").replace('\r', "\n");
    match read(text) {
        Ok(documents) => {
            assert!(!documents.is_empty());
            for document in &documents {
                assert_eq!(read_one(&document.to_string()).as_ref(), Ok(document));
            }
            assert_eq!(read(&unix), Ok(documents));
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            if let Some(Location::Text { line, column }) = error.location {
                let line = unix.split('\n').nth(line - 1).unwrap();
                assert!(column <= line.chars().count() + 1);
            }
        }
    }
});
