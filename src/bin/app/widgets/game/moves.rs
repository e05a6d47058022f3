//! The list of moves, and the box for typing some.

use holonomy::base::Fault;
use holonomy::paste::{name_moves, read_moves, write_directions, write_moves};
use holonomy::puzzle::{Move, Mover, Position, Puzzle};
use yew::prelude::*;

use super::{GameHandle, GameProps};
use crate::stage::use_param;
use crate::widgets::{CopyButton, Field, Panel, action, lazy, nothing, page_turner, switch};

/// How many moves are listed at once. A solution of a thin graph has millions.
const PAGE: usize = 120;

#[component]
pub fn MovesPanel(GameProps { game }: &GameProps) -> Html {
    let shown = (game.clone(), use_state(String::new));
    html! {
        <Panel id="moves" title="Moves">
            { lazy!(moves, moves_panel, shown, |(game, text): (GameHandle, UseStateHandle<String>)| html! { <Moves game={game.clone()} text={text.clone()} /> }) }
        </Panel>
    }
}

#[derive(Properties, PartialEq)]
struct MovesProps {
    game: GameHandle,
    /// It outlasts the closing of the panel.
    text: UseStateHandle<String>,
}

#[component]
fn Moves(MovesProps { game, text }: &MovesProps) -> Html {
    let (mover, text) = (use_param("keys", Mover::default()), text.clone());
    // A fault holds only for the text and the position that it was found with.
    let fault = use_state(|| None);
    let attempt = ((*text).clone(), game.position(), *mover);
    let shown_fault = (*fault).clone().filter(|(of, _)| *of == attempt).map(|(_, fault)| fault);
    let puzzle = game.puzzle();
    let is_grid = puzzle.board().grid_size().is_some();

    let on_submit = action(&(game.clone(), attempt, fault), |(game, attempt @ (text, position, mover), fault)| {
        let read = read_moves(text, &game.puzzle(), position, *mover);
        fault.set(read.as_ref().err().map(|error| (attempt.clone(), Fault::new(error, error.span()))));
        read.iter().for_each(|walk| game.play(walk));
    });
    let has_blank = puzzle.board().has_blank();
    let help = match (has_blank, puzzle.has_own_labels(), is_grid) {
        (false, ..) => "The moves’ names in the order played, as in a b^-1, (a b)3 or [a, b].",
        (_, true, _) => "The tiles to slide, in order. 5>6 slides the tile in slot 5 into slot 6.",
        (.., true) => "Tiles, as in 15 11 12, or directions, as in (RDLU)3 or [R, D].",
        _ => "The tiles to slide, in order.",
    };
    html! {
        <>
            <MoveList game={game.clone()} />
            <Field
                label="Type or paste moves"
                value={(*text).clone()}
                on_input={move |typed| text.set(typed)}
                submit_label="Play moves"
                {on_submit}
                {help}
                fault={shown_fault}
            />
            { has_blank.then(|| switch(if is_grid { "Arrow keys and U D L R move" } else { "Arrow keys move" }, &mover)) }
        </>
    }
}

/// The queued walk with the present move marked or, without one, the moves made so far.
#[component]
fn MoveList(GameProps { game }: &GameProps) -> Html {
    let mover = *use_param("keys", Mover::default());
    let puzzle = game.puzzle();
    let (count, done) = (game.game().listed_count(), game.game().playback().map(|playback| playback.done));
    let turned_to = use_state(|| None);

    // The list follows the play, unless a page has been turned since the last move.
    let moment = (done, count);
    let following = done.unwrap_or(count).saturating_sub(1) / PAGE;
    let page = turned_to.filter(|&(when, _)| when == moment).map_or(following, |(_, page)| page);
    let shown = page * PAGE..count.min((page + 1) * PAGE);
    let turn = |page| action(&turned_to, move |turned_to| turned_to.set(Some((moment, page))));
    let (start, walk) = game.game().listed_moves(shown.clone());
    if count == 0 {
        return nothing();
    }
    let names = name_moves(&puzzle, &start, &walk);

    // The whole list is written out only when it is copied.
    let writing = |write: fn(&Puzzle, &Position, &[Move], Mover) -> Option<String>| {
        let game = game.clone();
        Callback::from(move |()| {
            let (start, walk) = game.game().listed_moves(0..count);
            write(&game.puzzle(), &start, &walk, mover)
        })
    };
    let as_tiles = writing(|puzzle, start, walk, _| Some(write_moves(puzzle, start, walk)));
    let as_directions = writing(write_directions);
    // A slide along the extra edge of the Coiled 15 has no direction.
    let has_directions = puzzle.board().grid_size().is_some()
        && ((puzzle.board().plain_grid().is_some() && !puzzle.has_own_labels()) || as_directions.emit(()).is_some());
    html! {
        <>
            <p class="move-list">
                for (place, name) in shown.clone().zip(&names) {
                    <span aria-current={(done == Some(place + 1)).then_some("step")}>{ name.replace("^-1", "⁻¹") }</span>
                    { " " }
                }
            </p>
            <div class="row">
                { page_turner(shown, PAGE, count, turn) }
                <CopyButton label={if puzzle.board().has_blank() { "Copy tiles" } else { "Copy moves" }} write={as_tiles} />
                if has_directions {
                    <CopyButton label="Copy directions" write={as_directions} />
                }
            </div>
        </>
    }
}
