//! Grids too large for backtracking, against the optimum that SCIP proved for each.
//!
//! A line of `peer.tsv` is that optimum and the grid's link. Half of the grids have locks.

use gamsi_grid::Document;
use gamsi_solver::solve;

#[test]
fn agrees_with_scip() {
    for line in include_str!("peer.tsv").lines() {
        let (optimum, link) = line.split_once('\t').unwrap();
        let document = Document::from_link(link).unwrap();
        let solution = solve(document.grid(), document.locks()).unwrap();
        assert_eq!(solution.blind.to_string(), optimum, "{link}");
        assert!(solution.optimal(), "{link}");
    }
}
