//! The connected pieces of a mask, found by joining the runs of neighbouring rows.

use super::{Mask, Run};

/// What joins two pixels. Ink holds together at corners, so the space around it must not.
#[derive(Clone, Copy)]
pub enum Touch {
    Sides,
    Corners,
}

/// A box around pixels. `right` and `bottom` are just past them.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Bounds {
    /// The runs are in reading order.
    fn of(runs: &[Run]) -> Option<Self> {
        Some(Self {
            left: runs.iter().map(|run| run.xs.start).min()?,
            top: runs.first()?.y,
            right: runs.iter().map(|run| run.xs.end).max()?,
            bottom: runs.last()?.y + 1,
        })
    }

    pub fn width(self) -> usize {
        self.right - self.left
    }

    pub fn height(self) -> usize {
        self.bottom - self.top
    }

    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    pub fn outline(self) -> usize {
        2 * (self.width() + self.height())
    }

    pub fn longer_side(self) -> usize {
        self.width().max(self.height())
    }

    pub fn shorter_side(self) -> usize {
        self.width().min(self.height())
    }
}

pub struct Piece<'a> {
    pub runs: &'a [Run],
    pub bounds: Bounds,
    pub area: usize,
    whole: &'a Mask,
}

impl Piece<'_> {
    /// How many of its pixels the other mask has too.
    pub fn overlap(&self, other: &Mask) -> usize {
        self.runs.iter().map(|run| other.count(run)).sum()
    }

    /// How many sides of its pixels are bare: twice the length of a stroke.
    pub fn outline(&self) -> usize {
        let above = |run: &Run| Some(Run { y: run.y.checked_sub(1)?, xs: run.xs.clone() });
        let stacked: usize = self.runs.iter().filter_map(above).map(|r| self.whole.count(&r)).sum();
        2 * (self.runs.len() + self.area - stacked)
    }

    pub fn is_at_edge(&self) -> bool {
        let Bounds { left, top, right, bottom } = self.bounds;
        left == 0 || top == 0 || right == self.whole.width || bottom == self.whole.height
    }
}

impl Mask {
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::of(&self.runs())
    }

    /// The sum of the pieces' outlines.
    pub fn outline(&self) -> usize {
        let bare = |way| self.clone().merged(self, way, |here, next| here & !next).area();
        2 * (bare((1, 0)) + bare((0, 1)))
    }

    /// The pieces that pass the test.
    pub fn keep(&self, touch: Touch, mut test: impl FnMut(&Piece) -> bool) -> Self {
        let mut kept = self.cleared();
        self.for_each_piece(touch, |piece| {
            if test(piece) {
                piece.runs.iter().for_each(|run| kept.add(run));
            }
        });
        kept
    }

    /// The pieces whose box has a side of at least this length.
    pub fn at_least_long(&self, length: usize) -> Self {
        self.keep(Touch::Corners, |piece| piece.bounds.longer_side() >= length)
    }

    /// The pieces that share a pixel with the other mask.
    pub fn meeting(&self, other: &Self) -> Self {
        self.keep(Touch::Corners, |piece| piece.overlap(other) > 0)
    }

    /// The spaces that the mask cuts off from the edges.
    pub fn holes(&self) -> Self {
        self.complement().keep(Touch::Sides, |space| !space.is_at_edge())
    }

    pub fn filled(&self) -> Self {
        self.holes().or(self)
    }

    /// The area of the largest piece.
    pub fn largest(&self, touch: Touch) -> usize {
        let mut largest = 0;
        self.for_each_piece(touch, |piece| largest = largest.max(piece.area));
        largest
    }

    fn for_each_piece(&self, touch: Touch, mut visit: impl FnMut(&Piece)) {
        let runs = self.runs();
        let mut members = Vec::new();
        let (firsts, next) = link(&runs, touch);
        for first in firsts {
            members.clear();
            members.extend(
                std::iter::successors(Some(first), |&at| next[at]).map(|at| runs[at].clone()),
            );
            let bounds = Bounds::of(&members).expect("a piece has a run");
            let area = members.iter().map(|run| run.xs.len()).sum();
            visit(&Piece { runs: &members, bounds, area, whole: self });
        }
    }
}

/// The first run of each piece, and for each run the next of its piece.
fn link(runs: &[Run], touch: Touch) -> (Vec<usize>, Vec<Option<usize>>) {
    let slack = usize::from(matches!(touch, Touch::Corners));
    // A forest in which every run points to an earlier one of its piece, or to itself.
    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let mut above = 0;
    for (at, run) in runs.iter().enumerate() {
        while (runs[above].y + 1, runs[above].xs.end + slack) <= (run.y, run.xs.start) {
            above += 1;
        }
        let touches = |&i: &usize| runs[i].y + 1 == run.y && runs[i].xs.start < run.xs.end + slack;
        for other in (above..at).take_while(touches) {
            let (a, b) = (root(&mut parents, at), root(&mut parents, other));
            parents[a.max(b)] = a.min(b);
        }
    }
    let (mut firsts, mut next) = (Vec::new(), vec![None; runs.len()]);
    for at in (0..runs.len()).rev() {
        match root(&mut parents, at) {
            first if first == at => firsts.push(at),
            first => next[at] = next[first].replace(at),
        }
    }
    (firsts, next)
}

fn root(parents: &mut [usize], mut at: usize) -> usize {
    while parents[at] != at {
        parents[at] = parents[parents[at]];
        at = parents[at];
    }
    at
}
