//! Reads grids from files and standard input.

use crate::exit::{Failure, tell};
use gamsi_grid::{Document, Fault, MAX_TEXT_BYTES, is_link};
use std::error::Error;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// Where the grids come from.
#[derive(clap::Args)]
pub struct Input {
    /// Files of grids, saved files, Moving AI maps or links. With none, or `-`, standard input is
    /// read
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Input {
    /// Every grid of every file. All are read first, so bad input prints no answers.
    pub fn documents(&self) -> Result<Vec<Document>, Failure> {
        if self.files.is_empty() {
            return read_file(Path::new("-"));
        }
        let mut documents = Vec::new();
        for path in &self.files {
            documents.append(&mut read_file(path)?);
        }
        Ok(documents)
    }
}

/// The grids of one file or link, or of standard input for `-`.
pub fn read_file(path: &Path) -> Result<Vec<Document>, Failure> {
    if let Some(link) = path.to_str().filter(|&text| is_link(text) && !path.exists()) {
        return Ok(vec![Document::from_link(link)?]);
    }
    if path != Path::new("-") {
        let documents = File::open(path).map_err(Box::from).and_then(read_all);
        return documents.map_err(|error| Failure::Refused(format!("{}: {error}", path.display())));
    }
    if io::stdin().is_terminal() {
        tell(format_args!(
            "waiting for a grid: type or paste it, then press {END_OF_INPUT} on an empty line (or see gamsi --help)"
        ));
    }
    read_all(io::stdin()).map_err(|error| Failure::Refused(error.to_string()))
}

fn read_all(source: impl Read) -> Result<Vec<Document>, Box<dyn Error>> {
    Ok(gamsi_grid::read(&read_text(source)?)?)
}

pub fn read_text(source: impl Read) -> Result<String, Box<dyn Error>> {
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(Fault::TooLong.into());
    }
    // This honours a byte-order mark, and so reads the UTF-16 that Windows PowerShell writes.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
