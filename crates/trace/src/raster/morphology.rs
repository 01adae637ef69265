//! Erosion keeps the places at which a shape fits in a mask, and dilation stamps the shape at each
//! place. One after the other is an opening: all that the shape can reach, and nothing thinner.

use super::{Mask, Run};

impl Mask {
    /// The top left corners of the squares that fit.
    pub fn eroded(&self, side: usize) -> Self {
        self.swept((1, 0), side, |a, b| a & b).swept((0, 1), side, |a, b| a & b)
    }

    /// The squares that have their top left corners here.
    pub fn dilated(&self, side: usize) -> Self {
        self.swept((-1, 0), side, |a, b| a | b).swept((0, -1), side, |a, b| a | b)
    }

    /// The centres of those squares.
    pub fn cores(&self, side: usize) -> Self {
        let half = -(side as isize / 2);
        self.cleared().merged(&self.eroded(side), (half, half), |_, b| b)
    }

    /// All that a square can reach.
    pub fn opened(&self, side: usize) -> Self {
        self.eroded(side).dilated(side)
    }

    /// With the gaps filled that a square cannot enter, but not those at the edges.
    pub fn closed(&self, side: usize) -> Self {
        self.dilated(side).eroded(side).or(self)
    }

    /// All that a disc can reach, so that a stroke's slant does not change its fate.
    pub fn at_least_thick(&self, diameter: usize) -> Self {
        // In half pixels from the disc's centre.
        let offset = |at: usize| (2 * at + 1).abs_diff(diameter);
        let within = |x, y| offset(x).pow(2) + offset(y).pow(2) < diameter.pow(2) - diameter / 2;
        let disc = (0..diameter).flat_map(|y| (0..diameter).map(move |x| (x, y)));
        let disc = disc.filter(|&(x, y)| diameter < 3 || within(x, y));
        let disc = disc.map(|(x, y)| (x as isize, y as isize));
        let everywhere = self.cleared().complement();
        let fits = disc.clone().fold(everywhere, |fits, at| fits.merged(self, at, |a, b| a & b));
        disc.fold(self.cleared(), |all, (x, y)| all.merged(&fits, (-x, -y), |a, b| a | b))
    }

    /// With every pixel that is within this reach in both directions.
    pub fn grown(&self, reach: usize) -> Self {
        let sweep = |mask: Self, way| mask.swept(way, reach + 1, |a, b| a | b);
        [(-1, 0), (0, 1), (0, -1)]
            .into_iter()
            .fold(self.swept((1, 0), reach + 1, |a, b| a | b), sweep)
    }

    /// With every pixel that is this many steps away, by a path that stays in `room`.
    pub fn spread(self, steps: usize, room: &Self) -> Self {
        (0..steps).fold(self, |reached, _| {
            let step = |next: Self, way| next.merged(&reached, way, |a, b| a | b);
            let ways = [(1, 0), (-1, 0), (0, 1), (0, -1)];
            ways.into_iter().fold(reached.cleared(), step).and(room).or(&reached)
        })
    }

    /// The pixels that lie between two set ones, in a row or in a column.
    pub fn between(&self) -> Self {
        let ahead = |way| self.swept(way, self.width.max(self.height), |a, b| a | b);
        ahead((1, 0)).and(&ahead((-1, 0))).or(&ahead((0, 1)).and(&ahead((0, -1))))
    }

    /// With one pixel for each square of this side, which is set if any in the square is.
    pub fn shrunk(&self, side: usize) -> Self {
        let mut shrunk = Self::empty(self.width.div_ceil(side), self.height.div_ceil(side));
        for Run { y, xs } in self.runs() {
            shrunk.add(&Run { y: y / side, xs: xs.start / side..xs.end.div_ceil(side) });
        }
        shrunk
    }

    /// With a square for each pixel, at the size of the mask that was shrunk.
    pub fn enlarged(&self, side: usize, original: &Self) -> Self {
        let mut enlarged = original.cleared();
        for Run { y, xs } in self.runs() {
            for y in y * side..original.height.min((y + 1) * side) {
                enlarged.add(&Run { y, xs: xs.start * side..original.width.min(xs.end * side) });
            }
        }
        enlarged
    }

    /// Combines each pixel with those that follow it, `length` in all, doubling the stretch covered.
    fn swept(
        &self,
        (dx, dy): (isize, isize),
        length: usize,
        combine: impl Fn(u64, u64) -> u64,
    ) -> Self {
        let (mut mask, mut covered) = (self.clone(), 1);
        while covered < length {
            let step = covered.min(length - covered);
            let offset = (dx * step as isize, dy * step as isize);
            mask = mask.clone().merged(&mask, offset, &combine);
            covered += step;
        }
        mask
    }
}
