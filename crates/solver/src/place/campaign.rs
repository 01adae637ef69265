//! The whole search: first answers, then rounds of local search, pricing and proof.

use super::bound::{Certificate, Matching, Pricing, Rooms, UNIT, apply_halls};
use super::exact::{Apart, drive, exhaust, start_aiming, try_cells};
use super::local::{anneal, fill, shrink};
use super::model::{Board, Record, Venue, facings_by_cell};
use crate::layout::{ROW, rays};
use gamsi_search::{Meter, Pausable};
use std::rc::Rc;

/// The work of aiming the old cameras at the start, and more for each cell. Few grids need it all.
const AIMING_WORK: (u64, u64) = (100_000_000, 200);
/// The work of the first round, for each cell. Each round has half as much again.
const ROUND_WORK: u64 = 500;
/// The most that the aiming gets for each unit of a round's work, where it has far more to gain.
const MOST_AIMING: u64 = 32;
/// The hottest start of an anneal, as a share of the least that a new camera covers alone.
const HEAT: f32 = 0.1;
/// A count that leaves no blind cell is proved. Rounds of this much in all go into using less.
const THRIFT_WORK: u64 = 50_000_000;

/// The search ends when the value is proved.
pub fn start(record: Rc<Record>, seed: u64) -> Pausable {
    Pausable::new(|meter| run(record, seed, meter))
}

async fn run(record: Rc<Record>, seed: u64, meter: Rc<Meter>) {
    let (record, meter) = (&*record, &*meter);
    let cells = record.grid().cells().len() as u64;
    let until = AIMING_WORK.0 + AIMING_WORK.1 * cells;
    let mut aiming = start_aiming(&record.aiming);
    drive(&mut aiming, meter, || record.count == Some(0) || meter.spent() < until).await;
    if record.count == Some(0) || record.aiming.blind() == Some(0) {
        return;
    }
    let venue = Venue::new(record.grid(), &record.locks, record.kind, meter).await;
    let mut board = Board::new(&venue, record, seed, meter).await;
    begin(&mut board).await;
    if !record.is_settled() {
        improve(&mut board, aiming).await;
    }
}

/// The old cameras as they are best aimed so far, as if none were to be added.
async fn take_up_aiming(board: &Board<'_>) -> Vec<u8> {
    let record = board.record;
    let facings = facings_by_cell(record.grid(), &record.aiming.solution().facings);
    board.meter.spend(8 * facings.len() as u64).await;
    facings
}

/// Makes the first answers and bounds.
async fn begin(board: &mut Board<'_>) {
    let (venue, record, meter) = (board.venue, board.record, board.meter);
    let aimed = take_up_aiming(board).await;
    record.facings.replace(aimed.clone());
    record.aimed.set(record.aiming.blind().unwrap_or(u32::MAX));

    let mut plain = Certificate::new(venue, |_| UNIT, meter).await;
    record.most_covered.set(plain.top / UNIT);
    let unaided = i64::from(record.aiming.bound.get()) * i64::from(UNIT);
    plain.surplus = plain.surplus.max(unaided);
    record.raise_bounds(plain.bounds(record.limit()));

    board.load(&aimed).await;
    fill(board).await;
    if is_near_cover(record) && !record.is_settled() {
        board.load(&aimed).await;
        let matching = Matching::new(board).await;
        let price = |cell| UNIT * u32::from(matching.has(cell, venue.runs_at(cell)[ROW]));
        let certificate = Certificate::new(venue, price, meter).await;
        record.raise_bounds(certificate.bounds(record.limit()));
        matching.light_cover(board).await;
        fill(board).await;
        board.load_best().await;
    }
}

fn is_near_cover(record: &Record) -> bool {
    record.score().is_some_and(|best| best.blind <= 2 * best.added)
}

/// Goes on with the aiming, for a multiple of `work`: its slack over what the new cameras gain.
async fn keep_aiming(board: &mut Board<'_>, aiming: &mut Pausable, work: u64) {
    let (record, meter) = (board.record, board.meter);
    let (unaided, best) = (record.aimed.get(), record.score().map_or(0, |best| best.blind));
    let slack = u64::from(unaided - record.aiming.bound.get());
    let gain = u64::from(unaided.saturating_sub(best).max(1));
    let until = meter.spent() + work / 16 * (16 * slack / gain).clamp(1, 16 * MOST_AIMING);
    drive(aiming, meter, || meter.spent() < until && !record.is_settled()).await;
    if record.is_behind() {
        let mut facings = take_up_aiming(board).await;
        for &cell in &board.added {
            facings[cell as usize] = board.squares[cell as usize].facing;
        }
        board.load(&facings).await;
        fill(board).await;
        record.aimed.set(record.aiming.blind().unwrap_or(unaided));
        board.load_best().await;
    }
}

async fn improve(board: &mut Board<'_>, mut aiming: Pausable) {
    let (venue, record, meter) = (board.venue, board.record, board.meter);
    let mut pricing: Option<Pricing> = None;
    let mut work = (ROUND_WORK * venue.len() as u64).min(100_000_000);
    let mut thrift = THRIFT_WORK;
    keep_aiming(board, &mut aiming, work).await;
    let mut rooms = Rooms::new(venue, record.limit(), meter).await;
    let mut apart = Apart::new(&rooms, |record| start(record, 0));
    // A camera that serves one run at a time has better bounds in prices and matchings.
    if rays(record.kind).0 > 0 {
        apply_halls(venue, &mut rooms, 4 * work, meter).await;
        record.raise_bounds(rooms.bounds(meter).await);
    }
    for round in 0u32.. {
        if record.is_settled() {
            return;
        }
        let is_covered = record.score().is_some_and(|best| best.blind == 0);
        if is_covered && record.count.is_some() {
            let Some(left) = thrift.checked_sub(work) else {
                return;
            };
            thrift = left;
        }
        let gain = least_loss(board);
        // A cover does best to drift among its equals, and to leave the rest to the weights.
        let heat = if is_covered { 0.0 } else { gain as f32 * HEAT };
        anneal(board, heat / (1 << (round % 3)) as f32, work).await;
        if !is_covered && aiming.is_done() {
            try_cells(board, &board.added.clone(), meter.spent() + work).await;
        }
        if is_near_cover(record) {
            shrink(board, work).await;
        }
        board.load_best().await;

        let count = record.count.filter(|_| !is_covered);
        let pricing = match &mut pricing {
            Some(pricing) if pricing.count == count => pricing,
            stale => stale.insert(Pricing::new(venue, count, gain, meter).await),
        };
        let until = meter.spent() + work / 2;
        while meter.spent() < until && !record.is_settled() {
            pricing.step(meter).await;
        }
        let certificate = pricing.certificate(meter).await;
        record.raise_bounds(certificate.bounds(record.limit()));
        if !record.is_settled() && rooms.len() > 1 {
            rooms.apply(&certificate, meter).await;
            apart.search(board, &mut rooms, work).await;
            record.raise_bounds(rooms.bounds(meter).await);
        }
        if !record.is_settled() {
            exhaust(board, &certificate, 8 * work).await;
        }
        work = (work + work / 2).min(1 << 50);
        keep_aiming(board, &mut aiming, work).await;
    }
}

/// The least that any new camera covers alone.
fn least_loss(board: &Board) -> u32 {
    let losses = board.added.iter().map(|&cell| board.squares[cell as usize].loss);
    losses.min().unwrap_or(1)
}
