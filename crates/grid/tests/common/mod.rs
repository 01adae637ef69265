//! Random grids and documents for the property tests.

use gamsi_grid::{Document, Grid, Lock};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Seeded, unless `PROPTEST_RNG_SEED` says otherwise. `PROPTEST_CASES` makes a run longer.
pub fn config() -> Config {
    proptest::test_runner::contextualize_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(15683),
        failure_persistence: None,
        max_global_rejects: u32::MAX,
        ..Config::default()
    })
}

/// Often only one or two cells wide or high, where size lines and rows look alike.
pub fn grid() -> impl Strategy<Value = Grid> {
    let side = || prop_oneof![1..=3usize, 1..=12usize];
    (side(), side()).prop_flat_map(|(rows, cols)| {
        let cell = prop_oneof![Just(0), 0..=6u8];
        prop::collection::vec(cell, rows * cols)
            .prop_map(move |cells| Grid::new(rows, cols, cells).unwrap())
    })
}

#[allow(dead_code, reason = "not every test has locks")]
pub fn document() -> impl Strategy<Value = Document> {
    (grid(), prop::collection::vec(0..8usize, 0..40)).prop_map(|(grid, turns)| {
        let locks = grid.cameras().zip(turns).filter_map(|(camera, turn)| {
            let facing = *camera.kind.facings().get(turn)?;
            Some(Lock { row: camera.row, col: camera.col, facing })
        });
        let locks: Vec<_> = locks.collect();
        Document::new(grid, &locks).unwrap()
    })
}
