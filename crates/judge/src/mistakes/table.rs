//! A learner's table of facings.

use super::Mistake::{self, *};
use gamsi_grid::{CameraType, Facing};

/// The facings of each type, in the order in which they are tried.
#[derive(Clone, Debug)]
pub(crate) struct Table([Vec<Facing>; 5]);

impl Table {
    /// Each type turns clockwise, from north.
    pub fn clockwise() -> Self {
        Self(CameraType::ALL.map(|kind| kind.facings().to_vec()))
    }

    /// The tables that come of turning every type in the same way: from each direction, clockwise
    /// and against it.
    pub fn rotations() -> impl Iterator<Item = Self> {
        (0..8).map(|index| {
            Self(Self::clockwise().0.map(|mut facings| {
                let start = index / 2 % facings.len();
                facings.rotate_left(start);
                if index % 2 == 1 {
                    facings[1..].reverse();
                }
                facings
            }))
        })
    }

    pub fn of(&self, kind: CameraType) -> &[Facing] {
        &self.0[kind.cell() as usize - 1]
    }

    fn of_mut(&mut self, kind: CameraType) -> &mut Vec<Facing> {
        &mut self.0[kind.cell() as usize - 1]
    }

    /// This table with one type's facings in each of their orders.
    pub fn reorderings(&self, kind: CameraType) -> impl Iterator<Item = Self> {
        let count = self.of(kind).len();
        (0..(1..=count).product()).map(move |mut number: usize| {
            // The number's digits in the factorial base pick the facings one by one.
            let mut table = self.clone();
            for at in 0..count {
                table.of_mut(kind).swap(at, at + number % (count - at));
                number /= count - at;
            }
            table
        })
    }

    /// This table as a learner with that mistake types it.
    pub fn with(&self, mistake: Mistake) -> Self {
        let mut table = self.clone();
        match mistake {
            FacingMissing(kind, missing) => table.of_mut(kind).retain(|&facing| facing != missing),
            FacingMistyped { kind, typed, instead_of } => {
                table.of_mut(kind).retain(|&facing| Some(facing) != instead_of);
                table.of_mut(kind).push(typed);
            }
            TypesTwoAndThreeSwapped => table.0.swap(1, 2),
            _ => {}
        }
        table
    }
}

/// Every table that is one facing away from the right one.
pub(super) fn slips() -> Vec<Mistake> {
    let mut slips = Vec::new();
    for kind in CameraType::ALL {
        let right = kind.facings();
        if right.len() > 1 {
            slips.extend(right.iter().map(|&facing| FacingMissing(kind, facing)));
        }
        for instead_of in right.iter().copied().map(Some).chain([None]) {
            for typed in (1..=15).filter_map(Facing::from_bits) {
                // A facing that sees only part of what another sees changes no answer.
                let mut kept = right.iter().filter(|&&facing| Some(facing) != instead_of);
                let adds_nothing = kept.any(|facing| typed.bits() & !facing.bits() == 0);
                let near = typed.bits().count_ones().abs_diff(right[0].bits().count_ones()) <= 1;
                if near && !adds_nothing && !right.contains(&typed) {
                    slips.push(FacingMistyped { kind, typed, instead_of });
                }
            }
        }
    }
    slips
}
