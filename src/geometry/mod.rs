//! The structures that six points carry.

mod point_set;

pub mod codes;
pub mod hoffman_singleton;
pub mod mobius;
pub mod pg24;
pub mod pg32;
pub mod steiner;

pub mod synthemes;

pub use crate::group::symmetry;
pub use point_set::PointSet;
