//! What is left of a question after some choices, and how it is made smaller.

use super::dominance::undominated;
use super::pricing::Pricing;
use super::table::Table;
use crate::scene::Pose;
use gamsi_search::Meter;

pub struct Node {
    pub table: Table,
    pub pricing: Pricing,
    /// The weight of the rows that were dropped unseen.
    pub lost: u64,
    pub taken: Vec<Pose>,
}

impl Node {
    pub fn new(table: Table, must_weight: u64) -> Self {
        Self { pricing: Pricing::new(&table, must_weight), table, lost: 0, taken: Vec::new() }
    }

    /// With `taken` chosen, and only `kept` left to choose from.
    pub async fn narrow(&self, kept: &[usize], taken: &[usize], meter: &Meter) -> Self {
        let table = &self.table;
        let mut room = table.room.clone();
        taken.iter().for_each(|&column| room[table.group(column)] -= 1);
        let is_left =
            |column: &usize| room[table.group(*column)] > 0 && taken.binary_search(column).is_err();
        let kept: Vec<_> = kept.iter().copied().filter(is_left).collect();
        let narrowed = table.narrow(&kept, taken, &room, meter).await;
        let mut unseen = table.weights.clone();
        taken.iter().flat_map(|&column| table.runs(column)).for_each(|run| unseen[run].fill(0));
        Self {
            lost: self.lost + unseen.iter().sum::<u64>()
                - narrowed.table.weights.iter().sum::<u64>(),
            taken: self
                .taken
                .iter()
                .copied()
                .chain(taken.iter().map(|&at| table.columns[at].pose))
                .collect(),
            pricing: self.pricing.narrow(&narrowed, &kept),
            table: narrowed.table,
        }
    }

    /// Drops dominated columns, and takes all of a group that has room for them, while that helps.
    pub async fn reduce(mut self, meter: &Meter) -> Self {
        loop {
            let (table, mut kept) = (&self.table, undominated(&self.table, meter).await);
            if table.room == [1] {
                let weights = table.sums(&table.weights, meter).await;
                kept = kept.into_iter().max_by_key(|&column| weights[column]).into_iter().collect();
            }
            let groups = kept.chunk_by(|&a, &b| table.group(a) == table.group(b));
            let fitting =
                groups.filter(|columns| columns.len() <= table.room[table.group(columns[0])]);
            let taken: Vec<_> = fitting.flatten().copied().collect();
            if kept.len() == table.columns.len() && taken.is_empty() {
                return self;
            }
            self = self.narrow(&kept, &taken, meter).await;
        }
    }

    /// The columns of each set of groups that shares no row with the rest, the smallest first.
    pub fn parts(&self) -> Vec<Vec<usize>> {
        let table = &self.table;
        let mut leaders: Vec<_> = (0..table.room.len()).collect();
        let leader = |leaders: &mut [usize], mut group: usize| {
            while leaders[group] != group {
                leaders[group] = leaders[leaders[group]];
                group = leaders[group];
            }
            group
        };
        let mut last_in = vec![None; table.weights.len()];
        for column in (0..table.columns.len()).filter(|_| table.room.len() > 1) {
            let group = table.group(column);
            for row in table.rows(column) {
                if let Some(other) = last_in[row].replace(group).filter(|&other| other != group) {
                    let other = leader(&mut leaders, other);
                    leaders[other] = leader(&mut leaders, group);
                }
            }
        }
        let mut parts = vec![Vec::new(); table.room.len()];
        (0..table.columns.len())
            .for_each(|at| parts[leader(&mut leaders, table.group(at))].push(at));
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(Vec::len);
        parts
    }
}
