//! `#/graph`: draw any graph, see its group and the reason for it, and play it.

mod canvas;
mod census;
mod draw;
mod group;
mod loops;
mod play;
mod state;
mod text;

use holonomy::choice;
use holonomy::puzzle::Board;
use holonomy::scene::Scene;
use holonomy::topics::play::kit::GRAPHS;
use holonomy::topics::wilson::{Hand, sketch, steps, three_blocks};
use yew::prelude::*;

use super::{Listing, Section};
use crate::exhibits::sources::{FINK_AND_GUY, WILSON, credit};
use crate::stage::use_param;
use crate::widgets::game::{use_game, use_solver};
use crate::widgets::{Exhibit, tabs_with};

pub const LISTING: Listing = Listing {
    path: "graph",
    title: "Draw your own puzzle",
    blurb: "Change one edge of any graph, and watch its group change.",
    section: Section::Puzzles,
    miniature,
    view: || html! { <GraphExhibit /> },
};

fn miniature() -> Scene {
    let drawn = three_blocks();
    let board = Board::from_graph(drawn.graph().clone()).expect("it has ten vertices");
    sketch(&drawn, &board, Hand::default()).inert()
}

choice! {
    enum View {
        Draw = ("draw", "Draw"),
        Loops = ("loops", "Loops"),
        Play = ("play", "Play"),
        Census = ("census", "Census"),
    }
}

#[component]
fn GraphExhibit() -> Html {
    let view = use_param("view", View::Draw);
    let handle = state::use_editor();
    let game = use_game(handle.puzzle.clone(), &GRAPHS);
    let solver = use_solver(&game);
    let loops = loops::use_loops(&game);
    let census = census::use_census(*view == View::Census);
    let steps = use_memo((), |()| steps());
    let sheet = match *view {
        View::Draw => draw::sheet(&handle, &game, &view),
        View::Loops => loops.sheet(),
        View::Play => play::sheet(&game, &solver),
        View::Census => census.sheet(&handle, &view),
    };
    let chosen = *view;
    let on_choose = Callback::from(move |next| {
        game.pause();
        view.set(next);
    });
    html! {
        <Exhibit
            class="wilson"
            title={LISTING.title}
            tabs={tabs_with(chosen, on_choose)}
            {sheet}
            {steps}
            wide={chosen == View::Census}
            source={credit(&[WILSON, FINK_AND_GUY], "Wilson’s theorem is given as Fink and Guy report it.")}
        />
    }
}
