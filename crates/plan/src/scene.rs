//! A checked request, in the search's own terms.
//!
//! A *site* is where a camera that the search aims can stand: first each given camera without a
//! heading, and then each mount. A *turn* is one of the headings that it may get, and a *pose* is a
//! site with a turn. An answer is a list of poses: one for each given site in order, then the added.

use crate::bits::Bits;
use crate::sight::{Caster, Cone, Span};
use crate::{Camera, Cell, Floor, Given, Lens, Mount, PlanError};
use std::cell::OnceCell;

/// The degrees between turns.
const STEP: u16 = 15;
/// The turns of any lens that does not see all round.
pub const TURNS: usize = 360 / STEP as usize;

/// The limit on the sum of each site's and camera's range squared.
const MAX_LOAD: u64 = 1 << 32;
/// A shorter range counts as this, since it takes more cameras.
const LEAST_RANGE: u64 = 64;
/// A camera to be aimed counts this many times, since every view of it is kept.
const AIMED_LOAD: u64 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pose(u32);

impl Pose {
    pub fn new(site: usize, turn: usize) -> Self {
        Self((site << 5 | turn) as u32)
    }

    pub fn site(self) -> usize {
        (self.0 >> 5) as usize
    }

    pub fn turn(self) -> usize {
        (self.0 & 31) as usize
    }
}

/// A lens, with its cone at each turn.
struct Optics {
    lens: Lens,
    cones: OnceCell<Vec<Cone>>,
}

#[derive(Clone, Copy)]
struct Site {
    row: u16,
    col: u16,
    optics: u32,
}

pub struct Scene {
    pub floor: Floor,
    pub given: Vec<Given>,
    /// How many sites are given cameras.
    pub aimed: usize,
    pub mounts: Bits,
    /// The site of each mount, by its cell.
    site_at: Vec<u32>,
    sites: Vec<Site>,
    optics: Vec<Optics>,
}

impl Scene {
    pub fn new(
        floor: Floor,
        given: &[Given],
        add: Option<(Lens, &Mount)>,
    ) -> Result<Self, PlanError> {
        for (index, camera) in given.iter().enumerate() {
            camera.aimed(0).check(&floor, index)?;
        }
        let mounts = match add {
            Some((lens, mount)) => lens.check().and_then(|()| mount.cells(&floor))?,
            None => Bits::with(floor.cells().len(), []),
        };
        let added = add.map(|(lens, _)| lens);
        check_load(&floor, given, added.map(|lens| (lens, mounts.len())))?;

        let unaimed = || given.iter().filter(|camera| camera.heading.is_none());
        let mut lenses: Vec<_> = unaimed().map(|camera| camera.lens).chain(added).collect();
        lenses.sort_unstable();
        lenses.dedup();
        let site = |row: usize, col: usize, lens| {
            let optics = lenses.partition_point(|&other| other < lens) as u32;
            Site { row: row as u16, col: col as u16, optics }
        };
        let mut sites: Vec<_> = unaimed().map(|at| site(at.row, at.col, at.lens)).collect();
        let (aimed, mut site_at) = (sites.len(), Vec::new());
        if let Some(lens) = added {
            site_at = vec![0; floor.cells().len()];
            for cell in mounts.iter() {
                site_at[cell] = sites.len() as u32;
                sites.push(site(cell / floor.cols(), cell % floor.cols(), lens));
            }
        }
        let optics = lenses.iter().map(|&lens| Optics { lens, cones: OnceCell::new() }).collect();
        Ok(Self { floor, given: given.to_vec(), aimed, mounts, site_at, sites, optics })
    }

    pub fn sites(&self) -> usize {
        self.sites.len()
    }

    pub fn has_mounts(&self) -> bool {
        self.sites.len() > self.aimed
    }

    /// The site of the mount on a cell.
    pub fn mount_at(&self, cell: usize) -> Option<usize> {
        self.mounts.contains(cell).then(|| self.site_at[cell] as usize)
    }

    /// Each given site is a group of its own, and the mounts are the last.
    pub fn group(&self, site: usize) -> usize {
        site.min(self.aimed)
    }

    /// Its row and column.
    pub fn place(&self, site: usize) -> (usize, usize) {
        (self.sites[site].row.into(), self.sites[site].col.into())
    }

    pub fn cell(&self, site: usize) -> usize {
        let (row, col) = self.place(site);
        row * self.floor.cols() + col
    }

