//! The open cells that each pose sees, as tiles of 8 × 8 bits. They are made on first use.

use crate::bits::pieces;
use crate::scene::{Pose, Scene, TURNS};
use crate::sight::{Caster, Span};
use std::ops::Range;

pub const SIDE: usize = 8;
/// Past this, all is forgotten and made again as it is needed.
const MOST_BYTES: usize = 48 << 20;
const UNMADE: Range<u32> = u32::MAX..u32::MAX;

/// Cells of one tile, with a byte for each of its rows.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Tile {
    pub at: u32,
    pub cells: u64,
}

/// Places in `spans` and `tiles`.
struct Entry {
    spans: Range<u32>,
    turns: [Range<u32>; TURNS],
}

#[derive(Default)]
pub struct Views {
    /// The tiles in a row of them.
    pub across: usize,
    /// The open cells of each tile.
    pub open: Vec<u64>,
    /// Done since the meter was last told.
    pub work: u64,
    /// For each site, one more than its place in `entries`, or 0.
    entry_of: Vec<u32>,
    entries: Vec<Entry>,
    spans: Vec<Span>,
    tiles: Vec<Tile>,
    caster: Caster,
    /// A word for each tile, all 0 between uses.
    scratch: Vec<u64>,
}

impl Views {
    pub fn new(scene: &Scene, across: usize, open: Vec<u64>) -> Self {
        let (entry_of, scratch) = (vec![0; scene.sites()], vec![0; open.len()]);
        Self { across, open, entry_of, scratch, ..Self::default() }
    }

    #[inline]
    pub fn of(&mut self, scene: &Scene, pose: Pose) -> &[Tile] {
        let entry = self.entries.get((self.entry_of[pose.site()] as usize).wrapping_sub(1));
        let tiles = match entry.map(|entry| entry.turns[pose.turn()].clone()) {
            Some(tiles) if tiles != UNMADE => tiles,
            _ => self.make(scene, pose),
        };
        self.work += 30 + 3 * tiles.len() as u64;
        &self.tiles[tiles.start as usize..tiles.end as usize]
    }

    #[cold]
    fn make(&mut self, scene: &Scene, pose: Pose) -> Range<u32> {
        let entry = self.entry(scene, pose.site());
        let Self { entries, spans, tiles, scratch, open, across, .. } = self;
        let (entry, first) = (&mut entries[entry], tiles.len());
        let view = &spans[entry.spans.start as usize..entry.spans.end as usize];
        let (row, col) = scene.place(pose.site());
        scene.cones(pose.site())[pose.turn()].clip(view, |span| {
            let row = row.wrapping_add_signed(span.dr.into());
            pieces::<SIDE>(span.cells(col, 0), |along, bits| {
                let at = row / SIDE * *across + along;
                if scratch[at] == 0 {
                    tiles.push(Tile { at: at as u32, cells: 0 });
                }
                scratch[at] |= bits << (row % SIDE * SIDE);
            });
        });
        for tile in &mut tiles[first..] {
            tile.cells = std::mem::take(&mut scratch[tile.at as usize]) & open[tile.at as usize];
        }
        self.work += 60 + 3 * view.len() as u64 + 25 * (tiles.len() - first) as u64;
        entry.turns[pose.turn()] = first as u32..tiles.len() as u32;
        entry.turns[pose.turn()].clone()
    }

    fn entry(&mut self, scene: &Scene, site: usize) -> usize {
        let bytes =
            size_of_val(&*self.entries) + size_of_val(&*self.spans) + size_of_val(&*self.tiles);
        if bytes > MOST_BYTES {
            self.entry_of.fill(0);
            self.entries.clear();
            self.spans.clear();
            self.tiles.clear();
        }
        if self.entry_of[site] == 0 {
            let (first, view) = (self.spans.len() as u32, scene.cast(site, &mut self.caster));
            self.work += 200 + Caster::WORK_EACH * view.len() as u64;
            self.spans.extend(view);
            self.entries
                .push(Entry { spans: first..self.spans.len() as u32, turns: [UNMADE; TURNS] });
            self.entry_of[site] = self.entries.len() as u32;
        }
        self.entry_of[site] as usize - 1
    }
}
