//! The command with no subcommand: solves each grid and prints its answer.

use crate::answer::answer_each;
use crate::draw;
use crate::exit::{Failure, Status};
use crate::input::Input;
use crate::json::{self, JsonSolution};
use crate::search::Limit;
use gamsi_grid::Grid;
use gamsi_search::Search;
use gamsi_solver::{Solution, Solver};
use std::io::{self, Write};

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
    answer_each(&args.input, args.show, |document, label, out| {
        let (grid, locks) = document.into_parts();
        let mut solver = Solver::new(grid, &locks)?;
        args.limit.run(&mut solver, label);
        let solution = solver.outcome();
        print(args, out, solver.grid(), &solution)?;
        Ok((solution.blind, solution.lower_bound))
    })
}

fn print(args: &Args, out: &mut impl Write, grid: &Grid, solution: &Solution) -> io::Result<()> {
    if args.json {
        return json::write_line(out, &JsonSolution::new(grid, solution));
    }
    writeln!(out, "{}", solution.blind)?;
    if args.show {
        writeln!(out, "{}", draw::picture(grid, &solution.facings, &solution.coverage))?;
    }
    Ok(())
}