    pub fn lens(&self, site: usize) -> Lens {
        self.optics[self.sites[site].optics as usize].lens
    }

    /// One for each turn.
    pub fn cones(&self, site: usize) -> &[Cone] {
        let Optics { lens, cones } = &self.optics[self.sites[site].optics as usize];
        cones.get_or_init(|| {
            let turns = if lens.angle == 360 { 1 } else { TURNS as u16 };
            let lens = Lens { range: useful_range(&self.floor, *lens), ..*lens };
            (0..turns).map(|turn| Cone::new(lens, turn * STEP)).collect()
        })
    }

    /// Whether some bearings lie between the cones of a site.
    pub fn is_narrow(&self, site: usize) -> bool {
        self.lens(site).angle < STEP
    }

    /// What is in clear view and in range of a site.
    pub fn cast<'a>(&self, site: usize, caster: &'a mut Caster) -> &'a [Span] {
        caster.cast(&self.floor, self.cell(site), self.lens(site).range)
    }

    /// The cells from which the lens of the mounts has a cell in clear view and in range.
    pub fn cast_back<'a>(&self, cell: usize, caster: &'a mut Caster) -> &'a [Span] {
        caster.cast(&self.floor, cell, self.lens(self.aimed).range)
    }

    /// The mounts that can see a cell, in a span that was cast back from it, and with which turns.
    pub fn watchers_in(&self, span: Span, cell: usize) -> impl Iterator<Item = (usize, u32)> {
        let cols = self.floor.cols();
        let sites = self.mounts.iter_in(span.cells(cell, cols)).map(|at| self.site_at[at] as usize);
        let turns = move |site| (site, self.turns_towards(site, (cell / cols, cell % cols)));
        sites.map(turns).filter(|&(_, turns)| turns != 0)
    }

    /// A bit for each turn of a site whose cone holds a cell, which must be in range.
    pub fn turns_towards(&self, site: usize, (row, col): (usize, usize)) -> u32 {
        let from = self.sites[site];
        let (dr, dc) = (row as i16 - from.row as i16, col as i16 - from.col as i16);
        self.cones(site)
            .iter()
            .rfold(0, |turns, cone| turns << 1 | u32::from(cone.contains(dr, dc)))
    }

    /// What a blind Must cell weighs on top of the 1 of any blind cell: more than all of those.
    pub fn must_weight(&self) -> u64 {
        self.floor.cells().len() as u64 + 1
    }

    pub fn weight(&self, cell: usize) -> u64 {
        1 + u64::from(self.floor.cells()[cell] == Cell::Must) * self.must_weight()
    }

    /// The given cameras in their order, and then the added in reading order.
    pub fn cameras(&self, poses: &[Pose]) -> Vec<Camera> {
        let heading = |pose: &Pose| pose.turn() as u16 * STEP;
        let mut headings = poses[..self.aimed].iter().map(heading);
        let aim =
            |given: &Given| given.aimed(given.heading.or_else(|| headings.next()).unwrap_or(0));
        let mut cameras: Vec<_> = self.given.iter().map(aim).collect();
        cameras.extend(poses[self.aimed..].iter().map(|pose| {
            let (row, col) = self.place(pose.site());
            Camera { row, col, heading: heading(pose), lens: self.lens(pose.site()) }
        }));
        cameras[self.given.len()..].sort_unstable();
        cameras
    }
}

/// No more than it takes to see across the floor.
fn useful_range(floor: &Floor, lens: Lens) -> u16 {
    lens.range.min((floor.rows().pow(2) + floor.cols().pow(2)).isqrt() as u16 + 1)
}

fn check_load(floor: &Floor, given: &[Given], add: Option<(Lens, usize)>) -> Result<(), PlanError> {
    let load = |lens| u64::from(useful_range(floor, lens)).max(LEAST_RANGE).pow(2);
    let of_given = |it: &Given| load(it.lens) * if it.heading.is_some() { 1 } else { AIMED_LOAD };
    let of_mounts = add.map_or(0, |(lens, mounts)| load(lens) * mounts as u64);
    match given.iter().map(of_given).sum::<u64>() + of_mounts {
        ..=MAX_LOAD => Ok(()),
        load => Err(PlanError::TooMuchWork { percent: (100 * load).div_ceil(MAX_LOAD) as usize }),
    }
}
