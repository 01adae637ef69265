//! Tells ink from paper.
//!
//! The paper is the picture with every narrow dark mark wiped out, and a mark's darkness is
//! 1 - tone / paper. So shadows, coloured rooms, beds and cars are all paper.

use super::bold_stroke;
use crate::raster::{Mask, Tones, Touch};
use crate::robot::UNKNOWN;
use crate::scale::Scale;

/// In metres. A dark area that is broader is not a mark.
const BROADEST_MARK: f64 = 0.8;
/// Less darkness than this is the grain of the paper, or of its compression.
const GRAIN: f64 = 0.12;
/// Tones that differ by this much are plainly different.
const CONTRAST: u8 = 50;

pub struct Ink {
    /// From 0 to 255.
    darkness: Tones,
    /// Areas too broad to be marks, that are no floor either.
    pub solid: Mask,
}

impl Ink {
    pub fn new(mut tones: Tones, scale: Scale) -> Self {
        if is_light_on_dark(&tones, scale) {
            tones.values.iter_mut().for_each(|tone| *tone = !*tone);
        }
        let paper = tones.closed(scale.pixels(BROADEST_MARK / 2.0));
        let white = paper.histogram().quantile(0.98);
        let solid = paper.mask(|tone| tone < white / 4);
        let reciprocals: [u32; 256] =
            std::array::from_fn(|paper| (255 << 16) / paper.max(1) as u32);
        for (tone, &paper) in tones.values.iter_mut().zip(&paper.values) {
            *tone = ((u32::from(paper - *tone) * reciprocals[usize::from(paper)]) >> 16) as u8;
        }
        let mut ink = Self { darkness: tones, solid };
        let marks = ink.darker_than(GRAIN);
        let desk = desk(&paper.mask(|tone| tone < white / 3 * 2), &marks, &ink.solid);
        for run in desk.runs() {
            ink.darkness.values[run.y * paper.width..][run.xs].fill(0);
        }
        ink.solid = voids(&paper, &marks, scale).or(&ink.solid).minus(&desk);
        ink
    }

    pub fn darker_than(&self, darkness: f64) -> Mask {
        let least = (darkness.max(GRAIN) * 255.0) as u8;
        self.darkness.mask(|darkness| darkness >= least).minus(&self.solid)
    }

    /// Half the darkness of the long thick marks. If few are thick it is a third of that of the long
    /// marks, since a thin line fades wherever it falls between two pixels.
    pub fn darkness_of_walls(&self, scale: Scale) -> f64 {
        let marks = self.darker_than(GRAIN).at_least_long(scale.pixels(1.5));
        let cores = marks.cores(bold_stroke(scale)).at_least_long(scale.pixels(1.0));
        let darkness = |of: Mask| f64::from(self.darkness.histogram_in(&of.runs()).quantile(0.75));
        match marks.area() {
            0 => 0.5,
            area if cores.area() * 10 > area => darkness(cores) / 255.0 / 2.0,
            _ => darkness(marks) / 255.0 / 3.0,
        }
    }
}

/// The grain of the desk around a photographed sheet. An even black ground is left, as it may be
/// all the outer wall that there is.
fn desk(dark_paper: &Mask, marks: &Mask, solid: &Mask) -> Mask {
    marks.clone().or(solid).keep(Touch::Corners, |piece| {
        let is_mostly = |mask| piece.overlap(mask) * 10 > piece.area * 9;
        piece.is_at_edge() && is_mostly(dark_paper) && !is_mostly(solid)
    })
}

/// Where white rooms stand on a grey ground, the closed spaces that have the very same grey, or the
/// grey of a robot's unknown: courtyards and shafts.
fn voids(paper: &Tones, marks: &Mask, scale: Scale) -> Mask {
    let ground = paper.histogram_of_edges().quantile(0.5);
    if ground > u8::MAX - CONTRAST || paper.histogram().quantile(0.8) < 250 {
        return marks.cleared();
    }
    let spaces = marks.holes();
    let outskirts = marks.clone().or(&spaces).complement().grown(2 * bold_stroke(scale));
    let grey = paper.mask(|tone| tone.abs_diff(ground) <= 1 || tone.abs_diff(UNKNOWN) <= 1);
    let broad = spaces.eroded(scale.pixels(BROADEST_MARK));
    spaces.keep(Touch::Sides, |space| {
        let is_grey = space.overlap(&grey) * 10 > space.area * 9;
        is_grey && space.overlap(&broad) > 0 && space.overlap(&outskirts) == 0
    })
}

/// Whether the lines are lighter than their ground, as in a blueprint. Light rooms on a dark ground
/// are not lines.
fn is_light_on_dark(tones: &Tones, scale: Scale) -> bool {
    let ground = tones.histogram().quantile(0.5);
    if ground > u8::MAX - CONTRAST {
        return false;
    }
    let broad = |mask: &Mask| mask.opened(scale.pixels(BROADEST_MARK));
    let light = tones.mask(|tone| tone > ground + CONTRAST);
    let dark = tones.mask(|tone| tone < ground.saturating_sub(CONTRAST));
    let light = light.keep(Touch::Corners, |piece| !piece.is_at_edge());
    let rooms = broad(&light).area();
    light.area() - rooms > rooms.max(dark.area() - broad(&dark).area())
}
