//! Aimed cameras on the floor, with what each would lose and each run could gain kept up to date.
//!
//! A camera covers its own cell and those along its rays. It is named by its cell.

use super::record::{Record, Score};
use super::venue::{Use, Venue, filled, rays_of};
use fastrand::Rng;
use gamsi_search::{Meter, pick};

/// A camera that could be set, and the blind weight that it would cover.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub cell: usize,
    /// 0 if there is no such camera.
    pub bits: u8,
    pub gain: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Square {
    /// What it costs to leave it blind.
    pub weight: u32,
    /// The cameras that cover it. A cell that needs none starts at 2, and so never counts.
    pub watchers: u16,
    /// The exclusive or of those cameras, which names the camera if there is only one.
    watcher: u32,
    /// The bits of the facing of the camera here, or 0.
    pub facing: u8,
    /// The weight that only the camera here covers.
    pub loss: u32,
    /// Its place in `blind` or in `added`. It cannot be in both.
    place: u32,
    is_unsaved: bool,
}

impl Square {
    #[inline]
    pub fn blind_weight(&self) -> u32 {
        self.weight * u32::from(self.watchers == 0)
    }
}

pub struct Board<'a> {
    pub venue: &'a Venue,
    pub record: &'a Record,
    pub meter: &'a Meter,
    pub rng: Rng,
    pub squares: Vec<Square>,
    /// By run: the weight of its blind cells.
    pub run_weights: Vec<u32>,
    pub blind: Vec<u32>,
    pub added: Vec<u32>,
    /// Cameras whose loss has been zero since the last [`Board::offer`].
    idle: Vec<u32>,
    /// The cells at which the board may differ from the record.
    unsaved: Vec<u32>,
    /// Work that the meter has not yet been told of.
    pub work: u64,
}

impl<'a> Board<'a> {
    /// With no camera aimed but those that cannot turn.
    pub async fn new(venue: &'a Venue, record: &'a Record, seed: u64, meter: &'a Meter) -> Self {
        let square = Square { weight: 1, watchers: 2, ..Square::default() };
        let mut board = Self {
            venue,
            record,
            meter,
            rng: Rng::with_seed(seed),
            squares: filled(venue.len(), square, meter).await,
            run_weights: vec![0; venue.runs.len()],
            blind: Vec::with_capacity(venue.len()),
            added: Vec::new(),
            idle: Vec::new(),
            unsaved: Vec::new(),
            work: 0,
        };
        let darken = |cell: usize| {
            if venue.uses[cell] == Use::Needed {
                board.squares[cell].watchers = 0;
                board.become_blind(cell);
            }
        };
        meter.pace(0..venue.len(), 10, darken).await;
        board
    }

