//! Sets of runs that can be merged: union-find with path halving.

/// Each run links to an earlier one of its set, or to itself if it is the first.
pub struct RunSets {
    pub links: Vec<u32>,
}

impl RunSets {
    /// Every run alone.
    pub fn new(count: usize) -> Self {
        Self { links: (0..count as u32).collect() }
    }

    /// The first run of a run's set.
    #[inline]
    pub fn find(&mut self, mut run: u32) -> u32 {
        let links = &mut self.links;
        while links[run as usize] != run {
            links[run as usize] = links[links[run as usize] as usize];
            run = links[run as usize];
        }
        run
    }

    /// Merges the sets of two runs, and says whether they were apart.
    pub fn unite(&mut self, runs: [u32; 2]) -> bool {
        let [a, b] = runs.map(|run| self.find(run));
        self.links[a.max(b) as usize] = a.min(b);
        a != b
    }
}
