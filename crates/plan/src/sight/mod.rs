//! What a camera sees: the cells in clear view of its place, cut down to its cone.

mod cast;
mod cone;
mod recount;

pub use cast::{Caster, Span};
pub use cone::Cone;
pub use recount::{Recount, recount, seen_by};
