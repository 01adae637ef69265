//! Counts what cameras see on the floor itself, with nothing kept from any search.

use super::{Caster, Cone};
use crate::{Camera, Cell, Floor, PlanError};

/// What some cameras see of a floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recount {
    /// The Watch and Must cells.
    pub wanted: u32,
    /// Those that no camera sees.
    pub blind: u32,
    /// The Must cells among those.
    pub blind_must: u32,
    /// How many cameras see each cell, up to 255, whether it is wanted or not.
    pub coverage: Vec<u8>,
}

/// Checks the cameras, and counts what they see.
pub fn recount(floor: &Floor, cameras: &[Camera]) -> Result<Recount, PlanError> {
    let mut coverage = vec![0u8; floor.cells().len()];
    cameras.iter().enumerate().try_for_each(|(index, camera)| camera.check(floor, index))?;
    let (mut cameras, mut caster) = (cameras.to_vec(), Caster::default());
    cameras.sort_unstable_by_key(|camera| (camera.lens, camera.heading));
    for alike in cameras.chunk_by(|a, b| (a.lens, a.heading) == (b.lens, b.heading)) {
        let cone = Cone::new(alike[0].lens, alike[0].heading);
        for camera in alike {
            caster.look(floor, camera.row * floor.cols() + camera.col, &cone, |cells| {
                coverage[cells].iter_mut().for_each(|count| *count = count.saturating_add(1));
            });
        }
    }
    let (mut wanted, mut blind, mut blind_must) = (0, 0, 0);
    for (&cell, &count) in floor.cells().iter().zip(&coverage) {
        wanted += u32::from(cell.is_wanted());
        blind += u32::from(cell.is_wanted() & (count == 0));
        blind_must += u32::from((cell == Cell::Must) & (count == 0));
    }
    Ok(Recount { wanted, blind, blind_must, coverage })
}

/// The cells that one camera sees, wanted or not, in reading order.
pub fn seen_by(floor: &Floor, camera: Camera) -> Result<Vec<u32>, PlanError> {
    camera.check(floor, 0)?;
    let mut seen = Vec::new();
    let (eye, cone) =
        (camera.row * floor.cols() + camera.col, Cone::new(camera.lens, camera.heading));
    Caster::default().look(floor, eye, &cone, |cells| seen.extend(cells.map(|at| at as u32)));
    Ok(seen)
}
