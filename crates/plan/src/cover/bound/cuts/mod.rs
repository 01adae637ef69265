//! Finds rows that every whole answer satisfies, and a fractional point does not.
//!
//! Each is a sum of rows with small weights, divided by `d` and rounded up. Rounding raises the need
//! by `(−Σ weight × need) mod d` parts in `d`, and wastes as many parts as
//!
//! ```text
//! Σ over rows of weight × slack + Σ over columns of value × ((−Σ weight × coefficient) mod d)
//! ```
//!
//! So the point is cut off if the waste is less than the rise.

mod eliminate;
mod grow;

use super::row::Row;
use fastrand::Rng;
use gamsi_search::Meter;

/// A row with more slack than this is of no use in a sum.
const MOST_SLACK: f32 = 0.5;
/// The least by which a cut must fail at the point.
const LEAST_DEPTH: f32 = 0.02;
/// The most cuts of one round.
const MOST_CUTS: usize = 60;
/// A row that is in this many cuts of a round is worn, and a cut of mostly worn rows is passed over.
const WORN: u8 = 2;

struct Recipe {
    /// Tight rows, each listed as often as its weight.
    rows: Vec<usize>,
    divisor: i32,
    /// By how much the cut fails at the point.
    depth: f32,
}

/// A nearly tight row, on the columns of the point alone.
struct Tight<'a> {
    row: &'a Row,
    slack: f32,
    entries: Vec<(usize, i32)>,
}

/// `point` is the columns that are not 0, with their values.
pub async fn find_cuts(
    rows: Vec<&Row>,
    point: &[(usize, f64)],
    rng: &mut Rng,
    meter: &Meter,
) -> Vec<Row> {
    let mut tight = Vec::new();
    let note = |row| {
        let slack = Row::slack(row, point).max(0.0) as f32;
        if slack < MOST_SLACK {
            let entries = point.iter().map(|&(column, _)| i32::from(row.at(column))).enumerate();
            tight.push(Tight { row, slack, entries: entries.filter(|&(_, it)| it != 0).collect() });
        }
    };
    meter.pace(rows.into_iter(), 50 + 5 * point.len() as u64, note).await;
    let values: Vec<_> = point.iter().map(|&(_, value)| value as f32).collect();
    let mut recipes = eliminate::halves(&tight, &values, rng, meter).await;
    recipes.extend(grow::recipes::<2>(&tight, &values, rng, meter).await);
    recipes.extend(grow::recipes::<3>(&tight, &values, rng, meter).await);
    best(recipes, &tight, meter).await
}

/// The deepest cuts for their length, of which no two are much alike.
async fn best(recipes: Vec<Recipe>, tight: &[Tight<'_>], meter: &Meter) -> Vec<Row> {
    let length = |rows: &[usize]| rows.iter().map(|&at| tight[at].row.entries.len()).sum::<usize>();
    let merit = |it: &Recipe| it.depth / (length(&it.rows) as f32 / it.divisor as f32).sqrt();
    let mut ranked: Vec<_> = recipes.into_iter().map(|recipe| (merit(&recipe), recipe)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    meter.spend(300 * ranked.len() as u64).await;
    let (mut cuts, mut uses, mut seen) = (Vec::new(), vec![0; tight.len()], Vec::new());
    for (_, Recipe { mut rows, divisor, .. }) in ranked {
        rows.sort_unstable();
        let worn = rows.iter().filter(|&&at| uses[at] >= WORN).count();
        if cuts.len() < MOST_CUTS && 2 * worn <= rows.len() && !seen.contains(&rows) {
            let terms: Vec<_> = rows.iter().map(|&at| tight[at].row).collect();
            cuts.extend(Row::rounded(&terms, divisor));
            meter.spend((6 * terms[0].coefficients().len() + 4 * length(&rows)) as u64).await;
            rows.iter().for_each(|&at| uses[at] = WORN.min(uses[at] + 1));
            seen.push(rows);
        }
    }
    cuts
}
