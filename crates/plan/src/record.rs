//! One question, with the best answer and bound that any method has found for it.

use crate::bits::Bits;
use crate::scene::{Pose, Scene};
use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

/// What is minimised. *Missed* is the weight of the open cells that stay blind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// What is missed, with at most this many added cameras.
    Count(usize),
    /// The added cameras, with at most this much missed.
    Allowance(u64),
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub poses: Vec<Pose>,
    pub missed: u64,
}

pub struct Record {
    pub scene: Rc<Scene>,
    /// The cells that count. Some pose sees each of them.
    pub open: Bits,
    pub target: Target,
    /// No answer within a count leaves fewer open cells blind, whatever it does for Must cells.
    pub least_blind: Cell<u64>,
    best: RefCell<Answer>,
    bound: Cell<u64>,
}

impl Record {
    /// `first` must keep to the target's count or allowance.
    pub fn new(scene: Rc<Scene>, open: Bits, target: Target, first: Answer) -> Rc<Self> {
        Rc::new(Self {
            scene,
            open,
            target,
            best: first.into(),
            bound: 0.into(),
            least_blind: 0.into(),
        })
    }

    pub fn best(&self) -> Ref<'_, Answer> {
        self.best.borrow()
    }

    pub fn added(&self) -> usize {
        self.best().poses.len() - self.scene.aimed
    }

    /// Of the best answer.
    pub fn value(&self) -> u64 {
        match self.target {
            Target::Count(_) => self.best().missed,
            Target::Allowance(_) => self.added() as u64,
        }
    }

    /// No answer has a lower value.
    pub fn bound(&self) -> u64 {
        self.bound.get()
    }

    pub fn is_proved(&self) -> bool {
        self.bound() == self.value()
    }

    /// Whether these poses keep to the target, and beat the best on its value or else on the other.
    pub fn is_beaten_by(&self, poses: &[Pose], missed: u64) -> bool {
        let (added, best) = (poses.len() - self.scene.aimed, self.best());
        match self.target {
            Target::Count(count) => added <= count && (missed, added) < (best.missed, self.added()),
            Target::Allowance(most) => {
                missed <= most && (added, missed) < (self.added(), best.missed)
            }
        }
    }

    /// Makes an answer of some poses. A given site that has none among them keeps its best so far.
    pub fn complete(&self, chosen: Vec<Pose>) -> Vec<Pose> {
        let mut poses = self.best().poses[..self.scene.aimed].to_vec();
        for pose in chosen {
            match pose.site() < self.scene.aimed {
                true => poses[pose.site()] = pose,
                false => poses.push(pose),
            }
        }
        poses
    }

    pub fn offer(&self, poses: &[Pose], missed: u64) {
        if self.is_beaten_by(poses, missed) {
            self.best.replace(Answer { poses: poses.to_vec(), missed });
            self.raise(0);
        }
    }

    pub fn raise(&self, bound: u64) {
        self.bound.set(self.bound().max(bound));
        assert!(self.bound() <= self.value(), "a bound passes an answer");
    }
}
