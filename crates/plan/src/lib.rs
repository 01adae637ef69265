//! Chooses and aims cameras that see a cone, with a bound.
