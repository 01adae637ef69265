//! Judges a learner's program: grids, verdicts, shrinking and diagnosis.
