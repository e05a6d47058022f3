//! Figures as plain data, and the writers that turn them into other formats. There is no DOM here.

mod blend;
mod curve;
mod mark;
mod scene;
mod style;
pub mod svg;
pub mod tikz;
mod tone;
mod web;

pub mod atlas;
pub mod board;
pub mod codes;
pub mod generators;
pub mod hamilton;
pub mod hexagon;
pub mod hoffman_singleton;
pub mod mobius;
pub mod parity;
pub mod pg24;
pub mod pg32;
pub mod snake;
pub mod steiner;
pub mod strings;
pub mod totals;
pub mod wilson;

use mark::in_rows;
pub use mark::{Anchor, Font, Mark, Point, Shape, around, point};
pub use scene::{Item, Key, Scene, Target};
pub use style::{Colour, Dash, Style};
pub use tone::Tone;
