//! `gamsi plan`: chooses cameras that see a cone, for a picture or a map of a real floor.

mod measure;
mod open;
mod picture;
mod report;

use crate::answer::status_of;
use crate::exit::{Failure, Status};
use crate::search::{Limit, parse_count};
use gamsi_plan::{Add, Floor, Given, Goal, Lens, MAX_RANGE, Mount, Planner};
use gamsi_search::Search;
use gamsi_trace::{Mounting, NamedCamera, RealLens, Setup, Target, Unit};
use measure::Measure;
use open::Opened;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

/// A common indoor camera.
const DEFAULT_LENS: RealLens = RealLens { angle: 90, range: 12.0 };

/// Plan real cameras for a floor: how many, where on the walls, and aimed how
///
/// It finds the fewest cameras that see the whole floor, unless --share or --count is given. A saved
/// plan is planned again around its pinned cameras, with its own lens and goal as the defaults.
#[derive(clap::Args)]
#[group(id = "plan")]
#[command(allow_negative_numbers = true)]
#[command(mut_arg("time_limit", |limit| limit.default_value("2")))]
pub struct Args {
    /// A picture (PNG, JPEG, WebP or PGM), a ROS map's .yaml, a .map or a saved plan
    file: PathBuf,
    /// The width of the whole picture, margins included
    #[arg(long, value_name = "METRES", value_parser = parse_metres)]
    width: Option<f64>,
    /// The side of a cell [default: 0.25 for most floors]
    #[arg(long, value_name = "METRES", value_parser = parse_metres)]
    cell: Option<f64>,
    /// How wide a camera sees [default: 90]
    #[arg(long, value_name = "DEGREES", value_parser = parse_angle)]
    angle: Option<u16>,
    /// How far a camera sees [default: 12]
    #[arg(long, value_name = "METRES", value_parser = parse_metres)]
    range: Option<f64>,
    /// Use at most this many cameras, to see the most
    #[arg(long, value_name = "N", value_parser = parse_count)]
    count: Option<u32>,
    /// Use the fewest cameras that see this much of the floor
    #[arg(long, value_name = "PERCENT", value_parser = parse_share, conflicts_with = "count")]
    share: Option<f64>,
    /// Print the plan as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: Limit,
}

fn parse_metres(text: &str) -> Result<f64, &'static str> {
    let metres = text.strip_suffix('m').unwrap_or(text).trim().parse().ok();
    metres.filter(|&m: &f64| m > 0.0 && m.is_finite()).ok_or("expected metres, such as 12 or 0.25")
}

fn parse_angle(text: &str) -> Result<u16, &'static str> {
    let angle = text.parse().ok().filter(|angle| (1..=360).contains(angle));
    angle.ok_or("expected whole degrees from 1 to 360")
}

fn parse_share(text: &str) -> Result<f64, &'static str> {
    match text.strip_suffix('%').unwrap_or(text).parse() {
        // 0.95 is far more likely to mean 95% than to mean what it says.
        Ok(percent @ (0.0 | 1.0..=100.0)) => Ok(percent / 100.0),
        _ => Err("expected a percentage from 1 to 100, such as 95"),
    }
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let Opened { floor, cell, setup } = open::open(&args.file, args.width, args.cell)
        .map_err(|error| Failure::Refused(format!("{}: {error}", args.file.display())))?;
    let cameras = setup.iter().flat_map(|setup| &setup.cameras);
    let pinned: Vec<_> = cameras.filter(|camera| camera.pinned).collect();
    let given: Vec<_> = pinned.iter().map(|camera| Given::from(camera.camera())).collect();
    let add = Add {
        lens: args.lens(setup.as_ref(), &floor, cell)?,
        goal: args.goal(setup.as_ref(), &pinned),
        mount: match setup.as_ref().map(|setup| setup.mount) {
            Some(Mounting::Anywhere) => Mount::Anywhere,
            Some(Mounting::Wall) | None => Mount::Wall,
        },
    };
    let has_count = matches!(add.goal, Goal::Count(_));
    let mut planner = Planner::new(floor.clone(), &given, Some(add))?;
    args.limit.run(&mut planner, "");
    let plan = planner.outcome();

    let measure = Measure::new(&floor, cell, setup.as_ref().map_or(Unit::Metres, |it| it.unit));
    let report =
        report::Report { floor: &floor, cell, measure, pinned: &pinned, plan: &plan, has_count };
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json { report.write_json(&mut out) } else { report.write_table(&mut out) }?;
    out.flush()?;
    let best = if has_count { plan.blind } else { plan.added().len() as u32 };
    Ok(status_of(plan.optimal, best, plan.lower_bound, ""))
}

impl Args {
    fn lens(&self, setup: Option<&Setup>, floor: &Floor, cell: f64) -> Result<Lens, Failure> {
        let default = setup.map_or(DEFAULT_LENS, |setup| setup.lens);
        let metres = self.range.unwrap_or(default.range);
        let (range, most) = ((metres / cell).round(), f64::from(MAX_RANGE));
        // On a small floor, a range past the limit sees no more than the limit does.
        if range > most && (floor.rows() as f64).hypot(floor.cols() as f64) > most {
            return Err(Failure::Refused(format!(
                "a range of {metres} m is {range} cells of {cell} m, expected at most {most}; use larger cells, or a shorter --range"
            )));
        }
        Ok(Lens {
            angle: self.angle.unwrap_or(default.angle),
            range: range.clamp(1.0, most) as u16,
        })
    }

    fn goal(&self, setup: Option<&Setup>, pinned: &[&NamedCamera]) -> Goal {
        let asked = Target { share: self.share, count: self.count };
        match setup.filter(|_| asked == Target::default()).map_or(asked, |setup| setup.goal) {
            Target { count: Some(all), .. } => Goal::Count(all.saturating_sub(pinned.len() as u32)),
            Target { share: Some(share), .. } => Goal::Share(share),
            _ => Goal::Cover,
        }
    }
}
