//! `#/play/BOARD`: play any board, and have it solved.

mod graph;
mod listings;
mod moves;
mod prose;
mod setup;

use std::rc::Rc;

use holonomy::base::{Choice, Route};
use holonomy::choice;
use holonomy::puzzle::{BoardName, Puzzle, TRICKY_SIX_WORD, UnknownBoard};
use holonomy::topics::play::board::Drawing;
use holonomy::topics::play::kit::{BASIC, Kit, has_goal, is_written};
use yew::prelude::*;

use super::bundles::{Bundle, use_bundle};
use super::{awaited, dead_end};
use crate::stage::{use_address, use_complaint, use_param};
use crate::widgets::game::{BoardFigure, GameControls, GameMargin, best_kit, use_game, use_goal, use_solver};
use crate::widgets::{Control, Exhibit, Sheet, Switch, SwitchProps, switch};
pub use listings::*;
pub use setup::board_panel;

/// The board that a path names, if it is a path of this exhibit.
pub fn board_in(path: &str) -> Option<Result<BoardName, UnknownBoard>> {
    match path.strip_prefix("play")? {
        "" => Some(Ok(BoardName::FIFTEEN)),
        "/graph" => Some(Ok(BoardName::Graph)),
        rest if rest.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("/moves")) => Some(Ok(BoardName::Moves)),
        rest => rest.strip_prefix('/').map(str::parse),
    }
}

/// The listing whose view shows the board at `path`, unless [`view`] does.
pub fn holder_of(path: &str) -> Option<&'static str> {
    match board_in(path)?.ok()? {
        BoardName::M13 => Some(const { super::m13::LISTING.path }),
        BoardName::Graph | BoardName::Moves => Some(const { MOVES.path }),
        _ => None,
    }
}

/// Whether the core alone can show the board called `name` as `route` has it.
pub fn is_in_core(name: BoardName, route: &Route) -> bool {
    Puzzle::basic(name).is_some_and(|puzzle| is_written(route, &puzzle) && !has_goal(route))
}

pub fn view() -> Html {
    html! { <AnyBoard /> }
}

#[component]
fn AnyBoard() -> Html {
    let (address, kit) = (use_address(), best_kit(&BASIC));
    let name = board_in(address.route().path()).unwrap_or(Ok(BoardName::FIFTEEN));
    let made = use_memo((name.clone().ok(), kit), |&(name, kit)| (kit.puzzle)(name?).map(Rc::new));
    let served = (*made).clone().filter(|_| kit.reads_any_text || !has_goal(address.route()));
    let loading = use_bundle((name.is_ok() && served.is_none()).then_some(Bundle::Boards));
    match (name, served) {
        (Err(unknown), _) => dead_end(&unknown.to_string()),
        (_, None) => awaited(loading, address.route()),
        (_, Some(usual)) => html! { <Play {usual} {kit} /> },
    }
}

/// A board that the link spells out.
#[component]
fn LinkedBoard() -> Html {
    match board_in(use_address().route().path()) {
        Some(Ok(BoardName::Graph)) => html! { <graph::LinkedGraph /> },
        _ => html! { <moves::LinkedMoves /> },
    }
}

choice! {
    enum Labels {
        Numbers = ("numbers", "∞01234"),
        Letters = ("letters", "RECANT"),
    }
}

#[derive(Properties, PartialEq)]
struct PlayProps {
    /// The puzzle before the link gives it other labels or a goal.
    usual: Rc<Puzzle>,
    kit: &'static Kit,
    /// Further switches.
    #[prop_or_default]
    children: Html,
}

#[component]
fn Play(&PlayProps { ref usual, kit, ref children }: &PlayProps) -> Html {
    let (address, name) = (use_address(), usual.name());
    let drawings = Drawing::of(name);
    let drawing = use_param("drawing", drawings[0]);
    let misfit = !drawings.contains(&drawing);
    use_complaint("drawing", misfit.then(|| format!("This board has no drawing called “{}”.", drawing.name())));
    let shown = if misfit { drawings[0] } else { *drawing };
    let labels = use_param("labels", Labels::Numbers);
    let is_lettered = (name, *labels) == (BoardName::TrickySix, Labels::Letters);
    let lettered = use_memo(is_lettered, |is_lettered| {
        is_lettered.then(|| Puzzle::lettered_tricky_six(TRICKY_SIX_WORD)).flatten().map(Rc::new)
    });
    let steps = use_memo(name, |_| (kit.steps)(usual));
    let puzzle = use_goal((*lettered).clone().unwrap_or(usual.clone()), kit);
    let game = use_game(puzzle.clone(), kit);
    let solver = use_solver(&game);

    let followed = (kit.followed)(&game.game()).filter(|_| address.route().get("step") == Some("1"));
    let options = html! {
        <>
            if drawings.len() > 1 {
                <Control id="drawing" name="Drawing">
                    <Switch class="bare" ..SwitchProps::among("Drawing", drawings, shown, drawing.setter()) />
                    if puzzle.has_symbols() {
                        <div class="bare">{ switch("Labels", &labels) }</div>
                    }
                </Control>
            }
            { children.clone() }
        </>
    };
    let sheet = Sheet {
        lead: game.lifting_advice().unwrap_or(prose::lead(&puzzle).into()),
        figure: html! { <BoardFigure game={game.clone()} drawing={shown} {followed} takes_keys=true /> },
        controls: html! { <GameControls game={game.clone()} solver={solver.clone()} /> },
        margin: html! {
            <GameMargin game={game.clone()} {solver} is_free=true {options}>
                if !puzzle.board().has_blank() {
                    { moves::editor(&game) }
                }
                { board_panel(&game) }
            </GameMargin>
        },
    };
    html! { <Exhibit title={name.title()} {sheet} {steps} source={prose::source(name)} /> }
}
