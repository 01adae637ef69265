//! `gamsi judge`: runs a program on many grids, and finds a small one on which it fails.

mod program;
mod report;
mod trial;
mod verdict;

use crate::exit::{Failure, Status, tell};
use crate::generate::{grids, parse_count};
use crate::search::parse_duration;
use gamsi_cases::SUITE_SIZE;
use program::Program;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::time::Duration;
use trial::{Halt, Trial};

const EXAMPLES: &str = "\
Examples:
  gamsi judge -- python3 main.py
  gamsi judge -- ./a.out
  gamsi judge -- java Main";

/// Run your own solution on many grids, and find a small one that it gets wrong
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The program and its arguments. It reads one grid and prints one number
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
    /// How many grids to try
    #[arg(long, value_name = "N", default_value_t = SUITE_SIZE, value_parser = parse_count())]
    count: usize,
    /// Another seed gives other random grids
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long one run may take [default: 10s, or 30s with 7 or 8 cameras]
    #[arg(long, value_name = "SECONDS", value_parser = parse_duration)]
    time_limit: Option<Duration>,
    /// How many runs at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<u16>>,
    /// The address of a Gamsi page, for a link that opens the failing grid
    #[arg(long, value_name = "URL", env = "GAMSI_SITE")]
    site: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let grids = grids(args.seed, args.count);
    let jobs = match args.jobs {
        Some(jobs) => jobs.into(),
        None => std::thread::available_parallelism()?,
    };
    let trial = Trial::new(Program::new(&args.command), args.time_limit, jobs)?;
    let outcome = match trial.judge(&grids, args.seed) {
        Ok(outcome) => outcome,
        Err(Halt::Io(error)) => return Err(cannot_start(&args.command[0], &error)),
        Err(Halt::Interrupted) => {
            tell("stopped before every grid was tried");
            return Ok(Status::Unproved);
        }
    };
    let site = args.site.as_deref().filter(|site| !site.is_empty());
    let text = if args.json {
        report::json(&outcome, site)
    } else {
        report::text(&outcome, grids.len(), site)
    };
    match io::stdout().write_all(text.as_bytes()) {
        // A reader that stops early, such as `head`, must not turn a failure into a pass.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if outcome.counterexample.is_some() => Ok(Status::Failed),
        _ => Ok(Status::Done),
    }
}

fn cannot_start(program: &OsStr, error: &io::Error) -> Failure {
    let (path, name) = (Path::new(program), program.display());
    let advice = match path.extension().and_then(OsStr::to_str) {
        _ if !path.exists() && name.to_string().contains(' ') => {
            "\nNo shell is used, so give each word separately, without quotes.".into()
        }
        Some("py") => format!("\nTry: gamsi judge -- python3 {name}"),
        Some("js") => format!("\nTry: gamsi judge -- node {name}"),
        Some("c" | "cc" | "cpp" | "java" | "kt" | "rs") => {
            "\nCompile it first, then give the command that runs it, such as ./a.out or java Main."
                .into()
        }
        _ if path.is_file() && path.file_name() == Some(program) => {
            format!("\nTry: gamsi judge -- ./{name}")
        }
        _ => String::new(),
    };
    Failure::Refused(format!("cannot start `{name}`: {error}{advice}"))
}
