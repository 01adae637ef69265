//! Settles the choices that cannot be wrong, and cuts the rest into independent parts.

mod reduction;
mod sets;
mod split;
mod worth;

pub use reduction::{FORBIDDEN, Fix, Reduction};
pub use sets::RunSets;
pub use split::split;
