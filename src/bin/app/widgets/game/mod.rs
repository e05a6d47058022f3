//! A playable board, and the parts that go round it. They share one [`GameHandle`].

mod board;
mod controls;
mod goal;
mod handle;
mod kit;
mod list;
mod margin;
mod moves;
mod player;
mod position;
mod solver;
mod solver_note;
mod verdict;

pub use board::BoardFigure;
pub use controls::{GameControls, GameProps, LiftButton};
pub use goal::use_goal;
pub use handle::{GameHandle, use_game, use_unchecked_game};
pub use kit::{best_kit, fetch_full_kit, go_to_problem, refused_by};
pub use margin::GameMargin;
pub use moves::MovesPanel;
pub use player::Player;
pub use position::PositionPanel;
pub use solver::{SolverHandle, use_solver};
pub use solver_note::SolverNote;
pub use verdict::VerdictNote;
