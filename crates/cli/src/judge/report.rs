//! Tells the outcome, to a person or as JSON.

use super::program::End;
use super::trial::{Counterexample, Outcome};
use super::verdict::Verdict;
use crate::draw;
use gamsi_grid::{Document, Grid};
use serde::Serialize;

/// Of a long output, these many lines are shown from its start and from its end.
const EXCERPT_LINES: (usize, usize) = (3, 12);
const EXCERPT_WIDTH: usize = 160;

pub fn text(outcome: &Outcome, total: usize, site: Option<&str>) -> String {
    let Some(failure) = &outcome.counterexample else {
        let slowest = outcome.slowest.as_secs_f64();
        let grids = if total == 1 { "1 grid".into() } else { format!("all {total} grids") };
        return format!("Passed {grids}. The slowest run took {slowest:.2} s.\n");
    };
    let Counterexample { grid, solution, run, .. } = failure;
    let shrunk =
        if outcome.interrupted { "shrunk until Ctrl-C" } else { "shrunk as far as it would go" };
    let mut paragraphs = vec![
        format!("{}\n", headline(failure)),
        format!("Input (from grid {} of {total}, {shrunk}):\n{grid}", outcome.passed + 1),
        format!("Expected: {}\n{}", solution.blind, excerpt("Actual:", &run.stdout)),
    ];
    if !run.stderr.trim().is_empty() {
        paragraphs.push(excerpt("Standard error:", &run.stderr));
    }
    let picture = draw::picture(grid, &solution.facings, &solution.coverage);
    paragraphs.push(format!("Best facings:\n{picture}\n{}\n", draw::LEGEND));
    paragraphs.push(match site {
        Some(site) => format!("Open it in the page: {}\n", link(site, grid)),
        None => "For a link that opens it in the page, add --site and the page's address.\n".into(),
    });
    paragraphs.join("\n")
}

fn headline(Counterexample { verdict, run, solution, .. }: &Counterexample) -> String {
    match (verdict, run.end) {
        (_, End::TimedOut(limit)) => {
            format!("Time-out: the program was still running after {limit:?}.")
        }
        (_, End::Flooded) => "Extra output: the program kept on printing, and was stopped.".into(),
        (Verdict::Crash, End::Exited(status)) => format!("Crash: the program failed ({status})."),
        (Verdict::ExtraOutput, _) => {
            "Extra output: print only the number. Debug prints can go to standard error.".into()
        }
        _ => match run.stdout.trim().parse::<i64>() {
            Ok(actual) if actual < solution.blind.into() => {
                "Wrong answer: no facings leave so few blind cells."
            }
            Ok(actual) if actual > solution.blind.into() => {
                "Wrong answer: the cameras can leave fewer blind cells."
            }
            _ if run.stdout.trim().is_empty() => "Wrong answer: the program printed nothing.",
            _ => "Wrong answer: the output is not a plain whole number.",
        }
        .into(),
    }
}

/// A program's output, cut to fit a screen: one line beside the label, and more as an indented
/// block.
fn excerpt(label: &str, output: &str) -> String {
    let (head, tail) = EXCERPT_LINES;
    let mut lines: Vec<_> = output.trim().lines().map(printable).collect();
    if lines.len() > head + tail + 1 {
        let cut = head..lines.len() - tail;
        lines.splice(cut.clone(), [format!("... {} more lines ...", cut.len())]);
    }
    match &lines[..] {
        [] => format!("{label:9} (nothing)\n"),
        [line] => format!("{label:9} {line}\n"),
        _ => format!("{label}\n    {}\n", lines.join("\n    ")),
    }
}

/// Control characters are spelt out, so that they cannot act on the terminal.
fn printable(line: &str) -> String {
    let mut shown = String::new();
    for (count, character) in line.chars().enumerate() {
        match character {
            _ if count == EXCERPT_WIDTH => return shown + "...",
            '\t' => shown.push_str("    "),
            '\u{feff}' => shown.extend(character.escape_unicode()),
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

fn link(site: &str, grid: &Grid) -> String {
    let page = site.split_once('#').map_or(site, |(page, _)| page);
    format!("{page}#{}", Document::from(grid.clone()).to_link())
}

#[derive(Serialize)]
struct JsonOutcome<'a> {
    passed: bool,
    counterexample: Option<JsonCounterexample<'a>>,
}

#[derive(Serialize)]
struct JsonCounterexample<'a> {
    grid: String,
    expected: u32,
    actual: &'a str,
    verdict: Verdict,
    stderr: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

pub fn json(outcome: &Outcome, site: Option<&str>) -> String {
    let counterexample = outcome.counterexample.as_ref().map(|failure| JsonCounterexample {
        grid: failure.grid.to_string(),
        expected: failure.solution.blind,
        actual: failure.run.stdout.trim(),
        verdict: failure.verdict,
        stderr: &failure.run.stderr,
        link: site.map(|site| link(site, &failure.grid)),
    });
    let passed = counterexample.is_none();
    let record = JsonOutcome { passed, counterexample };
    serde_json::to_string(&record).expect("the record is plain data") + "\n"
}
