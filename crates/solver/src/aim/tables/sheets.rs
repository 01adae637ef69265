//! A part as small tables: one for each crossing, and one for each slot.
//!
//! A corridor's run passes many rooms, and as one table would make neighbours of them all. But at
//! any place along a run, one side need only know of the other whether a ray comes from it.

use super::table::{IMPOSSIBLE, Row};
use crate::aim::local::Start;
use crate::aim::model::{Crossing, Index, ONE, Part, Role, SlotId};
use crate::layout::COL;
use gamsi_search::Meter;

/// The rays at a place, as two bits.
const FORWARD: u64 = 1;
const BACKWARD: u64 = 2;
const RAYS: u64 = FORWARD | BACKWARD;
/// Where a slot's row has the rays at the places on either side of it.
const BEHIND: u32 = 0;
const AHEAD: u32 = 2;

/// A table whose rows have a bit for each of its ties, in order.
pub struct Sheet {
    pub ties: Vec<usize>,
    pub rows: Vec<Row>,
}

/// Numbers the ties. Gap g is tie g, which is true if it is dark.
#[derive(Clone, Copy)]
pub struct Ties<'a>(pub &'a Part);

impl Ties<'_> {
    /// True if the camera serves its column.
    fn camera(self, at: usize) -> usize {
        self.0.gap_count() + at
    }

    /// The first of the two for the rays at the start of a run.
    fn start_of(self, run: usize) -> usize {
        self.camera(self.0.cameras.len()) + 2 * run
    }

    /// The first of the two for the rays just ahead of a slot.
    fn ahead_of(self, slot: SlotId) -> usize {
        self.start_of(self.0.run_count()) + 2 * slot.index()
    }

    /// Those for the rays between the slots of runs that have more than two.
    pub fn along_corridors(self, index: &Index) -> impl Iterator<Item = usize> {
        let runs = (0..self.0.run_count()).map(|run| &index.slots[run]);
        let slots =
            runs.filter(|slots| slots.len() > 2).flat_map(|slots| &slots[..slots.len() - 1]);
        slots.flat_map(move |&slot| [self.ahead_of(slot), self.ahead_of(slot) + 1])
    }

    pub fn count(self) -> usize {
        self.ahead_of(SlotId::new(self.0.cameras.len(), 0))
    }

    /// The answer in which each tie is as given.
    pub fn start(self, facts: &[bool]) -> Start {
        let axes = (0..self.0.cameras.len()).map(|at| facts[self.camera(at)].into()).collect();
        Start { axes, forward: self.0.first_gaps.iter().map(|&gap| facts[gap as usize]).collect() }
    }
}

/// Their costs add up to an answer's, plus all of the part's prices.
pub async fn write(part: &Part, index: &Index, meter: &Meter) -> Vec<Sheet> {
    let mut sheets = Vec::new();
    let mut gap_costs: Vec<_> = part.weights.iter().map(|&weight| weight as i32 * ONE).collect();
    let add_crossing = |&Crossing { gaps, price, .. }: &Crossing| {
        let ties = gaps.map(|gap| gap as usize).to_vec();
        ties.iter().for_each(|&gap| gap_costs[gap] += price);
        let costs = (0..).zip([price, 0, 0, ONE - price]);
        let rows = costs.map(|(facts, cost)| Row { facts, cost: cost.into() }).collect();
        sheets.push(Sheet { ties, rows });
    };
    meter.pace(part.crossings.iter(), 60, add_crossing).await;
    let add_run = |run: usize| {
        let (first, slots) = (sheets.len(), &index.slots[run]);
        sheets.extend((0..slots.len()).map(|nth| of_slot(part, slots, nth, &gap_costs)));
        even_out(&mut sheets[first..]);
    };
    meter.pace(0..part.run_count(), 800, add_run).await;
    sheets
}

/// It pays for its camera, for the gap ahead of a single, and for the first gap of its run.
fn of_slot(part: &Part, slots: &[SlotId], nth: usize, gap_costs: &[i32]) -> Sheet {
    let (id, numbers) = (slots[nth], Ties(part));
    let (slot, camera) = (part.slot(id), part.cameras[id.camera()]);
    let ([near, far], is_single) = (slot.gaps(), slot.role == Role::Single);
    let behind = match nth {
        0 => numbers.start_of(slot.run as usize),
        _ => numbers.ahead_of(slots[nth - 1]),
    };
    let ahead = numbers.ahead_of(id);
    let mut ties = vec![behind, behind + 1, ahead, ahead + 1, numbers.camera(id.camera()), near];
    ties.extend(is_single.then_some(far));

    let looks: &[u64] = if is_single { &[0, FORWARD, BACKWARD] } else { &[0, RAYS] };
    let looks = &looks[usize::from(camera.held_axis().is_some())..];
    let can_pass = u64::from(nth > 0) * FORWARD + u64::from(nth + 1 < slots.len()) * BACKWARD;
    let mut rows = Vec::new();
    for passing in (0..=RAYS).filter(|rays| rays & !can_pass == 0) {
        rows.extend(looks.iter().map(|&own| {
            let (behind, ahead) = (passing | own & BACKWARD, passing | own & FORWARD);
            let is_in_column = (own != 0) == (id.axis() == COL);
            let (is_near_dark, is_far_dark) = (behind == 0, is_single && ahead == 0);
            let others = [is_in_column, is_near_dark, is_far_dark].map(u64::from);
            let facts = behind << BEHIND | ahead << AHEAD;
            let cost = i32::from(own != 0) * camera.price
                + i32::from(nth == 0 && is_near_dark) * gap_costs[near]
                + i32::from(is_far_dark) * gap_costs[far];
            Row {
                facts: facts | others[0] << 4 | others[1] << 5 | others[2] << 6,
                cost: cost.into(),
            }
        }));
    }
    Sheet { ties, rows }
}

/// Moves costs along a run, so that its sheets' cheapest rows agree, and each sheet knows its share
/// of what the other rows cost the whole run.
fn even_out(run: &mut [Sheet]) {
    for nth in 1..run.len() {
        let [behind, ahead] = &mut run[nth - 1..=nth] else { unreachable!() };
        hand_over((behind, AHEAD), (ahead, BEHIND), |cost| cost);
    }
    for nth in (1..run.len()).rev() {
        let [behind, ahead] = &mut run[nth - 1..=nth] else { unreachable!() };
        hand_over((ahead, BEHIND), (behind, AHEAD), |cost| cost - cost / (nth as i64 + 1));
    }
}

/// Moves a share of what the rays between two sheets surely cost one of them to the other.
fn hand_over(from: (&mut Sheet, u32), to: (&mut Sheet, u32), share: impl Fn(i64) -> i64) {
    let rays = |row: &Row, place: u32| (row.facts >> place & RAYS) as usize;
    let mut least = [IMPOSSIBLE; 4];
    for row in &from.0.rows {
        least[rays(row, from.1)] = row.cost.min(least[rays(row, from.1)]);
    }
    to.0.rows.retain(|row| least[rays(row, to.1)] < IMPOSSIBLE);
    for ((sheet, place), sign) in [(from, -1), (to, 1)] {
        sheet.rows.iter_mut().for_each(|row| row.cost += sign * share(least[rays(row, place)]));
    }
}
