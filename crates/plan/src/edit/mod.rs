//! What an editor of floors needs: marking cells, finding rooms, and the shapes that it draws.

mod areas;
mod cone;
mod corrections;
mod marks;
mod mounting;
mod rooms;
mod spread;

pub use areas::{BlindArea, blind_areas};
pub use cone::cone_outline;
pub use corrections::carry_corrections;
pub use marks::{erase, paint};
pub use mounting::{best_heading, nearest_open};
pub use rooms::rooms;

#[cfg(test)]
mod tests;
