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
    let is_compared = |case: &Case| case.tier() == Tier::Light;
    let grids = cases.iter().map(|case @ Case { grid, .. }| {
        let (input, expected) = (quote(&grid.to_string()), best_facings(grid).blind);
        let (limit, compared) = (settings.time_limits.on(grid).as_millis(), is_compared(case));
        let link = site.map_or("null".into(), |site| quote(&link(site, grid)));
        format!("new Grid({input}, {expected}, {limit}L, {compared}, {link}),")
    });
    let compared: Vec<_> =
        cases.iter().filter(|case| is_compared(case)).map(|case| &case.grid).collect();
    let mistakes = fingerprints(&compared).map(|(fingerprint, cause)| {
        format!("MISTAKES.put({fingerprint}L, {});", say(&cause.words))
    });

    let mut constants = vec![
        format!("static final int OUTPUT_LIMIT = {OUTPUT_LIMIT};"),
        format!("static final int HUGE = {HUGE};"),
        format!("static final String NO_FILE = {};", quote(&NO_FILE.join("|"))),
    ];
    let sentences = [
        ("TOO_LOW", Symptom::TooLow.headline()),
        ("TOO_HIGH", Symptom::TooHigh.headline()),
        ("INPUT_IGNORED", Symptom::InputIgnored.headline()),
        ("NO_OUTPUT", Symptom::NoOutput.headline()),
        ("NOT_A_NUMBER", Symptom::NotANumber.headline()),
        ("EXTRA_OUTPUT", Symptom::ExtraOutput.headline()),
        ("FLOOD", Symptom::Flood.headline()),
        ("CRASH", Symptom::Crash.headline()),
        ("TIME_OUT", Symptom::TimeOut.headline()),
        ("IGNORES_INPUT", Cause::ignores_input().words),
    ];
    constants.extend(
        sentences.map(|(name, words)| format!("static final String {name} = {};", say(&words))),
    );

    let mut text = String::new();
    for line in include_str!("Judge.java").lines() {
        let lines = match line.trim() {
            "// @constants" => constants.clone(),
            "// @grids" => grids.clone().collect(),
            "// @mistakes" => mistakes.clone().collect(),
            code => vec![code.into()],
        };
        let indent = &line[..line.len() - line.trim_start().len()];
        text.extend(lines.iter().map(|line| format!("{indent}{}\n", ascii(line))));
    }
    text
}

/// For each mistake that shows on these grids, a hash of its answers, as `Judge.java` makes it.
fn fingerprints(grids: &[&Grid]) -> impl Iterator<Item = (i64, Cause)> + Clone + use<> {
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
    let named =
        causes.into_iter().filter_map(|(hash, causes)| Some((hash, sole(causes.into_iter())?)));
    named.collect::<Vec<_>>().into_iter()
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
