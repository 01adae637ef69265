//! Finds what is in reach, and on the way a first cover of it.

use crate::bits::{Bits, ones};
use crate::scene::{Pose, Scene};
use crate::sight::{Caster, Cone, Span};
use fastrand::Rng;
use gamsi_search::{Meter, pick};
use std::ops::Range;

/// How many mounts are compared for each camera of the first cover, while there is work to spare.
const TRIES: usize = 8;
/// The work that the first cover should take at most.
const SWEEP_WORK: u64 = 150_000_000;

pub struct Survey {
    pub wanted: usize,
    pub out_of_reach: usize,
    /// The cells that the search can do something about: wanted, in reach and not yet seen.
    pub open: Bits,
    /// Those of them that no mount can see.
    pub contested: Bits,
    /// Poses on mounts that see all the rest.
    pub cover: Vec<Pose>,
}

pub async fn survey(scene: &Scene, meter: &Meter) -> Survey {
    let mut surveyor = Surveyor { scene, meter, caster: Caster::default(), rng: Rng::with_seed(0) };
    let mut unseen = scene.floor.wanted();
    let wanted = unseen.len();
    for camera in scene.given.iter().filter(|it| it.heading.is_some()).map(|it| it.aimed(0)) {
        let (eye, cone) =
            (camera.row * scene.floor.cols() + camera.col, Cone::new(camera.lens, camera.heading));
        let work = surveyor.caster.look(&scene.floor, eye, &cone, |cells| unseen.remove(cells));
        meter.spend(work + 30 * u64::from(camera.lens.range)).await;
    }
    let (cover, unmounted) = surveyor.sweep(unseen.clone()).await;
    let beyond = surveyor.beyond(0..scene.aimed, unmounted.clone()).await;
    let (open, contested) = (unseen.without(&beyond), unmounted.without(&beyond));
    Survey { wanted, out_of_reach: beyond.len(), open, contested, cover }
}

struct Surveyor<'a> {
    scene: &'a Scene,
    meter: &'a Meter,
    caster: Caster,
    rng: Rng,
}

impl Surveyor<'_> {
    /// Adds a camera for each cell that is still blind. Also returns the cells that no mount sees.
    async fn sweep(&mut self, mut blind: Bits) -> (Vec<Pose>, Bits) {
        let (scene, mut cover) = (self.scene, Vec::new());
        let (cells, mounts) = (scene.floor.cells().len(), scene.aimed..scene.sites());
        let start = self.meter.spent();
        // Cells out of reach cost a cast each, so if they are many it is quicker to ask the mounts.
        let (mut patience, mut beyond) = (mounts.len() / 8, None);
        let mut cell = blind.first_in(0..cells);
        while cell < cells {
            let is_behind = self.meter.spent() - start > SWEEP_WORK * cell as u64 / cells as u64;
            let tries = if is_behind { 1 } else { TRIES };
            if patience == 0 && beyond.is_none() {
                blind =
                    blind.without(beyond.insert(self.beyond(mounts.clone(), blind.clone()).await));
            } else if let Some(pose) = self.see(cell, tries, &mut blind).await {
                cover.push(pose);
            } else {
                patience -= 1;
                cell += 1;
            }
            cell = blind.first_in(cell..cells);
        }
        (cover, beyond.unwrap_or(blind))
    }

    /// Takes the best of a few poses that see a cell, and strikes its view from the blind cells.
    async fn see(&mut self, cell: usize, tries: usize, blind: &mut Bits) -> Option<Pose> {
        let (scene, cols) = (self.scene, self.scene.floor.cols());
        let spans = scene.cast_back(cell, &mut self.caster).to_vec();
        self.meter.spend(Caster::WORK_EACH * spans.len() as u64).await;
        let (mut best, mut best_view) = (None, Vec::new());
        for _ in 0..tries {
            let (before, after) = spans.split_at(pick(&mut self.rng, spans.len()));
            let mut from_there = after.iter().chain(before);
            let (site, turns) =
                from_there.find_map(|&span| scene.watchers_in(span, cell).next())?;
            let (eye, view) = (scene.cell(site), scene.cast(site, &mut self.caster));
            for turn in ones(turns.into()) {
                let (cone, mut gain) = (&scene.cones(site)[turn], 0);
                cone.clip(view, |span| gain += blind.count_in(span.cells(eye, cols)));
                if best.is_none_or(|(most, _)| gain > most) {
                    best = Some((gain, Pose::new(site, turn)));
                    best_view.clear();
                    cone.clip(view, |span| best_view.push(span.cells(eye, cols)));
                }
            }
            let work_each = Caster::WORK_EACH + 6 * u64::from(turns.count_ones());
            self.meter.spend(200 + work_each * view.len() as u64).await;
        }
        best_view.into_iter().for_each(|cells| blind.remove(cells));
        best.map(|(_, pose)| pose)
    }

    /// Those of the cells that no pose of these sites sees.
    async fn beyond(&mut self, sites: Range<usize>, mut cells: Bits) -> Bits {
        let scene = self.scene;
        for site in sites {
            let (eye, view) = (scene.cell(site), scene.cast(site, &mut self.caster));
            let mut strike = |span: Span| cells.remove(span.cells(eye, scene.floor.cols()));
            match scene.is_narrow(site) {
                true => scene.cones(site).iter().for_each(|cone| cone.clip(view, &mut strike)),
                false => view.iter().copied().for_each(strike),
            }
            self.meter.spend(Caster::WORK_EACH * view.len() as u64).await;
        }
        cells
    }
}
