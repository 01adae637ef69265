//! Proof by trying every set of cells that a certificate leaves open, with the solver aiming each.

use super::drive::{drive, start_aiming};
use crate::aim::pipeline::Pipeline;
use crate::place::bound::{Certificate, UNIT};
use crate::place::model::{Board, Score, facings_by_cell};
use std::collections::BinaryHeap;
use std::rc::Rc;

/// Aims every camera anew, with new ones on `cells`, and offers the result if it meets the target.
///
/// Says whether those cells are now known to give nothing better than the record.
pub async fn try_cells(board: &mut Board<'_>, cells: &[u32], until: u64) -> bool {
    let (record, meter) = (board.record, board.meter);
    let most = record.target().blind;
    let pipeline = Rc::new(Pipeline::new(record.grid_with(cells), &record.locks));
    let has_hope = || pipeline.bound.get() <= most && meter.spent() < until;
    drive(&mut start_aiming(&pipeline), meter, has_hope).await;
    if pipeline.blind().is_some_and(|blind| blind <= most) {
        let facings = facings_by_cell(&pipeline.grid, &pipeline.solution().facings);
        board.load(&facings).await;
        board.offer();
    }
    pipeline.bound.get() > record.target().blind
}

/// Settles the record, or improves it, if that looks possible within `work`.
///
/// A camera more never hurts, so only the sets of the target's full size are tried.
pub async fn exhaust(board: &mut Board<'_>, certificate: &Certificate, work: u64) {
    let (venue, record, meter) = (board.venue, board.record, board.meter);
    let (target, until) = (record.target(), meter.spent() + work);
    let size = target.added as usize;
    // The haul that the new cameras must have between them.
    let wanted = || certificate.surplus - i64::from(record.target().blind) * i64::from(UNIT);
    let least = wanted() - (size as i64 - 1) * i64::from(certificate.top);
    let most_sets = work / (3_000 + 30 * venue.len() as u64);

    let mut queue = BinaryHeap::new();
    let list = |cell: usize| {
        let haul = certificate.hauls[cell];
        let has_room = queue.len() as u64 <= most_sets + size as u64;
        if venue.is_floor(cell) && i64::from(haul) >= least && has_room {
            queue.push((haul, cell));
        }
    };
    meter.pace(0..venue.len(), 5, list).await;
    if queue.len() as u64 > most_sets + size as u64 {
        return;
    }
    let mut ranked = Vec::new();
    meter.pace(0..queue.len(), 50, |_| ranked.extend(queue.pop())).await;

    let (mut sets, mut count) = (Sets::new(&ranked, size), 0);
    while sets.advance(wanted()) {
        count += 1;
        if count > most_sets {
            return;
        }
        meter.spend(10 * size as u64).await;
    }
    let mut sets = Sets::new(&ranked, size);
    while sets.advance(wanted()) {
        let cells: Vec<_> = sets.chosen.iter().map(|&at| ranked[at].1 as u32).collect();
        let is_closed = try_cells(board, &cells, until).await;
        if !is_closed || record.target().added != target.added {
            return;
        }
    }
    let blind = record.score().map_or(0, |best| best.blind);
    let added = target.added + 1;
    record.raise_bounds(Score { blind, added });
}

/// The sets of one size whose hauls reach a sum, from a list in falling order of haul.
struct Sets<'a> {
    /// Hauls, each with its cell.
    ranked: &'a [(u32, usize)],
    size: usize,
    chosen: Vec<usize>,
    is_started: bool,
}

impl<'a> Sets<'a> {
    fn new(ranked: &'a [(u32, usize)], size: usize) -> Self {
        Self { ranked, size, chosen: Vec::new(), is_started: false }
    }

    /// Moves to the next set in lexicographic order, and says whether there is one.
    fn advance(&mut self, wanted: i64) -> bool {
        let haul = |&at: &usize| i64::from(self.ranked[at].0);
        loop {
            let next = match std::mem::replace(&mut self.is_started, true) {
                false => 0,
                true => match self.chosen.pop() {
                    Some(last) => last + 1,
                    None => return false,
                },
            };
            // The best way to finish the set is with the very next cells.
            let kept = self.chosen.len();
            let end = next + self.size - kept;
            if end <= self.ranked.len() {
                self.chosen.extend(next..end);
                if self.chosen.iter().map(haul).sum::<i64>() >= wanted {
                    return true;
                }
                self.chosen.truncate(kept);
            }
        }
    }
}
