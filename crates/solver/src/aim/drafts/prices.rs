//! One set of prices on what ties the open runs together, and the bound that it gives a draft.

use super::stage::Stage;
use crate::aim::bound::{MAX_PRICE, Message, Min};
use crate::aim::model::{ONE, Part, Role};

/// Only crossings and cameras between two open runs have a price.
#[derive(Clone)]
pub struct Prices {
    pub crossings: Vec<i32>,
    cameras: Vec<i32>,
    /// By gap, its weight and its crossings' prices.
    gaps: Vec<i32>,
    total: i64,
}

/// A slot of an open run and the gap behind it, or with no role, the run's last gap.
pub struct Link {
    role: Role,
    gap: u16,
    gap_debt: u16,
    camera: u16,
    camera_debt: u16,
}

impl Link {
    /// Those of all open runs, in order along each.
    pub fn all(stage: &Stage) -> Vec<Self> {
        let link = |role, gap: usize, camera: usize| {
            let (gap_debt, camera_debt) = (stage.gap_debts[gap], stage.camera_debts[camera]);
            Self { role, gap: gap as u16, gap_debt, camera: camera as u16, camera_debt }
        };
        let mut links = Vec::new();
        for run in stage.open_runs() {
            for &id in &stage.index.slots[run] {
                let slot = stage.part.slot(id);
                links.push(link(slot.role, slot.gap as usize, id.camera()));
            }
            links.push(link(Role::Absent, stage.part.gaps_of(run).end - 1, 0));
        }
        links
    }
}

impl Prices {
    /// The part's own.
    pub fn new(part: &Part) -> Self {
        let (crossings, cameras) = (vec![0; part.crossings.len()], vec![0; part.cameras.len()]);
        let gaps = part.weights.iter().map(|&weight| weight as i32 * ONE).collect();
        let mut this = Self { crossings, cameras, gaps, total: 0 };
        for (at, crossing) in part.crossings.iter().enumerate() {
            this.set_crossing(part, at, crossing.price);
        }
        for (at, camera) in part.cameras.iter().enumerate() {
            this.set_camera(at, camera.price);
        }
        this
    }

    pub fn set_crossing(&mut self, part: &Part, at: usize, price: i32) {
        let rise = price - std::mem::replace(&mut self.crossings[at], price);
        part.crossings[at].gaps.into_iter().for_each(|gap| self.gaps[gap as usize] += rise);
        self.total += i64::from(rise);
    }

    pub fn set_camera(&mut self, at: usize, price: i32) {
        self.total += i64::from(price - std::mem::replace(&mut self.cameras[at], price));
    }

    /// What an open run pays for a camera. One that a closed run took is dearer than any plan.
    pub fn of_camera(&self, at: usize, debt: u8) -> i32 {
        self.cameras[at] + i32::from(debt) * MAX_PRICE
    }

    /// For a draft, in fixed point.
    pub fn bound(&self, links: &[Link], blind: u32, debts: &[u8]) -> i64 {
        let mut bound = i64::from(blind) * i64::from(ONE) - self.total;
        let mut message = Message::EMPTY;
        for link in links {
            let cost =
                self.gaps[link.gap as usize] + i32::from(debts[link.gap_debt as usize]) * ONE;
            if link.role == Role::Absent {
                bound += i64::from(message.finish(cost));
                message = Message::EMPTY;
            } else {
                let price = self.of_camera(link.camera.into(), debts[link.camera_debt as usize]);
                message = message.extend(link.role, price, cost, Min::EXACT);
            }
        }
        bound
    }
}
