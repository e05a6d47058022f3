//! Drawings of the projective plane of order 4.

mod emphasis;
mod insets;
mod layout;
mod plane;

pub use super::Tone;
pub use emphasis::{ConicStage, Emphasis};
pub use insets::{FACE, fano, half_icosahedron};
pub use layout::{Drawing, notches};
pub use plane::{LINE, POINT, Picture, TRACE};
