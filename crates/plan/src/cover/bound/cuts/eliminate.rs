//! Large cuts with the divisor 2, by elimination modulo 2. The columns of greatest value are made
//! even first, and every sum on the way is a candidate.

use super::{LEAST_DEPTH, Recipe, Tight};
use crate::bits::Bits;
use fastrand::Rng;
use gamsi_search::Meter;

/// Each row counts as having this much more slack, so that short sums are preferred.
const TOLL: f32 = 1e-3;

struct Sum {
    rows: Bits,
    odd_columns: Bits,
    is_need_odd: bool,
    slack: f32,
}

pub async fn halves(
    tight: &[Tight<'_>],
    values: &[f32],
    rng: &mut Rng,
    meter: &Meter,
) -> Vec<Recipe> {
    let alone = |(at, row): (usize, &Tight)| {
        let odd = row.entries.iter().filter(|&&(_, it)| it % 2 != 0).map(|&(column, _)| column);
        Sum {
            rows: Bits::with(tight.len(), [at]),
            odd_columns: Bits::with(values.len(), odd),
            is_need_odd: row.row.need % 2 != 0,
            slack: row.slack + TOLL * (1.0 + rng.f32()),
        }
    };
    let mut sums: Vec<_> = tight.iter().enumerate().map(alone).collect();
    let mut columns: Vec<_> = (0..values.len()).collect();
    columns.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
    let mut recipes = Vec::new();
    for column in columns {
        let holders = (0..sums.len()).filter(|&at| sums[at].odd_columns.contains(column));
        let Some(pivot) = holders.min_by(|&a, &b| sums[a].slack.total_cmp(&sums[b].slack)) else {
            continue;
        };
        let (pivot, mut work) = (sums.swap_remove(pivot), 8 * sums.len());
        for sum in sums.iter_mut().filter(|sum| sum.odd_columns.contains(column)) {
            sum.rows.toggle(&pivot.rows);
            sum.odd_columns.toggle(&pivot.odd_columns);
            sum.is_need_odd ^= pivot.is_need_odd;
            sum.slack = sum.rows.iter().map(|at| tight[at].slack + TOLL).sum();
            work += 100 + tight.len() / 4;
            if sum.is_need_odd && sum.slack < 1.0 {
                let depth =
                    (1.0 - sum.slack - sum.odd_columns.iter().map(|at| values[at]).sum::<f32>())
                        / 2.0;
                if depth > LEAST_DEPTH {
                    recipes.push(Recipe { rows: sum.rows.iter().collect(), divisor: 2, depth });
                }
            }
        }
        sums.retain(|sum| sum.slack < 1.0);
        meter.spend(work as u64).await;
    }
    recipes
}
