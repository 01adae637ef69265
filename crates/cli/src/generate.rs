//! `gamsi generate`: writes the judge's grids and their answers as files.

use crate::exit::{Failure, Status};
use clap::builder::RangedU64ValueParser;
use gamsi_cases::Case;
use gamsi_judge::{Settings, best_facings};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Write test cases, as NN.in and NN.out pairs to load into a judge
#[derive(clap::Args)]
pub struct Args {
    /// Where to write them. It is made if it does not exist
    #[arg(default_value = "cases")]
    folder: PathBuf,
    /// How many cases. With 300 they are the grids of `gamsi judge`
    #[arg(long, value_name = "N", default_value_t = 99, value_parser = parse_count())]
    count: usize,
    /// Another seed gives other random grids
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Overwrite files that have the same names
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let digits = args.count.to_string().len().max(2);
    let pairs: Vec<_> = (1..=args.count)
        .map(|number| ["in", "out"].map(|end| args.folder.join(format!("{number:0digits$}.{end}"))))
        .collect();
    let taken = pairs.iter().flatten().find(|path| path.symlink_metadata().is_ok());
    if let Some(path) = taken.filter(|_| !args.force) {
        return Err(Failure::Refused(format!(
            "{} exists, so nothing was written; name another folder, or add --force to overwrite",
            path.display()
        )));
    }
    fs::create_dir_all(&args.folder).map_err(|error| cannot_write(&args.folder, &error))?;
    let cases = Settings { seed: args.seed, count: args.count, ..Settings::default() }.cases();
    for ([input, output], Case { grid, .. }) in pairs.iter().zip(cases) {
        write(input, &grid.to_string(), args.force)?;
        write(output, &format!("{}\n", best_facings(&grid).blind), args.force)?;
    }
    let (first, last) = (pairs[0][0].display(), pairs[args.count - 1][1].display());
    writeln!(io::stdout(), "Wrote {first} to {last}")?;
    Ok(Status::Done)
}

pub fn parse_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=100_000)
}

fn write(path: &Path, text: &str, overwrite: bool) -> Result<(), Failure> {
    let file = if overwrite { File::create(path) } else { File::create_new(path) };
    file.and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Refused(format!("cannot write {}: {error}", path.display()))
}
