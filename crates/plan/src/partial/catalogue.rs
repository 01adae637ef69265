//! Lists the poses as a table whose rows are the open cells.

use super::table::{Run, Table, extend};
use crate::record::{Record, Target};
use crate::scene::{Pose, TURNS};
use crate::sight::Caster;
use gamsi_search::Meter;

/// A table with more runs than this takes too much memory.
const MOST_RUNS: usize = 15 << 20;

/// The mounts' group is given no room. A turn that its neighbour outdoes is left out.
pub async fn catalogue(record: &Record, meter: &Meter) -> Option<Table> {
    let Record { scene, open, .. } = record;
    let mut table = Table::default();
    table.room = vec![1; scene.aimed];
    table.room.push(0);
    let mut before = vec![0];
    let number = |cell| {
        if open.contains(cell) {
            table.weights.push(scene.weight(cell));
        }
        before.push(table.weights.len() as u32);
    };
    meter.pace(0..scene.floor.cells().len(), 4, number).await;

    let (mut caster, mut views) = (Caster::default(), [const { Vec::new() }; TURNS]);
    for site in 0..if record.target == Target::Count(0) { scene.aimed } else { scene.sites() } {
        let (eye, spans, cones) =
            (scene.cell(site), scene.cast(site, &mut caster), scene.cones(site));
        for (cone, view) in cones.iter().zip(&mut views) {
            view.clear();
            cone.clip(spans, |span| {
                let cells = span.cells(eye, scene.floor.cols());
                extend(view, before[cells.start]..before[cells.end]);
            });
        }
        let turns = cones.len();
        for (turn, step) in
            (0..turns).map(|at| (at, 1)).chain((0..turns).rev().map(|at| (at, turns - 1)))
        {
            if turns > 1 && is_subset(&views[turn], &views[(turn + step) % turns]) {
                views[turn].clear();
            }
        }
        for (turn, view) in views[..turns].iter().enumerate().filter(|(_, view)| !view.is_empty()) {
            table.push(Pose::new(site, turn), scene.group(site), view);
        }
        if table.size() > MOST_RUNS {
            return None;
        }
        meter.spend(300 + (Caster::WORK_EACH + 6 * turns as u64) * spans.len() as u64).await;
    }
    Some(table)
}

fn is_subset(part: &[Run], whole: &[Run]) -> bool {
    let mut whole = whole.iter().peekable();
    part.iter().all(|run| {
        while whole.next_if(|other| other.end < run.end).is_some() {}
        whole.peek().is_some_and(|other| other.start <= run.start)
    })
}
