//! Prints a plan: as a table for an installer, or as JSON.

use crate::json;
use gamsi_plan::{Camera, Floor, Plan};
use gamsi_trace::NamedCamera;
use serde::Serialize;
use std::io::{self, Write};

pub struct Report<'a> {
    pub floor: &'a Floor,
    /// In metres.
    pub cell: f64,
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
            writeln!(out, "No camera could see {}.", self.area(self.plan.out_of_reach))?;
        }
        if self.plan.cameras.is_empty() {
            return Ok(());
        }
        writeln!(out, "\ncamera   x (m)   y (m)  heading  angle  range (m)")?;
        for (index, Camera { row, col, heading, lens }) in self.plan.cameras.iter().enumerate() {
            let [x, y] = [col, row].map(|&at| (at as f64 + 0.5) * self.cell);
            let (number, angle, range) = (index + 1, lens.angle, f64::from(lens.range) * self.cell);
            // A name must not be able to command the terminal.
            let name = |camera: &&NamedCamera| camera.name.replace(char::is_control, " ");
            let note = self.pinned.get(index).map(name).map(|name| format!("  pinned {name}"));
            let note = note.as_deref().unwrap_or_default().trim_end();
            writeln!(out, "{number:6}{x:8.2}{y:8.2}{heading:8}°{angle:6}°{range:11.1}{note}")?;
        }
        let cell = (self.cell * 1e4).round() / 1e4;
        writeln!(
            out,
            "\nx is from the left edge, y from the top, and a heading is clockwise from up."
        )?;
        writeln!(out, "The floor is taken as flat, in cells of {cell} m, with headings 15° apart.")
    }

    fn summary(&self) -> String {
        let wanted = self.floor.cells().iter().filter(|cell| cell.is_wanted()).count() as u32;
        // Rounded down, so that 100% means all of it.
        let share = (1000 * u64::from(wanted - self.plan.blind)).checked_div(wanted.into());
        let percent = share.unwrap_or(1000) as f64 / 10.0;
        let count = self.plan.cameras.len();
        let see = if count == 1 { "camera sees" } else { "cameras see" };
        format!("{count} {see} {percent}% of {}", self.area(wanted))
    }

    fn proof(&self) -> String {
        let bound = self.plan.lower_bound;
        match (self.plan.optimal, self.has_count) {
            (true, true) => "proved the most".into(),
            (true, false) => "proved the fewest".into(),
            (false, true) => format!("not proved, at least {} stays blind", self.area(bound)),
            (false, false) => {
                format!("not proved, it takes at least {}", self.pinned.len() + bound as usize)
            }
        }
    }

    fn area(&self, cells: u32) -> String {
        let area = f64::from(cells) * self.cell.powi(2);
        format!("{area:.*} m²", if area < 1.0 { 2 } else { 1 })
    }
}
