//! The arguments about which positions can be reached, as objects that can be played.

pub mod generators;
pub mod hamilton;
pub mod holonomy;
pub mod parity;
pub mod snake;
pub mod wilson;
