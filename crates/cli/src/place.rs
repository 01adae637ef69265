//! `gamsi place`: says where to add cameras.

use crate::answer::answer_each;
use crate::draw;
use crate::exit::{Failure, Status};
use crate::input::Input;
use crate::json::{self, JsonCamera, JsonSolution};
use crate::search::{Limit, parse_count};
use gamsi_grid::CameraType;
use gamsi_search::Search;
use gamsi_solver::{Placement, Placer};
use serde::Serialize;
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

/// The fields of the JavaScript package's `Placement`.
#[derive(Serialize)]
struct JsonPlacement<'a> {
    #[serde(flatten)]
    solution: JsonSolution<'a>,
    added: Vec<JsonCamera>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    answer_each(&args.input, args.show, |document, label, out| {
        let (grid, locks) = document.into_parts();
        let mut placer = Placer::new(grid, &locks, args.kind, args.count)?;
        args.limit.run(&mut placer, label);
        let placement = placer.outcome();
        print(args, out, &placement)?;
        Ok((placement.value, placement.solution.lower_bound))
    })
}

fn print(args: &Args, out: &mut impl Write, placement: &Placement) -> io::Result<()> {
    let Placement { grid, added, solution, .. } = placement;
    if args.json {
        let mut solution = JsonSolution::new(grid, solution);
        solution.optimal = placement.optimal();
        let added = added.iter().map(|&(camera, facing)| JsonCamera::new(camera, facing));
        let added = added.collect();
        return json::write_line(out, &JsonPlacement { solution, added });
    }
    writeln!(out, "{}", summary(placement, args.count.is_some()))?;
    for (camera, facing) in added {
        writeln!(out, "{} {} {facing}", camera.row, camera.col)?;
    }
    if args.show {
        let picture = draw::picture(grid, &solution.facings, &solution.coverage);
        writeln!(out, "{picture}")?;
    }
    Ok(())
}

/// What was minimised comes first, so that a script can take the first word.
fn summary(placement: &Placement, has_count: bool) -> String {
    let (blind, added) = (placement.solution.blind, placement.added.len());
    let outcome = match has_count {
        true => format!("{blind} blind with {added} added"),
        false => format!("{added} added for {blind} blind"),
    };
    match placement.optimal() {
        true => format!("{outcome}: proved optimal"),
        false => format!("{outcome}: not proved, lower bound {}", placement.solution.lower_bound),
    }
}
