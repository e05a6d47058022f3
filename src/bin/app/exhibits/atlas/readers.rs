//! Text that is pasted, or that a link spells in its own way. The code for it is fetched when there is some.

use std::cell::Cell;

use holonomy::paste::{Pasted, PositionError, read_board, read_graph, read_moves_puzzle, read_position_on};
use holonomy::puzzle::Puzzle;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::{NOT_FETCHED, split};
use crate::stage::Address;
use crate::widgets::{PasteBox, account};

pub struct Readers {
    pub position: fn(&str, &Puzzle) -> Result<Pasted, PositionError>,
    pub moves: fn(&str) -> Option<Result<Puzzle, String>>,
    pub board: fn(&str) -> Result<(Puzzle, String), String>,
}

split!(atlas_readers, fetch: &'static Readers = &Readers {
    position: read_position_on,
    moves: |text| read_moves_puzzle(text).map(|read| read.map(|(puzzle, _)| puzzle)),
    board,
});

thread_local! {
    static HELD: Cell<Option<&'static Readers>> = const { Cell::new(None) };
}

async fn hold() -> Option<&'static Readers> {
    HELD.set(Some(fetch().await.ok()?));
    HELD.get()
}

/// The readers, if they have come. If they are needed and have not, the exhibit waits for them.
pub fn held(is_needed: bool, address: &Address) -> Option<&'static Readers> {
    if is_needed && HELD.get().is_none() {
        address.wait_for(|| Box::pin(async { hold().await.map(drop) }));
    }
    HELD.get()
}

/// A handler that has `take` act on the text, and says in `paste_box` what came of it.
pub fn reading(
    paste_box: &PasteBox,
    take: impl Fn(&Readers, &str) -> Result<String, String> + Clone + 'static,
) -> Callback<AttrValue> {
    let paste_box = paste_box.clone();
    Callback::from(move |text: AttrValue| {
        let (paste_box, take) = (paste_box.clone(), take.clone());
        spawn_local(async move {
            paste_box.report(account(hold().await.ok_or(NOT_FETCHED.into()).and_then(|readers| take(readers, &text))));
        });
    })
}

/// A board's name, or else a graph with the drawing that the editor would give it.
fn board(text: &str) -> Result<(Puzzle, String), String> {
    let puzzle = read_board(text).map_err(|error| error.to_string())?;
    if puzzle.drawn_graph().is_none() {
        let account = format!("Read as {}.", puzzle.name().title_in_sentence());
        return Ok((puzzle, account));
    }
    let pasted = read_graph(text).map_err(|error| error.to_string())?;
    Ok((Puzzle::on_graph(pasted.drawn).map_err(|error| error.to_string())?, pasted.notes.join(" ")))
}
