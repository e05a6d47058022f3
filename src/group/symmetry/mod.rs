//! The symmetries of a system of blocks, such as a graph, a design or a code, found by search.

mod search;
mod system;

pub use search::automorphisms;
