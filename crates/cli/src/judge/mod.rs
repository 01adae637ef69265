//! `gamsi judge`: runs a program on many grids, and finds a small one on which it fails.

mod host;
mod program;
mod report;

use crate::exit::{Failure, Status, tell};
use crate::generate::parse_count;
use crate::search::parse_duration;
use gamsi_judge::{MOST_JAVA_GRIDS, Outcome, SUITE_SIZE, Settings, TimeLimits, Trial, java_judge};
use program::Program;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  gamsi judge -- python3 main.py
  gamsi judge -- ./a.out
  gamsi judge -- java Main
  gamsi judge --write-java && java Judge.java Main.java";

/// Run your own solution on many grids, and find a small one that it gets wrong
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The program and its arguments. It reads one grid and prints one number
    #[arg(required_unless_present = "write_java", trailing_var_arg = true, value_name = "PROGRAM")]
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
    /// Run nothing, and write Judge.java, which judges a Java solution with only a JDK
    #[arg(long, conflicts_with_all = ["command", "jobs", "json"])]
    write_java: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let mut settings = Settings { seed: args.seed, count: args.count, ..Settings::default() };
    if let Some(limit) = args.time_limit {
        settings.time_limits = TimeLimits { few_cameras: limit, many_cameras: limit };
    }
    let site = args.site.as_deref().filter(|site| !site.is_empty());
    if args.write_java {
        return write_java(&settings, site);
    }
    let jobs = match args.jobs {
        Some(jobs) => jobs.into(),
        None => std::thread::available_parallelism()?,
    };
    let mut trial = Trial::new(settings);
    host::conduct(&mut trial, &Program::new(&args.command), jobs)
        .map_err(|error| cannot_start(&args.command[0], &error))?;
    let (text, status) = match trial.outcome() {
        None => {
            tell("stopped before every grid was tried");
            return Ok(Status::Unproved);
        }
        Some(Outcome::NotStarted(run)) => {
            let (words, why) = (args.command.join(" ".as_ref()), report::not_started(&run));
            return Err(Failure::Refused(format!("cannot start `{}`\n{why}", words.display())));
        }
        Some(Outcome::Passed { .. }) if args.json => (report::json(None, site), Status::Done),
        Some(Outcome::Passed { slowest }) => (report::pass(args.count, slowest), Status::Done),
        Some(Outcome::Failed(failed)) if args.json => {
            (report::json(Some(&failed), site), Status::Failed)
        }
        Some(Outcome::Failed(failed)) => {
            (report::failure(&failed, args.count, site), Status::Failed)
        }
    };
    match io::stdout().write_all(text.as_bytes()) {
        // A reader that stops early, such as `head`, must not turn a failure into a pass.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}

fn write_java(settings: &Settings, site: Option<&str>) -> Result<Status, Failure> {
    if settings.count > MOST_JAVA_GRIDS {
        return Err(Failure::Refused(format!("Judge.java holds at most {MOST_JAVA_GRIDS} grids")));
    }
    let text = java_judge(settings, site);
    File::create_new("Judge.java")
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .map_err(|error| Failure::Refused(format!("cannot write Judge.java: {error}")))?;
    writeln!(io::stdout(), "Wrote Judge.java. Run: java Judge.java Main.java")?;
    Ok(Status::Done)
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
