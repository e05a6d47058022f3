//! The front page: a board to play with, three ways in, and the exhibits in teaching order.

mod cards;
mod finder;

use holonomy::base::Route;
use holonomy::puzzle::{BoardName, Puzzle};
use holonomy::topics::play::kit::BASIC;
use holonomy::topics::play::problem_route;
use yew::prelude::*;

use super::{Entry, Listing, Section};
use crate::stage::use_address;
use crate::widgets::game::{BoardFigure, GameHandle, use_game};
use crate::widgets::{Alert, Button, Link, UndoButtons, action};
use cards::Cards;
use finder::Finder;

pub const LISTING: Listing = Listing {
    path: "",
    title: "The gallery",
    blurb: "Every exhibit.",
    section: Section::Unlisted,
    miniature: super::no_picture,
    view: || html! { <Gallery /> },
};

#[component]
fn Gallery() -> Html {
    html! {
        <div class="gallery">
            <Welcome />
            for section in Section::ALL.into_iter().filter(|section| section.has_cards()) {
                <section>
                    <h2>{ section.heading() }</h2>
                    <Cards {section} />
                </section>
            }
        </div>
    }
}

#[component]
fn Welcome() -> Html {
    let address = use_address();
    let puzzle = use_memo((), |()| Puzzle::new(BoardName::FIFTEEN));
    let game = use_game(puzzle, &BASIC);
    let (start, next_lesson) = super::lesson::course::progress().onward();
    html! {
        <section class="welcome">
            <header class="stack">
                <h1>{ "Slide a tile, and you are doing group theory." }</h1>
                <p class="lead">
                    { "Every trip of the blank permutes the tiles. Which permutations can you reach, and " }
                    <Link to={Route::to("parity").with("start", "1")}>{ "why can’t 14 and 15 swap?" }</Link>
                </p>
                { for address.complaints().map(|complaint| html! { <Alert>{ complaint }</Alert> }) }
            </header>
            <div class="stack playing">
                <BoardFigure game={game.clone()} takes_keys=true />
                <div class="row">
                    <Button label="Scramble" on_press={action(&game, GameHandle::scramble)} />
                    <UndoButtons />
                    <Link to={problem_route(Route::default(), &game.puzzle(), &game.position())} class="button">{ "Open in the solver" }</Link>
                </div>
            </div>
            <div class="doors">
                <section>
                    <h2>{ "Learn" }</h2>
                    <p>{ link("course", "Twelve short lessons") }{ ", with questions that mark themselves." }</p>
                    <Link to={next_lesson} class="button primary">{ start }</Link>
                </section>
                <section>
                    <h2>{ "Teach" }</h2>
                    <p>
                        { link("lesson", "Write a lesson") }{ " to read or project, " }{ link("worksheet", "set a worksheet") }
                        { " or homework, and " }{ link("marking", "mark a class") }{ "." }
                    </p>
                </section>
                if !address.is_embedded() {
                    <section>
                        <h2>{ "Bring your own" }</h2>
                        <Finder />
                    </section>
                }
            </div>
        </section>
    }
}

/// A link that starts to fetch its exhibit when it is pointed at.
fn link(path: &str, words: &'static str) -> Html {
    html! { <span onpointerover={Entry::at(path).map(Entry::anticipating)}><Link to={Route::to(path)}>{ words }</Link></span> }
}
