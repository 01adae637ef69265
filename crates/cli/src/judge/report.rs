//! Tells the outcome, to a person or as JSON.

use crate::draw;
use gamsi_judge::{Cause, Counterexample, End, Failed, Run, Verdict, exception_line, link};
use serde::Serialize;
use std::time::Duration;

/// Of a long output, these many lines are shown from its start and from its end.
const EXCERPT_LINES: (usize, usize) = (3, 12);
const EXCERPT_WIDTH: usize = 160;

pub fn pass(total: usize, slowest: Duration) -> String {
    let grids = if total == 1 { "1 grid".into() } else { format!("all {total} grids") };
    format!("Passed {grids}. The slowest run took {:.2} s.\n", slowest.as_secs_f64())
}

pub fn not_started(run: &Run) -> String {
    // Java's words for a class that is in a package, or not in the one that was named.
    let advice = if run.stderr.contains("wrong name:") {
        "\nTake the `package` line out of the program, and compile it again."
    } else if run.stderr.contains("Microsoft Store") {
        "\nOn Windows, try `py` or `python` in place of `python3`."
    } else {
        ""
    };
    format!("{}{advice}", standard_error(run, exception_line(&run.stderr)).trim_end())
}

pub fn failure(failed: &Failed, total: usize, site: Option<&str>) -> String {
    let Failed { number, counterexample, shrunk, cause } = failed;
    let Counterexample { grid, solution, run, .. } = counterexample;
    let shrunk = if *shrunk { "shrunk as far as it would go" } else { "shrunk until Ctrl-C" };
    let cause = cause.as_ref().map_or(String::new(), |cause| format!("{}\n", cause.words.en));
    let mut paragraphs = vec![
        format!("{}\n{cause}", headline(counterexample)),
        format!("Input (from grid {number} of {total}, {shrunk}):\n{grid}"),
        format!("Expected: {}\n{}", solution.blind, excerpt("Actual:", &run.stdout)),
    ];
    if !run.stderr.trim().is_empty() {
        paragraphs.push(standard_error(run, counterexample.exception()));
    }
    let picture = draw::picture(grid, &solution.facings, &solution.coverage);
    paragraphs.push(format!("Best facings:\n{picture}\n{}\n", draw::LEGEND));
    paragraphs.push(match site {
        Some(site) => format!("Open it in the page: {}\n", link(site, grid)),
        None => "For a link that opens it in the page, add --site and the page's address.\n".into(),
    });
    paragraphs.join("\n")
}

fn headline(Counterexample { symptom, run, time_limit, .. }: &Counterexample) -> String {
    let headline = symptom.headline().en;
    match &run.end {
        End::Crashed(how) => format!("{} ({how}).", headline.trim_end_matches('.')),
        End::TimedOut => format!("{} ({time_limit:?}).", headline.trim_end_matches('.')),
        _ => headline,
    }
}

/// The exception comes first if the excerpt leaves it out.
fn standard_error(run: &Run, exception: Option<&str>) -> String {
    let shown = excerpt("Standard error:", &run.stderr);
    match exception.map(printable).filter(|line| !shown.contains(line)) {
        Some(line) => format!("{line}\n{shown}"),
        None => shown,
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
    exception: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<JsonCause<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
}

#[derive(Serialize)]
struct JsonCause<'a> {
    code: &'a str,
    message: &'a str,
}

pub fn json(failed: Option<&Failed>, site: Option<&str>) -> String {
    let counterexample =
        failed.map(|Failed { counterexample: failure, cause, .. }| JsonCounterexample {
            grid: failure.grid.to_string(),
            expected: failure.solution.blind,
            actual: failure.run.stdout.trim(),
            verdict: failure.symptom.verdict(),
            stderr: &failure.run.stderr,
            exception: failure.exception(),
            cause: cause
                .as_ref()
                .map(|Cause { code, words }| JsonCause { code, message: &words.en }),
            link: site.map(|site| link(site, &failure.grid)),
        });
    let passed = counterexample.is_none();
    let record = JsonOutcome { passed, counterexample };
    serde_json::to_string(&record).expect("the record is plain data") + "\n"
}
