//! Which ties are neighbours, and how many new pairs of neighbours retiring each would make.

pub struct Graph {
    /// By tie.
    pub neighbours: Vec<Vec<usize>>,
    /// By tie, the pairs of its neighbours that are not each other's.
    pub strangers: Vec<u32>,
    /// The ties whose counts may have changed, until they are taken.
    pub changed: Vec<usize>,
    marks: Vec<bool>,
}

impl Graph {
    pub fn new(tie_count: usize) -> Self {
        Self {
            neighbours: vec![Vec::new(); tie_count],
            strangers: vec![0; tie_count],
            changed: Vec::new(),
            marks: vec![false; tie_count],
        }
    }

    /// Makes neighbours of some ties, and returns the work.
    pub fn introduce(&mut self, ties: &[usize]) -> u64 {
        let mut work = 0;
        for (nth, &tie) in ties.iter().enumerate() {
            self.mark_neighbours(tie, true);
            for &other in &ties[..nth] {
                if !self.marks[other] {
                    self.link(tie, other);
                    work += 20 + 2 * self.neighbours[other].len();
                }
            }
            self.mark_neighbours(tie, false);
            work += 2 * self.neighbours[tie].len();
        }
        work as u64
    }

    /// Takes out a tie whose neighbours are all each other's.
    pub fn remove(&mut self, tie: usize) {
        let others = std::mem::take(&mut self.neighbours[tie]);
        for &other in &others {
            self.strangers[other] -= (self.neighbours[other].len() - others.len()) as u32;
            self.neighbours[other].retain(|&it| it != tie);
        }
        self.changed.extend(others);
    }

    fn mark_neighbours(&mut self, tie: usize, mark: bool) {
        self.neighbours[tie].iter().for_each(|&it| self.marks[it] = mark);
    }

    /// The neighbours of `tie` are marked, before and after.
    fn link(&mut self, tie: usize, other: usize) {
        let mut common = 0;
        for &it in self.neighbours[other].iter().filter(|&&it| self.marks[it]) {
            self.strangers[it] -= 1;
            self.changed.push(it);
            common += 1;
        }
        for (one, new) in [(tie, other), (other, tie)] {
            self.strangers[one] += self.neighbours[one].len() as u32 - common;
            self.neighbours[one].push(new);
        }
        self.marks[other] = true;
    }
}
