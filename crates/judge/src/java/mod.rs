//! Writes `Judge.java`, which judges a Java solution with nothing but a JDK.
//!
//! The grids, their answers and links, and the known mistakes go into it as data. It does not
//! shrink: it tries the grids from the smallest up.

use crate::diagnosis::sole;
use crate::mistakes::{self, HUGE, Table};
use crate::stderr::NO_FILE;
use crate::{Cause, OUTPUT_LIMIT, Settings, Symptom, Words, best_facings, link};
use gamsi_cases::{Case, Tier};
use gamsi_grid::Grid;
use std::collections::BTreeMap;

/// Java's limit on the size of a method leaves room for this many grids.
pub const MOST_JAVA_GRIDS: usize = 2000;
/// With fewer grids than this to compare, too many programs would pass for a known mistake.
const FEWEST_COMPARED: usize = 50;

/// The text of `Judge.java`. With a `site`, it links to the page there.
pub fn java_judge(settings: &Settings, site: Option<&str>) -> String {
    let mut cases = settings.cases();
    cases.sort_by_key(|case| (case.grid.cells().len(), case.grid.cameras().count()));
    let compared = cases.iter().filter(|case| is_compared(case)).map(|case| &case.grid);
    let mistakes = fingerprints(&compared.collect::<Vec<_>>());

    let mut text = String::new();
    for line in include_str!("Judge.java").lines() {
        let code = line.trim_start();
        let lines = match code {
            "// @constants" => constants(),
            "// @grids" => cases.iter().map(|case| grid(case, settings, site)).collect(),
            "// @mistakes" => mistakes.iter().map(mistake).collect(),
            _ => vec![code.into()],
        };
        let indent = &line[..line.len() - code.len()];
        text.extend(lines.iter().map(|line| format!("{indent}{}\n", ascii(line))));
    }
    text
}

fn is_compared(case: &Case) -> bool {
    case.tier() == Tier::Light
}

fn constants() -> Vec<String> {
    let numbers = [("OUTPUT_LIMIT", OUTPUT_LIMIT as i64), ("HUGE", HUGE)];
    let texts = [
        ("SHARED_SOURCE", quote(include_str!("Shared.java"))),
        ("NO_FILE", quote(&NO_FILE.join("|"))),
        ("TOO_LOW", say(&Symptom::TooLow.headline())),
        ("TOO_HIGH", say(&Symptom::TooHigh.headline())),
        ("INPUT_IGNORED", say(&Symptom::InputIgnored.headline())),
        ("NO_OUTPUT", say(&Symptom::NoOutput.headline())),
        ("NOT_A_NUMBER", say(&Symptom::NotANumber.headline())),
        ("EXTRA_OUTPUT", say(&Symptom::ExtraOutput.headline())),
        ("FLOOD", say(&Symptom::Flood.headline())),
        ("CRASH", say(&Symptom::Crash.headline())),
        ("TIME_OUT", say(&Symptom::TimeOut.headline())),
        ("IGNORES_INPUT", say(&Cause::ignores_input().words)),
    ];
    let numbers = numbers.map(|(name, number)| format!("static final int {name} = {number};"));
    let texts = texts.map(|(name, text)| format!("static final String {name} = {text};"));
    [&numbers[..], &texts].concat()
}

fn grid(case @ Case { grid, .. }: &Case, settings: &Settings, site: Option<&str>) -> String {
    let (input, expected) = (quote(&grid.to_string()), best_facings(grid).blind);
    let limit = settings.time_limits.on(grid).as_millis().min(i64::MAX as u128);
    let link = site.map_or("null".into(), |site| quote(&link(site, grid)));
    format!("new Grid({input}, {expected}, {limit}L, {}, {link}),", is_compared(case))
}

fn mistake((fingerprint, cause): &(i64, Cause)) -> String {
    format!("MISTAKES.put({fingerprint}L, {});", say(&cause.words))
}

/// For each mistake that shows on these grids, a hash of its answers, as `Judge.java` makes it.
fn fingerprints(grids: &[&Grid]) -> Vec<(i64, Cause)> {
    let hash = |answer: &dyn Fn(&Grid) -> i64| {
        grids
            .iter()
            .fold(0i64, |hash, grid| hash.wrapping_mul(1_000_003).wrapping_add(answer(grid)))
    };
    let mut causes: BTreeMap<i64, Vec<Cause>> = BTreeMap::new();
    for mistake in mistakes::all().into_iter().filter(|_| grids.len() >= FEWEST_COMPARED) {
        for table in Table::rotations().take(if mistake.depends_on_order() { 8 } else { 1 }) {
            let fingerprint = hash(&|grid| mistake.answer(grid, &table));
            causes.entry(fingerprint).or_default().push(mistake.cause());
        }
    }
    causes.remove(&hash(&|grid| best_facings(grid).blind.into()));
    causes
        .into_iter()
        .filter_map(|(hash, causes)| Some((hash, sole(causes.into_iter())?)))
        .collect()
}

fn say(Words { en, ko }: &Words) -> String {
    format!("say({}, {})", quote(en), quote(ko))
}

fn quote(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' | '\n' => letter.escape_default().to_string(),
        _ if letter.is_ascii_control() => format!("\\{:03o}", letter as u8),
        _ => letter.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// Before version 18, Java reads a source file in the system's encoding.
fn ascii(code: &str) -> String {
    let escaped = code.encode_utf16().map(|unit| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).into(),
        _ => format!("\\u{unit:04x}"),
    });
    escaped.collect()
}