    /// Tells the meter of the work so far, which may pause.
    pub fn pause(&mut self) -> impl Future<Output = ()> + use<'a> {
        self.meter.spend(std::mem::take(&mut self.work))
    }

    pub fn score(&self) -> Score {
        Score { blind: self.blind.len() as u32, added: self.added.len() as u32 }
    }

    /// Puts, turns or (with no bits) takes away the camera of a cell. Returns what was there.
    pub fn set(&mut self, cell: usize, bits: u8) -> Spot {
        let square = &mut self.squares[cell];
        let (before, gain) = (std::mem::replace(&mut square.facing, bits), square.loss);
        if !std::mem::replace(&mut square.is_unsaved, true) {
            self.unsaved.push(cell as u32);
        }
        let is_new = self.venue.is_floor(cell);
        if before != 0 {
            if is_new {
                unlist(&mut self.added, &mut self.squares, cell);
            }
            self.cast(cell, before, Self::uncover);
        }
        if bits != 0 {
            self.cast(cell, bits, Self::cover);
            if is_new {
                self.squares[cell].place = self.added.len() as u32;
                self.added.push(cell as u32);
                if self.squares[cell].loss == 0 {
                    self.idle.push(cell as u32);
                }
            }
        }
        Spot { cell, bits: before, gain }
    }

    /// Makes the board match a whole answer, with every weight back at 1.
    pub async fn load(&mut self, facings: &[u8]) {
        for (cell, &bits) in facings.iter().enumerate() {
            self.reweigh(cell, 1);
            if self.squares[cell].facing != bits && self.venue.uses[cell] != Use::Fixed {
                self.set(cell, bits);
            }
            self.work += 4;
            if self.work > 50_000 {
                self.pause().await;
            }
        }
    }

    /// Goes back to the best answer.
    pub async fn load_best(&mut self) {
        let facings = self.record.facings.borrow().clone();
        self.load(&facings).await;
    }

    /// Takes away the new cameras that are needless, and records the rest if they are the best yet.
    pub fn offer(&mut self) {
        while let Some(cell) = self.idle.pop() {
            let Square { facing, loss, .. } = self.squares[cell as usize];
            if facing != 0 && loss == 0 && self.venue.is_floor(cell as usize) {
                self.set(cell as usize, 0);
            }
        }
        if self.record.accepts(self.score()) {
            let mut facings = self.record.facings.borrow_mut();
            for cell in self.unsaved.drain(..) {
                let square = &mut self.squares[cell as usize];
                facings[cell as usize] = square.facing;
                square.is_unsaved = false;
            }
        }
    }

    #[inline]
    pub fn reweigh(&mut self, cell: usize, weight: u32) {
        let square = &mut self.squares[cell];
        let change = weight.wrapping_sub(std::mem::replace(&mut square.weight, weight));
        let add = |sum: &mut u32| *sum = sum.wrapping_add(change);
        match (square.watchers, square.watcher) {
            (0, _) => {
                for run in self.venue.runs_at(cell) {
                    add(&mut self.run_weights[run]);
                }
            }
            (1, camera) => add(&mut self.squares[camera as usize].loss),
            _ => {}
        }
    }

    /// A random number below `len`.
    pub fn pick(&mut self, len: usize) -> usize {
        pick(&mut self.rng, len)
    }

    pub fn any_blind(&mut self) -> usize {
        let at = self.pick(self.blind.len());
        self.blind[at] as usize
    }

    pub fn any_added(&mut self) -> usize {
        let at = self.pick(self.added.len());
        self.added[at] as usize
    }

    #[inline]
    fn cast(&mut self, camera: usize, bits: u8, act: impl Fn(&mut Self, usize, usize)) {
        act(self, camera, camera);
        for (run, rays) in self.venue.runs_at(camera).into_iter().zip(rays_of(bits)) {
            for forward in [false, true] {
                if rays[usize::from(forward)] {
                    let cells = self.venue.runs[run].side(camera, forward);
                    self.work += 20 + 6 * cells.len() as u64;
                    cells.for_each(|cell| act(self, cell, camera));
                }
            }
        }
    }

    #[inline]
    fn cover(&mut self, cell: usize, camera: usize) {
        let square = &mut self.squares[cell];
        let (before, weight) = (square.watcher, square.weight);
        square.watchers += 1;
        square.watcher ^= camera as u32;
        if square.watchers == 1 {
            self.squares[camera].loss += weight;
            unlist(&mut self.blind, &mut self.squares, cell);
            for run in self.venue.runs_at(cell) {
                self.run_weights[run] -= weight;
            }
        } else if square.watchers == 2 {
            let loss = &mut self.squares[before as usize].loss;
            *loss -= weight;
            if *loss == 0 {
                self.idle.push(before);
            }
        }
    }

    #[inline]
    fn uncover(&mut self, cell: usize, camera: usize) {
        let square = &mut self.squares[cell];
        square.watchers -= 1;
        square.watcher ^= camera as u32;
        let (after, weight) = (square.watcher, square.weight);
        if square.watchers == 0 {
            self.squares[camera].loss -= weight;
            self.become_blind(cell);
        } else if square.watchers == 1 {
            self.squares[after as usize].loss += weight;
        }
    }

    #[inline]
    fn become_blind(&mut self, cell: usize) {
        let square = &mut self.squares[cell];
        square.place = self.blind.len() as u32;
        self.blind.push(cell as u32);
        for run in self.venue.runs_at(cell) {
            self.run_weights[run] += square.weight;
        }
    }
}

#[inline]
fn unlist(list: &mut Vec<u32>, squares: &mut [Square], cell: usize) {
    let place = squares[cell].place;
    squares[list[list.len() - 1] as usize].place = place;
    list.swap_remove(place as usize);
}
