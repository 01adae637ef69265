//! Which cutoff a prover tries next.
//!
//! One search below the best answer would show no better bound until it ended, and costs dearly
//! while that answer is poor. So a prover asks for answers just above the bound, in strides that
//! about triple the work each time.

pub struct Strides {
    stride: u32,
    last_work: u64,
}

impl Strides {
    pub fn new() -> Self {
        Self { stride: 1, last_work: 0 }
    }

    pub fn cutoff(&self, bound: u32, blind: u32) -> u32 {
        if bound + 2 * self.stride >= blind { blind } else { bound + self.stride }
    }

    /// Takes note of the work that the last cutoff took.
    pub fn adapt(&mut self, work: u64) {
        if work < 2 * self.last_work {
            self.stride += self.stride.div_ceil(2);
        } else if work > 4 * self.last_work {
            self.stride = self.stride.div_ceil(2);
        }
        self.last_work = work;
    }
}
