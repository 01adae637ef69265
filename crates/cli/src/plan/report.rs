//! Prints a plan: as a table for an installer, or as JSON.

use super::measure::Measure;
use crate::json;
use gamsi_plan::{Camera, Floor, Plan};
use gamsi_trace::NamedCamera;
use serde::Serialize;
use std::io::{self, Write};

pub struct Report<'a> {
    pub floor: &'a Floor,
    /// In metres.
    pub cell: f64,
    pub measure: Measure,
    /// The plan's first cameras.
    pub pinned: &'a [&'a NamedCamera],
    pub plan: &'a Plan,
    /// Whether the bound is on blind cells, and not on cameras.
    pub has_count: bool,
}

/// The fields of the JavaScript package's `Plan`, and the floor's size.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct JsonPlan<'a> {
    rows: usize,
    cols: usize,
    cell: f64,
    blind: u32,
    out_of_reach: u32,
    lower_bound: u32,
    optimal: bool,
    cameras: &'a [JsonCamera],
    added: &'a [JsonCamera],
    coverage: &'a [u8],
}

#[derive(Serialize)]
struct JsonCamera {
    row: usize,
    col: usize,
    heading: u16,
    angle: u16,
    range: u16,
}

impl Report<'_> {
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let Plan { blind, out_of_reach, lower_bound, optimal, .. } = *self.plan;
        let camera = |&Camera { row, col, heading, lens }: &Camera| JsonCamera {
            row,
            col,
            heading,
            angle: lens.angle,
            range: lens.range,
        };
        let cameras: Vec<_> = self.plan.cameras.iter().map(camera).collect();
        let plan = JsonPlan {
            rows: self.floor.rows(),
            cols: self.floor.cols(),
            cell: self.cell,
            blind,
            out_of_reach,
            lower_bound,
            optimal,
            cameras: &cameras,
            added: &cameras[self.pinned.len()..],
            coverage: &self.plan.coverage,
        };
        json::write_line(out, &plan)
    }

    pub fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}: {}", self.summary(), self.proof())?;
        if self.plan.out_of_reach > 0 {
            writeln!(out, "No camera could see {}.", self.measure.area(self.plan.out_of_reach))?;
        }
        if self.plan.cameras.is_empty() {
            return Ok(());
        }
        let Measure { unit, .. } = self.measure;
        let [x, y, range] = ["x", "y", "range"].map(|name| format!("{name} ({unit})"));
        writeln!(out, "\ncamera{x:>8}{y:>8}  heading  angle{range:>11}")?;
        for (index, camera) in self.plan.cameras.iter().enumerate() {
            let ([x, y], range) = (self.measure.position(camera), self.measure.range(camera));
            let (number, heading, angle) = (index + 1, camera.heading, camera.lens.angle);
            // A name must not be able to command the terminal.
            let name = |camera: &&NamedCamera| camera.name.replace(char::is_control, " ");
            let note = self.pinned.get(index).map(name).map(|name| format!("  pinned {name}"));
            let note = note.as_deref().unwrap_or_default().trim_end();
            writeln!(out, "{number:6}{x:>8}{y:>8}{heading:8}°{angle:6}°{range:>11}{note}")?;
        }
        let side = self.measure.side();
        writeln!(
            out,
            "\nx runs right and y down, from the top left corner of the box around the watched floor."
        )?;
        writeln!(out, "A heading is clockwise from up.")?;
        writeln!(out, "The floor is taken as flat, in cells of {side}, with headings 15° apart.")
    }

    fn summary(&self) -> String {
        let wanted = self.floor.cells().iter().filter(|cell| cell.is_wanted()).count() as u32;
        // Rounded down, so that 100% means all of it.
        let share = (1000 * u64::from(wanted - self.plan.blind)).checked_div(wanted.into());
        let percent = share.unwrap_or(1000) as f64 / 10.0;
        let count = self.plan.cameras.len();
        let see = if count == 1 { "camera sees" } else { "cameras see" };
        format!("{count} {see} {percent}% of {}", self.measure.area(wanted))
    }

    fn proof(&self) -> String {
        let bound = self.plan.lower_bound;
        match (self.plan.optimal, self.has_count) {
            (true, true) => "proved the most".into(),
            (true, false) => "proved the fewest".into(),
            (false, true) => {
                format!("not proved, at least {} stays blind", self.measure.area(bound))
            }
            (false, false) => {
                format!("not proved, it takes at least {}", self.pinned.len() + bound as usize)
            }
        }
    }
}
