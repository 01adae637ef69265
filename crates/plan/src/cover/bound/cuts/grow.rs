//! Small cuts: from one row, adds again and again the neighbour that leaves the least waste.

use super::{LEAST_DEPTH, Recipe, Tight};
use fastrand::Rng;
use gamsi_search::{Meter, shuffle};

/// The most rows to start from.
const SEEDS: usize = 100;
/// The most rows of a recipe.
const STEPS: usize = 16;

/// With the divisor `D`.
pub async fn recipes<const D: usize>(
    tight: &[Tight<'_>],
    values: &[f32],
    rng: &mut Rng,
    meter: &Meter,
) -> Vec<Recipe> {
    // What rounding up adds to a sum.
    let gap = |sum: i32| (-sum).rem_euclid(D as i32) as usize;
    let mut holders = vec![Vec::new(); values.len()];
    // The waste that each row would add to nothing.
    let mut alone = Vec::new();
    for (at, row) in tight.iter().enumerate() {
        row.entries.iter().for_each(|&(column, it)| holders[column].push((at, gap(it))));
        alone.push(
            row.slack
                + row
                    .entries
                    .iter()
                    .map(|&(column, it)| values[column] * gap(it) as f32)
                    .sum::<f32>(),
        );
        meter.spend(10 * row.entries.len() as u64).await;
    }
    let is_fractional =
        |&at: &usize| tight[at].entries.iter().any(|&(column, _)| values[column] < 0.99);
    let mut seeds: Vec<_> = (0..tight.len()).filter(is_fractional).collect();
    shuffle(rng, &mut seeds);

    let mut recipes = Vec::new();
    for seed in seeds.into_iter().take(SEEDS) {
        let (mut extra, mut gaps, mut weights) =
            (alone.clone(), vec![0; values.len()], vec![0; tight.len()]);
        let (mut near, mut is_near) = (Vec::new(), vec![false; tight.len()]);
        let (mut waste, mut need, mut rows, mut next) = (0.0, 0, Vec::new(), Some(seed));
        let (mut best, mut work) = (None::<Recipe>, tight.len());
        while let Some(row) = next.filter(|_| rows.len() < STEPS) {
            (waste, need) = (waste + extra[row], need + tight[row].row.need);
            weights[row] += 1;
            rows.push(row);
            for &(column, coefficient) in &tight[row].entries {
                let (old, new) = (gaps[column], (gaps[column] + gap(coefficient)) % D);
                let growth = |from: usize, by: usize| ((from + by) % D) as f32 - from as f32;
                let changes: [_; D] =
                    std::array::from_fn(|by| values[column] * (growth(new, by) - growth(old, by)));
                gaps[column] = new;
                for &(other, by) in &holders[column] {
                    extra[other] += changes[by];
                    if !std::mem::replace(&mut is_near[other], true) {
                        near.push(other);
                    }
                }
                work += 20 + 3 * holders[column].len();
            }
            let depth = (gap(need) as f32 - waste) / D as f32;
            if depth > LEAST_DEPTH + best.as_ref().map_or(0.0, |best| best.depth) {
                best = Some(Recipe { rows: rows.clone(), divisor: D as i32, depth });
            }
            let free = near.iter().copied().filter(|&other| weights[other] + 1 < D);
            next = free.min_by(|&a, &b| extra[a].total_cmp(&extra[b]));
            work += 4 * near.len();
        }
        recipes.extend(best);
        meter.spend(work as u64).await;
    }
    recipes
}
