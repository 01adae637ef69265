//! `gamsi place`: says where to add cameras.

use crate::answer::answer_each;
use crate::draw;
use crate::exit::{Failure, Status};
use crate::input::Input;
use crate::json::{self, JsonSolution};
use crate::search::{Limit, parse_count};
use gamsi_grid::CameraType;
use gamsi_search::Search;
use gamsi_solver::{Placement, Placer};
use std::io::{self, Write};

/// Say where to add cameras: the fewest that leave no blind cell, or the best use of --count
///
/// For each grid it prints a summary, and then a line `row col facing` for each new camera. Rows
/// and columns count from 0. Cameras that are already there are aimed anew, unless locked.
#[derive(clap::Args)]
#[group(id = "place")]
#[command(mut_arg("time_limit", |limit| limit.default_value("2")))]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The type of the new cameras, from 1 to 5
    #[arg(long = "type", value_name = "TYPE", value_parser = parse_type)]
    kind: CameraType,
    /// Add at most this many, to leave the fewest blind cells
    #[arg(long, allow_negative_numbers = true, value_parser = parse_count)]
    count: Option<u32>,
    /// Draw each grid with its new cameras
    #[arg(long)]
    show: bool,
    /// Print each placement as one line of JSON
    #[arg(long, conflicts_with = "show")]
    json: bool,
    #[command(flatten)]
    limit: Limit,
}

fn parse_type(text: &str) -> Result<CameraType, &'static str> {
    let kind = text.parse().ok().and_then(CameraType::from_cell);
    kind.ok_or("expected a camera type from 1 to 5")
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    answer_each(&args.input, args.show, |document, label, out| {
        let (grid, locks) = document.into_parts();
        let mut placer = Placer::new(grid, &locks, args.kind, args.count)?;
        args.limit.run(&mut placer, label);
        let placement = placer.outcome();
        print(args, out, &placement)?;
        Ok((placement.value, placement.lower_bound))
    })
}

fn print(args: &Args, out: &mut impl Write, placement: &Placement) -> io::Result<()> {
    let Placement { grid, added, facings, coverage, .. } = placement;
    if args.json {
        return json::write_line(out, &JsonSolution::of_placement(placement));
    }
    writeln!(out, "{}", summary(placement, args.count.is_some()))?;
    for (camera, facing) in added {
        writeln!(out, "{} {} {facing}", camera.row, camera.col)?;
    }
    if args.show {
        let picture = draw::picture(grid, facings, coverage);
        writeln!(out, "{picture}")?;
    }
    Ok(())
}

/// What was minimised comes first, so that a script can take the first word.
fn summary(placement: &Placement, has_count: bool) -> String {
    let (blind, added) = (placement.blind, placement.added.len());
    let outcome = match has_count {
        true => format!("{blind} blind with {added} added"),
        false => format!("{added} added for {blind} blind"),
    };
    match placement.optimal() {
        true => format!("{outcome}: proved optimal"),
        false => format!("{outcome}: not proved, lower bound {}", placement.lower_bound),
    }
}
