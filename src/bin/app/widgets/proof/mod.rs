//! What the exhibits that argue on a board share: a game that keeps its trail, and their margins.

mod parts;
mod table;

pub use parts::{equation, inset, outcome, panels, verdict};
pub use table::{Table, use_table};
