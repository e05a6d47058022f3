//! Positions, moves, graphs and groups as people type and paste them.
//!
//! A position passes through four stages: markup is stripped, the text is cut into a table, the
//! table is laid out in each way that could be meant, and each layout is fitted to a board. Text
//! that fails is respelled and goes through again.

mod cell;
mod fit;
mod generators;
mod goal;
mod grammar;
mod graph;
mod group;
mod layout;
mod list;
pub(crate) mod markup;
mod moves;
mod outcome;
mod position;
mod respell;
mod table;
mod title;
mod word;

pub use generators::{read_generator_list, read_moves_puzzle, write_board};
pub use goal::{as_own_goal, reachable_goals, read_goal, read_problem, read_problem_on, read_with_goal, write_goal};
pub use grammar::{MovesError, read_word};
pub use graph::{
    GraphError, GraphFormat, PastedGraph, read_board, read_board_with_notes, read_graph, read_graph_link, write_graph,
    write_graph_link,
};
pub use group::{GroupSource, PastedGroup, group_text, read_elements, read_group, read_group_name};
pub use list::{List, Listed};
pub use moves::{name_moves, read_moves, write_directions, write_moves};
pub use outcome::{Meaning, Pasted, PositionError};
pub(crate) use position::read_written;
pub use position::{read_position, read_position_on, write_position};
pub use word::{Step, Word, meaning_as_word};
