//! Playing any board: how it is drawn, and what a gesture asks for.

pub mod board;
pub mod kit;

mod gesture;
mod holonomy;
mod link;
mod speed;
mod state;
mod steps;

pub use gesture::{
    Pull, Push, dragged_turn, keyed_turn, next_round_the_ring, pressed_moves, pull, pushes, steered_move, steered_slot,
};
pub use holonomy::{LAPS, followed, lap};
pub use link::{board_path, problem_route, write_problem};
pub use speed::Speed;
pub use state::GameState;
pub(crate) use steps::on_board;
pub use steps::steps;
