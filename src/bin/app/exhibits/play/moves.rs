//! `#/play/moves:…`: the puzzle is the list of permutations in the path.

use std::rc::Rc;

use holonomy::base::{Fault, with_spaces};
use holonomy::paste::{Pasted, read_generator_list, read_moves_puzzle};
use holonomy::puzzle::{BoardName, Puzzle};
use holonomy::topics::play::board_path;
use holonomy::topics::play::kit::FULL;
use yew::prelude::*;

use super::{Play, dead_end};
use crate::stage::use_address;
use crate::widgets::game::{GameHandle, GameProps, go_to_problem};
use crate::widgets::{Panel, ValueField, hand_over, lazy, note};

/// What `#/play/moves` opens on.
pub const EXAMPLE: &str = "a=(1 2 3 4 5 6), b=(1 4)(2 3)";

fn read(text: &str) -> Result<(Puzzle, Vec<String>), String> {
    read_moves_puzzle(text).unwrap_or_else(|| read_generator_list(text))
}

#[component]
pub(super) fn LinkedMoves() -> Html {
    let text = use_address().route().path().strip_prefix("play/").map(with_spaces).unwrap_or_default();
    let made = use_memo(text, |text| read(if text == "moves" { EXAMPLE } else { text }).map(|read| Rc::new(read.0)));
    match &*made {
        Ok(puzzle) => html! { <Play usual={puzzle.clone()} kit={&FULL} /> },
        Err(reason) => dead_end(reason),
    }
}

/// The panel that shows a puzzle's moves, and takes others.
pub(super) fn editor(game: &GameHandle) -> Html {
    html! {
        <Panel id="generators" title="Make your own moves">
            { lazy!(readers, moves_editor, game.clone(), |game: GameHandle| html! { <MovesEditor game={game.clone()} /> }) }
        </Panel>
    }
}

#[component]
fn MovesEditor(GameProps { game }: &GameProps) -> Html {
    let (address, puzzle) = (use_address(), game.puzzle());
    let named =
        puzzle.board().generators().into_iter().flat_map(|moves| moves.names().iter().zip(moves.permutations()));
    let value =
        Vec::from_iter(named.map(|(name, moved)| format!("{name} = {}", puzzle.points().cycles(&moved)))).join("\n");
    let notes = use_state(String::new);
    let noting = notes.setter();
    // Typed moves stay in one exhibit, where nothing would take up text that was handed over.
    let leaves_exhibit = puzzle.name() != BoardName::Moves;
    let submit = move |text: String| {
        let (puzzle, notes) = match read(&text) {
            Ok(read) => read,
            Err(reason) => return Some(Fault::new(reason, None)),
        };
        noting.set(notes.join(" "));
        if leaves_exhibit && !notes.is_empty() {
            hand_over(&board_path(&puzzle), &format!("moves: {text}"));
        }
        go_to_problem(&address, &Pasted { position: puzzle.goal(), puzzle, notes });
        None
    };
    html! {
        <>
            <ValueField label="The moves, as permutations of the slots" {value} {submit} />
            { note(format!("(1 2 3) carries the piece in slot 1 to slot 2. Paste any list of permutations, such as GAP’s. {}", *notes)) }
        </>
    }
}
