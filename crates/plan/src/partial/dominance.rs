//! Finds the columns that another of their group can always stand in for.
//!
//! `a` can stand in for `b` if it holds all of `b`. In a group with room for one it is enough that
//! what only `b` holds weighs no more than what only `a` holds among the group's *private* rows,
//! which no other group could make up for.

use super::table::{GONE, Table};
use crate::bits::{ones, pieces};
use gamsi_search::Meter;
use std::ops::Range;

/// Every pair is compared, so a larger group is left as it is.
const MOST_COLUMNS: usize = 1000;
const SHARED: u32 = GONE - 1;

/// The columns that are left, rising.
pub async fn undominated(table: &Table, meter: &Meter) -> Vec<usize> {
    let mut owners = vec![GONE; table.weights.len()];
    for (at, column) in table.columns.iter().enumerate() {
        let mut work = 10;
        for run in table.runs(at) {
            work += 5 + run.len() as u64;
            for owner in &mut owners[run] {
                *owner =
                    if *owner == GONE || *owner == column.group { column.group } else { SHARED };
            }
        }
        meter.spend(work).await;
    }
    let mut kept = Vec::new();
    for columns in table.groups() {
        match columns.len() {
            ..=MOST_COLUMNS => kept.extend(of_group(table, columns, &owners, meter).await),
            _ => kept.extend(columns),
        }
    }
    kept
}

async fn of_group(
    table: &Table,
    columns: Range<usize>,
    owners: &[u32],
    meter: &Meter,
) -> Vec<usize> {
    let (group, runs) =
        (table.group(columns.start), || columns.clone().flat_map(|at| table.runs(at)));
    let first = runs().map(|run| run.start).min().unwrap_or(0);
    let words = runs().map(|run| run.end - first).max().unwrap_or(0).div_ceil(64);
    let is_private = |row: usize| table.room[group] == 1 && owners[row] == group as u32;
    let mut private = vec![0; words];
    let mut kept: Vec<(usize, Vec<u64>)> = Vec::new();
    for column in columns.clone().filter(|&column| table.runs(column).len() > 0) {
        let (mut bits, mut work) = (vec![0; words], 100 + words);
        for run in table.runs(column) {
            pieces::<64>(run.start - first..run.end - first, |at, mask| bits[at] |= mask);
            work += 8 + 2 * run.len();
            run.filter(|&row| is_private(row))
                .for_each(|row| private[(row - first) / 64] |= 1 << ((row - first) % 64));
        }
        let mut stands_in = |a: &[u64], b: &[u64]| {
            let weigh =
                |at: usize, word| ones(word).map(move |bit| table.weights[first + 64 * at + bit]);
            let mut credit = 0;
            if table.room[group] == 1 {
                credit = (0..words).flat_map(|at| weigh(at, a[at] & !b[at] & private[at])).sum();
                work += 2 * words;
            }
            work += 10 + words / 2;
            let mut owed = (0..words).flat_map(|at| weigh(at, b[at] & !a[at]));
            owed.try_fold(credit, |credit: u64, weight| credit.checked_sub(weight)).is_some()
        };
        if !kept.iter().any(|(_, other)| stands_in(other, &bits)) {
            kept.retain(|(_, other)| !stands_in(&bits, other));
            kept.push((column, bits));
        }
        meter.spend(work as u64).await;
    }
    kept.into_iter().map(|(column, _)| column).collect()
}
