//! What aiming gives its caller.

use gamsi_grid::Facing;

/// Facings, what they leave blind, and how few cells any facings could leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// What `facings` really leave blind, counted on the original grid.
    pub blind: u32,
    /// No facings leave fewer.
    pub lower_bound: u32,
    /// One for each camera, in reading order.
    pub facings: Vec<Facing>,
    /// For each floor cell, how many cameras see it, up to 255. Other cells hold 0.
    pub coverage: Vec<u8>,
}

impl Solution {
    /// Whether these facings are proved to leave the fewest blind cells.
    pub fn optimal(&self) -> bool {
        self.blind == self.lower_bound
    }
}
