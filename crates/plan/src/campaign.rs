//! The order in which the methods run.

use crate::board::Board;
use crate::record::{Record, Target};
use crate::scene::{Pose, Scene};
use crate::sight::Cone;
use crate::survey::{Survey, survey};
use crate::{Goal, cover, partial};
use gamsi_search::Meter;
use std::cell::RefCell;
use std::rc::Rc;

/// The most work for a question on the way to the one that was asked.
const DETOUR: u64 = 400_000_000;
/// The work for seeing more with the fewest cameras, once their number is proved.
const POLISH: u64 = 120_000_000;
/// Forgives a share that is only a rounding error above a whole number of cells.
const ROUNDING: f64 = 1e-7;

/// What the host can read at any time after the first answer.
pub struct Standing {
    pub record: Rc<Record>,
    pub out_of_reach: u32,
    /// False while the given cameras miss cells that only they can see, and might miss fewer.
    pub is_sure: bool,
}

pub async fn run(
    scene: Rc<Scene>,
    goal: Goal,
    out: Rc<RefCell<Option<Standing>>>,
    meter: Rc<Meter>,
) {
    let (meter, survey) = (&*meter, survey(&scene, &meter).await);
    let mut board = Board::new(&scene, &survey.open, meter).await;
    let target = target(goal, &survey);
    let publish = |record: &Rc<Record>, is_sure| {
        let out_of_reach = survey.out_of_reach as u32;
        out.replace(Some(Standing { record: record.clone(), out_of_reach, is_sure }));
    };

    board.aim_around(if target == Target::Count(0) { &[] } else { &survey.cover }, meter).await;
    let full = board.answer();
    let mut record = start(&mut board, &survey, target, meter).await;
    publish(&record, record.target == target);
    if record.target != target {
        let is_sure = settle_contest(&mut board, &survey, &full.poses, meter).await;
        record = start(&mut board, &survey, target, meter).await;
        publish(&record, is_sure || record.target == target);
    }

    if record.target == Target::Allowance(0) {
        drop(board);
        return cover::search(&record, u64::MAX, meter).await;
    }
    if full.missed == 0 && is_nearly_full(&record, &survey) {
        let cover = Record::new(scene, survey.open.clone(), Target::Allowance(0), full);
        cover::search(&cover, DETOUR, meter).await;
        let poses = cover.best().poses.clone();
        board.load(&poses, meter).await;
        board.offer(&record, meter).await;
    }
    partial::search(&record, board, u64::MAX, meter).await;
    if matches!(record.target, Target::Allowance(_)) {
        polish(&record, meter).await;
    }
}

/// Makes the proved number of cameras see as much as a short search can.
async fn polish(record: &Record, meter: &Meter) {
    let (first, count) = (record.best().clone(), Target::Count(record.added()));
    let mut board = Board::new(&record.scene, &record.open, meter).await;
    board.load(&first.poses, meter).await;
    let same = Record::new(record.scene.clone(), record.open.clone(), count, first);
    partial::search(&same, board, POLISH, meter).await;
    record.offer(&same.best().poses, same.best().missed);
}

fn target(goal: Goal, survey: &Survey) -> Target {
    match goal {
        Goal::Cover => Target::Allowance(0),
        // No more cameras than cells can be of use.
        Goal::Count(count) => Target::Count(survey.wanted.min(count as usize)),
        Goal::Share(share) => {
            let needed = (share * survey.wanted as f64 - ROUNDING).ceil() as usize;
            Target::Allowance((survey.wanted - survey.out_of_reach).saturating_sub(needed) as u64)
        }
    }
}

/// Makes the first answer of a board that misses only contested cells. If it misses too many for the
/// target, then those are allowed for.
pub async fn start(
    board: &mut Board,
    survey: &Survey,
    mut target: Target,
    meter: &Meter,
) -> Rc<Record> {
    if let Target::Allowance(most) = &mut target {
        let blind = board.missed() % board.scene.must_weight();
        *most = board.missed() - blind + blind.max(*most);
    }
    board.trim(target, meter).await;
    let record = Record::new(board.scene.clone(), survey.open.clone(), target, board.answer());
    if board.scene.aimed == 0 && board.scene.has_mounts() {
        record.raise(area_bound(&record));
    }
    record
}

/// No added camera sees more than its cone holds.
fn area_bound(Record { scene, open, target, .. }: &Record) -> u64 {
    let (cells, area) =
        (open.len() as u64, scene.cones(0).iter().map(Cone::area).fold(1, u64::max));
    match *target {
        Target::Count(count) => cells.saturating_sub(count as u64 * area),
        Target::Allowance(most) => cells.saturating_sub(most).div_ceil(area),
    }
}

/// Aims the given cameras at the cells that only they can see, and says if no aim misses less.
async fn settle_contest(board: &mut Board, survey: &Survey, first: &[Pose], meter: &Meter) -> bool {
    let scene = board.scene.clone();
    let mut contest = Board::new(&scene, &survey.contested, meter).await;
    contest.load(&first[..scene.aimed], meter).await;
    let record = Record::new(scene, survey.contested.clone(), Target::Count(0), contest.answer());
    partial::search(&record, contest, DETOUR, meter).await;
    let poses = [&record.best().poses[..], &survey.cover].concat();
    board.load(&poses, meter).await;
    record.is_proved()
}

/// Whether the best answer is likely to be a least cover, or one with a few cameras taken away.
fn is_nearly_full(record: &Record, survey: &Survey) -> bool {
    let cells = survey.open.len() as u64;
    record.added() > 0 && record.best().missed % record.scene.must_weight() <= cells / 50
}
