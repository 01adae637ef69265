//! Planning as its hosts see it.

use crate::campaign::{self, Standing};
use crate::record::Target;
use crate::scene::Scene;
use crate::{Add, Camera, Floor, Given, Goal, PlanError, recount};
use gamsi_search::{Pausable, Progress, Search};
use std::cell::RefCell;
use std::rc::Rc;

/// Cameras for a floor, and how near the best they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The given ones in their order, then the added in reading order.
    pub cameras: Vec<Camera>,
    /// How many of `cameras` were given.
    pub given: usize,
    /// The wanted cells that `cameras` do not see.
    pub blind: u32,
    /// The wanted cells that no allowed camera could see.
    pub out_of_reach: u32,
    /// On the added cameras. With a count, or with nothing to add, it is on `blind` instead, among
    /// plans that do as well on Must cells.
    pub lower_bound: u32,
    /// Whether it is proved that no plan does better.
    pub optimal: bool,
    /// How many cameras see each cell, up to 255, whether it is wanted or not.
    pub coverage: Vec<u8>,
}

impl Plan {
    /// The cameras that were not given.
    pub fn added(&self) -> &[Camera] {
        &self.cameras[self.given..]
    }
}

/// A search for a [`Plan`]. It ends only with a proof, which on a large floor may never come.
pub struct Planner {
    standing: Rc<RefCell<Option<Standing>>>,
    work: RefCell<Pausable>,
}

impl Planner {
    /// Checks the request. Without `add`, the given cameras are only aimed.
    pub fn new(floor: Floor, given: &[Given], add: Option<Add>) -> Result<Self, PlanError> {
        let goal = add.as_ref().map_or(Goal::Count(0), |add| add.goal);
        goal.check()?;
        let scene = Scene::new(floor, given, add.as_ref().map(|add| (add.lens, &add.mount)))?;
        let standing = Rc::new(RefCell::new(None));
        let work =
            Pausable::new(|meter| campaign::run(scene.into(), goal, standing.clone(), meter));
        Ok(Self { standing, work: work.into() })
    }

    /// The best so far, recounted on the floor. If there is none yet, it first finds one.
    pub fn plan(&self) -> Plan {
        while self.standing.borrow().is_none() {
            self.work.borrow_mut().resume(1);
        }
        let standing = self.standing.borrow();
        let standing = standing.as_ref().expect("the search has a first answer");
        let (scene, best) = (&standing.record.scene, standing.record.best());
        let cameras = scene.cameras(&best.poses);
        let count = recount(&scene.floor, &cameras).expect("the search makes valid cameras");
        let blind = standing.out_of_reach + (best.missed % scene.must_weight()) as u32;
        assert_eq!(count.blind, blind, "the search and the recount disagree");
        Plan {
            cameras,
            given: scene.given.len(),
            blind,
            out_of_reach: standing.out_of_reach,
            lower_bound: progress(standing).bound(),
            optimal: standing.record.is_proved() && standing.is_sure,
            coverage: count.coverage,
        }
    }
}

impl Search for Planner {
    type Outcome = Plan;

    fn step(&mut self, budget: u32) -> bool {
        let work = self.work.get_mut();
        work.resume(1000 * u64::from(budget));
        work.is_done()
    }

    fn progress(&self) -> Option<Progress> {
        self.standing.borrow().as_ref().map(progress)
    }

    fn outcome(&self) -> Plan {
        self.plan()
    }
}

fn progress(Standing { record, out_of_reach, .. }: &Standing) -> Progress {
    let (value, bound) = (record.value(), record.bound());
    match record.target {
        Target::Allowance(_) => Progress::new(value as u32, bound as u32),
        Target::Count(_) => {
            let blind = value % record.scene.must_weight();
            // A plan that may yet do better on Must cells is not to look proved.
            let regardless = record.least_blind.get().min(blind.saturating_sub(1));
            let least = blind.saturating_sub(value - bound).max(regardless);
            Progress::new(out_of_reach + blind as u32, out_of_reach + least as u32)
        }
    }
}
