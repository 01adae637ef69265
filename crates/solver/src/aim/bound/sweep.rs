//! A walk across a part in reading order that knows what each run makes of the current prices.
//!
//! Reading order passes along every row and column at once. A first pass, backward, leaves at each
//! slot the message from the rest of its run. Going forward, that and the message at the run's
//! front give exact values, even as prices behind the front are changed.

use super::chain::Message;
use super::min::Min;
use crate::aim::model::{Camera, Crossing, ONE, Part, Slot};
use crate::layout::{COL, ROW};
use gamsi_search::Meter;

/// No weight counts for more, and no camera's price is higher, which keeps sums within an `i32`.
pub const MAX_PRICE: i32 = 1 << 25;

#[derive(Clone, Copy)]
struct GapCost {
    /// Its weight and its crossings' prices, plus `rest`.
    lean: i32,
    /// What else changes in the run's plan if it is dark rather than lit.
    rest: i32,
}

impl GapCost {
    fn own(self) -> i32 {
        self.lean - self.rest
    }
}

pub struct Sweep {
    min: Min,
    gaps: Vec<GapCost>,
    /// By run: the message from behind.
    fronts: Vec<Message>,
    /// By camera and axis.
    ahead: Vec<[Message; 2]>,
    /// Σ runs' cheapest plans − Σ μ − Σ λ at the start. It is a bound if the minimum is exact.
    pub value: i64,
}

impl Sweep {
    /// Makes the backward pass, and stands before the first camera.
    pub async fn start(part: &Part, min: Min, meter: &Meter) -> Self {
        // Understating a weight only weakens the bound.
        let gap = |weight: u32| GapCost {
            lean: weight.min((MAX_PRICE / ONE) as u32) as i32 * ONE,
            rest: 0,
        };
        let mut gaps: Vec<_> = part.weights.iter().copied().map(gap).collect();
        let mut value = 0;
        let add_price = |&Crossing { gaps: both, price, .. }: &Crossing| {
            both.into_iter().for_each(|gap| gaps[gap as usize].lean += price);
            value -= i64::from(price);
        };
        meter.pace(part.crossings.iter(), 2, add_price).await;

        let mut fronts = vec![Message::EMPTY; part.run_count()];
        let mut ahead = vec![[Message::EMPTY; 2]; part.cameras.len()];
        let pass_back = |(camera, ahead): (&Camera, &mut [Message; 2])| {
            value -= i64::from(camera.price);
            for (axis, slot) in camera.present_slots() {
                let front = &mut fronts[slot.run as usize];
                ahead[axis] = *front;
                *front = front.extend(slot.role, camera.price, gaps[slot.gaps()[1]].lean, min);
            }
        };
        meter.pace(part.cameras.iter().zip(&mut ahead).rev(), 15, pass_back).await;

        let turn_round = |(front, &first): (&mut Message, &u32)| {
            let (whole, gap) =
                (std::mem::replace(front, Message::EMPTY), &mut gaps[first as usize]);
            value += i64::from(whole.finish(gap.lean));
            gap.rest = Message::EMPTY.lean(whole, min);
            gap.lean += gap.rest;
        };
        meter.pace(fronts.iter_mut().zip(&part.first_gaps), 5, turn_round).await;
        Self { min, gaps, fronts, ahead, value }
    }

    /// What it costs a run to have a gap dark rather than lit. Known once the front has reached it.
    #[inline]
    pub fn lean(&self, gap: usize) -> i32 {
        self.gaps[gap].lean
    }

    /// Changes the cost of a gap in which the front stands.
    #[inline]
    pub fn add_cost(&mut self, gap: usize, change: i32) {
        self.gaps[gap].lean += change;
    }

    /// The most that its row and its column would pay for the next camera, which is not a holder.
    #[inline]
    pub fn gains(&self, at: usize, camera: &Camera) -> [i32; 2] {
        let gain = |axis: usize| {
            let slot = camera.slots[axis];
            let costs = slot.gaps().map(|gap| self.gaps[gap].own());
            self.fronts[slot.run as usize].gain(self.ahead[at][axis], slot.role, costs, self.min)
        };
        [gain(ROW), gain(COL)]
    }

    /// Moves the fronts past the next camera, which costs its row and its column `prices`.
    #[inline]
    pub fn pass(&mut self, at: usize, camera: &Camera, prices: [i32; 2]) {
        for (axis, slot) in camera.present_slots() {
            self.pass_slot(slot, prices[axis], self.ahead[at][axis]);
        }
    }

    #[inline]
    fn pass_slot(&mut self, slot: Slot, price: i32, ahead: Message) {
        let [near, far] = slot.gaps();
        let front = &mut self.fronts[slot.run as usize];
        *front = front.extend(slot.role, price, self.gaps[near].own(), self.min);
        let rest = front.lean(ahead, self.min);
        self.gaps[far] = GapCost { lean: self.gaps[far].own() + rest, rest };
    }
}
