//! The order in which ties retire, and the bit that stands for each in a row.
//!
//! Two ties are neighbours if a table names both, and retiring one makes neighbours of all of its
//! own. So the tie with the fewest goes next. Ties that are never neighbours may share a bit.

use super::table::{Facts, TooLarge};
use gamsi_search::Meter;
use std::collections::BinaryHeap;

pub struct Schedule {
    pub order: Vec<usize>,
    /// By tie.
    pub bits: Vec<Facts>,
}

impl Schedule {
    /// `scopes` has each block's ties.
    pub async fn new(
        scopes: &[Vec<(usize, u64)>],
        tie_count: usize,
        meter: &Meter,
    ) -> Result<Self, TooLarge> {
        // Each list has its own tie too, until that retires.
        let mut neighbours = vec![Vec::new(); tie_count];
        let introduce = |scope: &Vec<(usize, u64)>| {
            let ties: Vec<_> = scope.iter().map(|&(tie, _)| tie).collect();
            ties.iter().for_each(|&tie| include(&mut neighbours[tie], &ties));
        };
        meter.pace(scopes.iter(), 150, introduce).await;

        let rank = |ties: &[usize], tie| (u32::MAX - ties.len() as u32, tie);
        let mut queue: BinaryHeap<_> =
            (0..tie_count).map(|tie| rank(&neighbours[tie], tie)).collect();
        let mut retired = Vec::new();
        while let Some(entry @ (_, tie)) = queue.pop() {
            if entry != rank(&neighbours[tie], tie) || neighbours[tie].is_empty() {
                continue;
            }
            let mut others = std::mem::take(&mut neighbours[tie]);
            others.retain(|&other| other != tie);
            if others.len() >= Facts::BITS as usize {
                return Err(TooLarge);
            }
            let mut work = 100;
            for &other in &others {
                let theirs = &mut neighbours[other];
                theirs.retain(|&it| it != tie);
                include(theirs, &others);
                queue.push(rank(theirs, other));
                work += 60 + theirs.len() * (1 + others.len() / 4);
            }
            retired.push((tie, others));
            meter.spend(work as u64).await;
        }

        let order = retired.iter().map(|&(tie, _)| tie).collect();
        let mut this = Self { order, bits: vec![0; tie_count] };
        for (tie, others) in retired.iter().rev() {
            this.bits[*tie] = 1 << this.bits_of(others).trailing_ones();
        }
        Ok(this)
    }

    pub fn bits_of<'a>(&self, ties: impl IntoIterator<Item = &'a usize>) -> Facts {
        ties.into_iter().fold(0, |bits, &tie| bits | self.bits[tie])
    }
}

/// Adds to a short list what it lacks.
pub fn include(list: &mut Vec<usize>, items: &[usize]) {
    for item in items {
        if !list.contains(item) {
            list.push(*item);
        }
    }
}
