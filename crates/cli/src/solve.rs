//! The command with no subcommand: solves each grid and prints its answer.

use crate::draw;
use crate::exit::{Failure, Status, tell};
use crate::input::Input;
use crate::json::{self, JsonSolution};
use crate::search::{Limit, label};
use gamsi_grid::Grid;
use gamsi_solver::{Solution, Solver};
use std::io::{self, BufWriter, Write};

#[derive(clap::Args)]
#[group(id = "solve")]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Draw each answer under its number
    #[arg(long)]
    show: bool,
    /// Print each solution as one line of JSON
    #[arg(long, conflicts_with = "show")]
    json: bool,
    #[command(flatten)]
    limit: Limit,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let documents = args.input.documents()?;
    let count = documents.len();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = Status::Done;
    for (number, document) in (1..).zip(documents) {
        let label = label(number, count);
        let (grid, locks) = document.into_parts();
        let mut solver = Solver::new(grid, &locks)?;
        args.limit.run(&mut solver, &label);
        let solution = solver.solution();
        print(args, &mut out, solver.grid(), &solution)?;
        // The next grid may take long, and this answer should not wait for it.
        out.flush()?;
        if !solution.optimal() {
            let Solution {
                blind, lower_bound, ..
            } = solution;
            tell(format_args!(
                "{label}not proved: {blind} is the best found, and the lower bound is {lower_bound}"
            ));
            status = Status::Unproved;
        }
    }
    if args.show {
        writeln!(out, "{}", draw::LEGEND)?;
    }
    out.flush()?;
    Ok(status)
}

fn print(args: &Args, out: &mut impl Write, grid: &Grid, solution: &Solution) -> io::Result<()> {
    if args.json {
        return json::write_line(out, &JsonSolution::new(grid, solution));
    }
    writeln!(out, "{}", solution.blind)?;
    if args.show {
        writeln!(
            out,
            "{}",
            draw::picture(grid, &solution.facings, &solution.coverage)
        )?;
    }
    Ok(())
}
