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

    /// Merges the sets of two runs, and says whether they were apart.
    pub fn unite(&mut self, runs: [u32; 2]) -> bool {
        let links = &mut self.links;
        let [a, b] = runs.map(|mut run| {
            while links[run as usize] != run {
                links[run as usize] = links[links[run as usize] as usize];
                run = links[run as usize];
            }
            run
        });
        links[a.max(b) as usize] = a.min(b);
        a != b
    }
}
