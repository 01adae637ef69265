//! Coverage against the number of cameras.

use crate::board::{Annealer, Board};
use crate::campaign::start;
use crate::record::{Answer, Target};
use crate::scene::Scene;
use crate::survey::survey;
use crate::{Camera, Floor, Given, Lens, Mount, PlanError, cover};
use gamsi_search::{Meter, Pausable, Progress, Search};
use std::cell::RefCell;
use std::rc::Rc;

/// The most steps from no camera to a full cover. With more cameras than this, counts are skipped.
const MOST_STEPS: usize = 128;
/// The most work for the full cover.
const COVER_WORK: u64 = 500_000_000;
/// The work of each pass along the curve, in millions.
const PASSES: [u64; 6] = [20, 40, 100, 100, 300, 300];
/// The least work for each camera of a point, and the most for each site.
const LEAST_WORK: u64 = 10_000;
const SITE_WORK: u64 = 4_000;

/// Good plans for every number of added cameras. They carry no proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Curve {
    /// The Watch and Must cells.
    pub wanted: u32,
    /// Those that no allowed camera could see.
    pub out_of_reach: u32,
    /// From no added camera to a full cover. Each has more cameras than the last, and does better.
    pub points: Vec<CurvePoint>,
}

/// One plan on a [`Curve`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CurvePoint {
    /// The given ones in their order, then the added in reading order.
    pub cameras: Vec<Camera>,
    /// The wanted cells that they do not see.
    pub blind: u32,
}

/// A search for a [`Curve`], which ends after a fixed amount of work.
pub struct Curver {
    scene: Rc<Scene>,
    draft: Rc<RefCell<Option<Draft>>>,
    work: RefCell<Pausable>,
}

struct Draft {
    wanted: u32,
    out_of_reach: u32,
    /// Rising numbers of added cameras, each with the best answer that has no more.
    points: Vec<(usize, Answer)>,
    passes_left: u32,
}

impl Curver {
    /// Checks the request.
    pub fn new(
        floor: Floor,
        given: &[Given],
        lens: Lens,
        mount: &Mount,
    ) -> Result<Self, PlanError> {
        let (scene, draft) =
            (Rc::new(Scene::new(floor, given, Some((lens, mount)))?), Rc::default());
        let work = Pausable::new(|meter| run(scene.clone(), Rc::clone(&draft), meter));
        Ok(Self { scene, draft, work: work.into() })
    }
}

impl Search for Curver {
    type Outcome = Curve;

    fn step(&mut self, budget: u32) -> bool {
        let work = self.work.get_mut();
        work.resume(1000 * u64::from(budget));
        work.is_done()
    }

    /// Counts the passes that are left, since there is no one value.
    fn progress(&self) -> Option<Progress> {
        self.draft.borrow().as_ref().map(|draft| Progress::new(draft.passes_left, 0))
    }

    fn outcome(&self) -> Curve {
        while self.draft.borrow().is_none() {
            self.work.borrow_mut().resume(1);
        }
        let draft = self.draft.borrow();
        let &Draft { wanted, out_of_reach, ref points, .. } =
            draft.as_ref().expect("a first curve");
        let mut answers: Vec<_> = points.iter().map(|(_, answer)| answer).collect();
        answers.sort_by_key(|answer| (answer.poses.len(), answer.missed));
        answers.dedup_by(|next, last| next.missed >= last.missed);
        let point = |answer: &Answer| CurvePoint {
            cameras: self.scene.cameras(&answer.poses),
            blind: out_of_reach + (answer.missed % self.scene.must_weight()) as u32,
        };
        Curve { wanted, out_of_reach, points: answers.into_iter().map(point).collect() }
    }
}

async fn run(scene: Rc<Scene>, out: Rc<RefCell<Option<Draft>>>, meter: Rc<Meter>) {
    let (meter, survey) = (&*meter, survey(&scene, &meter).await);
    let mut board = Board::new(&scene, &survey.open, meter).await;
    board.aim_around(&survey.cover, meter).await;
    let full = start(&mut board, &survey, Target::Allowance(0), meter).await;
    let most = full.added();
    let mut points = Vec::new();
    for step in (0..=most.min(MOST_STEPS)).rev() {
        let count = step.max(step * most / MOST_STEPS);
        board.trim(Target::Count(count), meter).await;
        points.insert(0, (count, board.answer()));
    }
    let (wanted, out_of_reach) = (survey.wanted as u32, survey.out_of_reach as u32);
    let (steps, passes_left) = (points.len(), PASSES.len() as u32);
    out.replace(Some(Draft { wanted, out_of_reach, points, passes_left }));
    let draft =
        || std::cell::RefMut::map(out.borrow_mut(), |it| it.as_mut().expect("a first curve"));

    let mut annealer = Annealer::new(board);
    let cameras =
        draft().points.iter().map(|(count, _)| (scene.aimed + count) as u64).sum::<u64>().max(1);
    for (pass, millions) in PASSES.into_iter().enumerate() {
        let work_each =
            (millions * 1_000_000 / cameras).min(SITE_WORK * scene.sites() as u64).max(LEAST_WORK);
        // Passes go up and down in turn, so that each point starts from either neighbour.
        let is_down = pass % 2 == 1;
        if pass == 1 && full.target == Target::Allowance(0) {
            cover::search(&full, COVER_WORK, meter).await;
            draft().points[steps - 1].1 = full.best().clone();
        }
        let mut from = if is_down { steps - 1 } else { 0 };
        for step in (0..steps).map(|step| if is_down { steps - 1 - step } else { step }) {
            let count = draft().points[step].0;
            let poses = draft().points[from].1.poses.clone();
            let work = work_each * (scene.aimed + count) as u64;
            from = step;
            if step > 0 && count >= full.added() {
                draft().points[step].1 = full.best().clone();
                continue;
            }
            annealer.board.load(&poses, meter).await;
            annealer.resize(count, meter).await;
            annealer.cool(work / 2, meter).await;
            if pass > 1 {
                annealer.shake(work / 2, meter).await;
            }
            annealer.board.offer(&full, meter).await;
            if annealer.board.missed() < draft().points[step].1.missed {
                draft().points[step].1 = annealer.board.answer();
            }
        }
        annealer.hints =
            draft().points.iter().flat_map(|(_, it)| it.poses[scene.aimed..].to_vec()).collect();
        draft().passes_left -= 1;
    }
}
