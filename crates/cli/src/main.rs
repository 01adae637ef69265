//! The `gamsi` command.

mod answer;
mod draw;
mod exit;
mod generate;
mod input;
mod json;
mod judge;
mod place;
mod plan;
mod search;
mod solve;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

const AFTER_HELP: &str = "\
A grid is a line `rows cols` and then its rows: 0 is floor, 6 a wall, 1 to 5 a camera.

Exit status: 0 done, 1 the judged program failed, 2 bad input or usage, 3 stopped before a proof.";

/// Turns cameras to leave the fewest blind cells, and prints that number for each grid.
#[derive(Parser)]
#[command(name = "gamsi", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

#[derive(Subcommand)]
enum Command {
    Judge(judge::Args),
    Generate(generate::Args),
    Place(place::Args),
    Plan(plan::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    exit::code(match cli.command {
        Some(Command::Judge(args)) => judge::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Place(args)) => place::run(&args),
        Some(Command::Plan(args)) => plan::run(&args),
        None => solve::run(&cli.solve),
    })
}
