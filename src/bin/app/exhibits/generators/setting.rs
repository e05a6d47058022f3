//! What the link asks for: a board, its loops, and something to perform with them.

use std::rc::Rc;

use holonomy::base::{Fault, with_spaces};
use holonomy::graph::GridSize;
use holonomy::group::{Conventions, Reading};
use holonomy::puzzle::{BoardName, Position};
use holonomy::topics::generators::{Author, GeneratingSet, Performance, View};
use holonomy::topics::play::kit::BOARDS;
use yew::prelude::*;

use crate::stage::{Address, use_address, use_complaint, use_conventions, use_param};
use crate::widgets::game::{best_kit, refused_by};

/// The unlinked parameter that is present while a loop is being recorded.
pub const RECORDING: &str = "recording";

#[derive(Clone)]
pub struct Setting {
    pub address: Address,
    pub view: View,
    pub conventions: Conventions,
    pub generators: Rc<GeneratingSet>,
    /// The word, cycle, entry or position, as it was typed.
    pub request: String,
    pub performance: Result<Rc<Performance>, Fault>,
    /// The position that the proof has been asked to solve and cannot.
    pub impossible: Option<Position>,
    /// Whether the board is given over to recording a loop.
    pub is_recording: bool,
}

#[hook]
pub fn use_setting() -> Setting {
    let address = use_address();
    let view = *use_param("view", View::Words);
    let author = *use_param("author", Author::default());
    let conventions = use_conventions(Reading::default());
    let text = |name| address.route().get(name).map(String::from);
    let (board, author) = match view {
        View::List => (GridSize::new(3, 3).map(|size| BoardName::Grid(size).to_string()), Author::Ramakrishnan),
        _ => (text("board"), author),
    };
    let wanted = (board, author, text("loops").unwrap_or_default());
    let generators =
        use_memo(wanted.clone(), |(board, author, loops)| GeneratingSet::new(board.as_deref(), *author, loops));
    use_complaint("board", generators.complaints[0].clone());
    use_complaint("author", generators.complaints[1].clone());
    use_complaint("loops", generators.complaints[2].clone());

    let request = text(view.parameter()).unwrap_or_else(|| generators.example(view));
    let kit = best_kit(&BOARDS);
    let performance =
        use_memo((wanted, view, request.clone(), conventions, kit), |(_, view, request, conventions, kit)| {
            generators.perform(*view, &with_spaces(request), *conventions, kit).map(Rc::new)
        });
    let refused = (view == View::Solve && performance.is_err() && !request.is_empty())
        .then(|| (kit.read_position)(&request, &generators.puzzle));
    if matches!(refused, Some(Err(_))) {
        refused_by(kit, &address);
    }
    let impossible = refused.and_then(Result::ok).filter(|asked| !generators.puzzle.verdict(asked).is_solvable());
    let is_recording = view == View::Words && address.unlinked(RECORDING).is_some();
    Setting {
        address,
        view,
        conventions,
        generators,
        request,
        performance: (*performance).clone(),
        impossible,
        is_recording,
    }
}
