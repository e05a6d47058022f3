//! `#/play/m13`: Conway's puzzle, and the hexads that its round trips keep.

mod hexads;
mod ring;

use holonomy::choice;
use holonomy::puzzle::{BoardName, Puzzle};
use holonomy::topics::m13::steps;
use holonomy::topics::play::kit::FULL;
use yew::prelude::*;

use crate::exhibits::play::{board_panel, miniature};
use crate::exhibits::sources::{Paper, credit};
use crate::exhibits::{Listing, Section};
use crate::stage::use_param;
use crate::widgets::game::{GameControls, GameMargin, use_game, use_goal, use_solver};
use crate::widgets::{Exhibit, Sheet, tabs};
use ring::Ring;

pub const LISTING: Listing = Listing {
    path: "play/m13",
    title: "Conway’s M₁₃",
    blurb: "Any tile can slide, but two others swap. Round trips of the blank make the Mathieu group M₁₂.",
    section: Section::Puzzles,
    miniature: || miniature(BoardName::M13),
    view: || html! { <Conway /> },
};

const PAPER: Paper =
    Paper("John Conway, Noam Elkies and Jeremy Martin", "The Mathieu Group M₁₂ and Its Pseudogroup Extension M₁₃");

choice! {
    enum View {
        Play = ("play", "Play"),
        Hexads = ("hexads", "Hexads"),
    }
}

#[component]
fn Conway() -> Html {
    let view = use_param("view", View::Play);
    let usual = use_memo((), |()| Puzzle::new(BoardName::M13));
    let puzzle = use_goal(usual, &FULL);
    let game = use_game(puzzle, &FULL);
    let solver = use_solver(&game);
    let hexads = hexads::use_hexads(&game);
    let steps = use_memo((), |()| steps());
    let mut sheet = match *view {
        View::Hexads => hexads.sheet(),
        View::Play => Sheet {
            lead: "Slide any tile into the blank, and the other two of its colour swap.".into(),
            figure: Html::default(),
            controls: html! { <GameControls game={game.clone()} solver={solver.clone()} /> },
            margin: html! {
                <GameMargin game={game.clone()} {solver} is_free=true>
                    { board_panel(&game) }
                </GameMargin>
            },
        },
    };
    sheet.lead = game.lifting_advice().unwrap_or(sheet.lead);
    sheet.figure = html! { <Ring {game} hexad={(*view == View::Hexads).then_some(hexads.chosen)} /> };
    let source = credit(&[PAPER], "");
    html! { <Exhibit title={LISTING.title} tabs={tabs(&view)} {sheet} {steps} {source} /> }
}
