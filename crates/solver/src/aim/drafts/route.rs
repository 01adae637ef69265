//! The order in which runs close, chosen so that drafts stay few.
//!
//! Closed gaps that cross the same open gaps form a *group*, of which only the number that are dark
//! matters. An open run's cameras in closed runs are much like a group too. So a stage has about
//! Π (1 + size) *ways*, over all groups. A beam search keeps the sum of that over the stages low.

use crate::aim::model::{Index, Part};
use crate::aim::order::sorted_by;
use fastrand::Rng;
use gamsi_search::Meter;

/// So few that a debt, and a slot's place along its run, fit in a byte.
const MOST_RUNS: usize = 250;
/// Rivals and bounds drop nearly all drafts, but not nearly enough of more ways than this.
const MOST_WAYS: f32 = 1e24;

pub struct Route {
    pub runs: Vec<usize>,
}

/// What the search looks up about a part. Sets of gaps are told apart by the exclusive or of random
/// keys, and a clash would only make for a worse route.
struct Atlas<'a> {
    part: &'a Part,
    /// By run and then by gap, the key of the run's gap that crosses it, or 0.
    keys_across: Vec<Vec<u32>>,
    /// By run, the runs with which it shares a camera.
    neighbours: Vec<Vec<usize>>,
}

#[derive(Clone, Copy)]
struct Group {
    /// The open gaps that it crosses.
    reach: u32,
    /// Any one of its gaps.
    gap: u16,
    size: u16,
}

/// The start of a route.
#[derive(Clone)]
struct Attempt {
    runs: Vec<usize>,
    /// By run.
    closed: Vec<bool>,
    /// By gap, the open gaps that it crosses.
    reaches: Vec<u32>,
    groups: Vec<Group>,
    /// By open run, the cameras that it shares with closed runs.
    shared: Vec<u8>,
    /// The ways of those cameras alone.
    camera_ways: f32,
    /// Of all its stages.
    ways: f32,
}

impl Route {
    /// Returns nothing if the part is too large or too irregular.
    pub async fn new(part: &Part, index: &Index, meter: &Meter) -> Option<Self> {
        if part.run_count() > MOST_RUNS {
            return None;
        }
        let atlas = Atlas::new(part, index, meter).await;
        let (mut beam, mut groups) = (vec![Attempt::new(&atlas)], Vec::new());
        for stage in 1..=part.run_count() {
            let mut options = Vec::new();
            for attempt in &beam {
                let before = options.len();
                for run in attempt.choices() {
                    attempt.regroup(run, &atlas, &mut groups);
                    options.push((attempt, run, attempt.ways_with(run, &groups, &atlas)));
                }
                meter.spend(((options.len() - before) * (150 + 10 * groups.len())) as u64).await;
            }
            options.retain(|&(_, _, ways)| ways < MOST_WAYS);
            // Where to start matters most, and shows only some runs later.
            let width = 20 + 400 / stage;
            let mut next: Vec<Attempt> = Vec::new();
            for (attempt, run, ways) in sorted_by(options, |(_, _, ways)| ways.to_bits()) {
                let attempt = attempt.then(run, ways, &atlas);
                if next.iter().all(|other| other.closed != attempt.closed) {
                    next.push(attempt);
                }
                meter.spend(600 + 5 * next.len() as u64).await;
                if next.len() == width {
                    break;
                }
            }
            beam = next;
        }
        beam.pop().map(|attempt| Self { runs: attempt.runs })
    }
}

impl<'a> Atlas<'a> {
    async fn new(part: &'a Part, index: &Index, meter: &Meter) -> Self {
        let mut this = Self { part, keys_across: Vec::new(), neighbours: Vec::new() };
        let mut rng = Rng::with_seed(0);
        let add_run = |run: usize| {
            let mut keys = vec![0; part.gap_count()];
            for gap in part.gaps_of(run) {
                let key = rng.u32(..);
                index.crossed[gap].iter().for_each(|&other| keys[other as usize] = key);
            }
            this.keys_across.push(keys);
            let others = index.slots[run].iter().map(|slot| part.slot(slot.other()));
            let others = others.filter(|slot| slot.is_present());
            this.neighbours.push(others.map(|slot| slot.run as usize).collect());
        };
        meter.pace(0..part.run_count(), 200 + part.gap_count() as u64, add_run).await;
        this
    }
}

impl Attempt {
    fn new(atlas: &Atlas) -> Self {
        let (runs, mut reaches) = (atlas.part.run_count(), vec![0; atlas.part.gap_count()]);
        atlas.keys_across.iter().for_each(|keys| toggle(&mut reaches, keys));
        let (closed, shared) = (vec![false; runs], vec![0; runs]);
        Self {
            runs: Vec::new(),
            closed,
            reaches,
            groups: Vec::new(),
            shared,
            camera_ways: 1.0,
            ways: 0.0,
        }
    }

    /// The open runs that share a camera with a closed one, or if none does, all.
    fn choices(&self) -> impl Iterator<Item = usize> {
        let least = self.shared.iter().any(|&cameras| cameras > 0).into();
        (0..self.closed.len()).filter(move |&run| !self.closed[run] && self.shared[run] >= least)
    }

    /// Lists the groups that there are once `run` is closed.
    fn regroup(&self, run: usize, atlas: &Atlas, groups: &mut Vec<Group>) {
        let keys = &atlas.keys_across[run];
        let old =
            self.groups.iter().map(|it| Group { reach: it.reach ^ keys[it.gap as usize], ..*it });
        let alone = |gap: usize| Group { reach: self.reaches[gap], gap: gap as u16, size: 1 };
        groups.clear();
        for group in old.chain(atlas.part.gaps_of(run).map(alone)).filter(|it| it.reach != 0) {
            match groups.iter_mut().find(|it| it.reach == group.reach) {
                Some(same) => same.size += group.size,
                None => groups.push(group),
            }
        }
    }

    /// The ways of all stages, if `run` closes next and leaves these groups.
    fn ways_with(&self, run: usize, groups: &[Group], atlas: &Atlas) -> f32 {
        let ways = |size: u16| f32::from(1 + size);
        let shared = |run: usize| u16::from(self.shared[run]);
        let growing = atlas.neighbours[run].iter().filter(|&&other| !self.closed[other]);
        let growth: f32 = growing.map(|&it| ways(shared(it) + 1) / ways(shared(it))).product();
        let of_gaps: f32 = groups.iter().map(|group| ways(group.size)).product();
        self.ways + of_gaps * self.camera_ways / ways(shared(run)) * growth
    }

    fn then(&self, run: usize, ways: f32, atlas: &Atlas) -> Self {
        let mut next = Self { ways, ..self.clone() };
        self.regroup(run, atlas, &mut next.groups);
        next.runs.push(run);
        (next.closed[run], next.shared[run]) = (true, 0);
        toggle(&mut next.reaches, &atlas.keys_across[run]);
        for &other in &atlas.neighbours[run] {
            next.shared[other] += u8::from(!next.closed[other]);
        }
        let sharing = next.shared.iter().filter(|&&cameras| cameras > 0);
        next.camera_ways = sharing.map(|&cameras| 1.0 + f32::from(cameras)).product();
        next
    }
}

fn toggle(reaches: &mut [u32], keys: &[u32]) {
    reaches.iter_mut().zip(keys).for_each(|(reach, key)| *reach ^= key);
}
