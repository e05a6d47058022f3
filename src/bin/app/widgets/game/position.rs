//! The box for typing or pasting a position.

use holonomy::paste::{Pasted, blank_first, read_position, read_position_on, write_rows};
use yew::prelude::*;

use super::GameHandle;
use crate::widgets::{Account, Button, CopyButton, PasteBox, PastePanel, action, note, use_paste_box};

#[derive(Properties, PartialEq)]
pub struct PositionPanelProps {
    pub game: GameHandle,
    /// Changes to the board that some text describes. Without it, text must fit the present board.
    #[prop_or_default]
    pub on_other_board: Option<Callback<Pasted>>,
}

#[derive(Clone)]
struct Form {
    game: GameHandle,
    on_other_board: Option<Callback<Pasted>>,
    paste_box: PasteBox,
}

impl Form {
    fn read(&self, text: &str) -> Account {
        let puzzle = self.game.puzzle();
        let read = match self.on_other_board {
            Some(_) => read_position_on(text, &puzzle),
            None => read_position(text, Some(&puzzle)),
        };
        read.map(|pasted| self.take(&pasted)).map_err(|error| {
            let meanings = error.meanings().iter();
            let offers = meanings.map(|meaning| self.offer(&meaning.description, meaning.pasted.clone(), Self::take));
            (error.to_string(), html! { <div class="row">{ for offers }</div> })
        })
    }

    fn set_out(&self, pasted: &Pasted) {
        match &self.on_other_board {
            Some(change) if pasted.puzzle.name() != self.game.puzzle().name() => change.emit(pasted.clone()),
            _ => self.game.set(pasted.position.clone()),
        }
    }

    /// A button that takes another meaning of the text.
    fn offer(&self, label: &str, pasted: Pasted, take: fn(&Self, &Pasted) -> Html) -> Html {
        let on_press = action(self, move |form| form.paste_box.report(Ok(take(form, &pasted))));
        html! { <Button label={label.to_owned()} class="small" {on_press} /> }
    }

    /// Sets it out, and says what was understood and how else the text could be meant.
    fn take(&self, pasted: &Pasted) -> Html {
        self.set_out(pasted);
        let solvable = |pasted: &Pasted| pasted.puzzle.verdict(&pasted.position).is_solvable();
        html! {
            <>
                { note(format!("Read as {}. {}", spelled(pasted), pasted.notes.join(" "))) }
                if let Some(converted) = blank_first(pasted) {
                    <div class="row">
                        { self.offer("Read it with the blank first", converted.clone(), Self::take_converted) }
                        if solvable(&converted) && !solvable(pasted) {
                            { note("Korf and AI textbooks put the blank first in the goal. For that goal it is solvable.") }
                        }
                    </div>
                }
            </>
        }
    }

    /// The same for a position that was written for a goal with the blank first.
    fn take_converted(&self, pasted: &Pasted) -> Html {
        self.set_out(pasted);
        note(format!(
            "Turned half round, with each tile k renamed {} − k, it is {}. It needs just as many moves.",
            pasted.position.slot_count(),
            spelled(pasted),
        ))
    }
}

fn spelled(pasted: &Pasted) -> String {
    const LARGEST_WORTH_SPELLING: usize = 25;
    let board = pasted.puzzle.board();
    let name = match board.grid_size() {
        Some(size) => format!("a {size} board"),
        None if pasted.puzzle.drawn_graph().is_some() => "a position of this graph".into(),
        None => pasted.puzzle.name().title_in_sentence(),
    };
    if board.slot_count() > LARGEST_WORTH_SPELLING {
        return name;
    }
    format!("{name}, {}", write_rows(&pasted.puzzle, &pasted.position).replace('/', " / "))
}

#[component]
pub fn PositionPanel(props: &PositionPanelProps) -> Html {
    let paste_box = use_paste_box("position");
    let current = write_rows(&props.game.puzzle(), &props.game.position());
    let help = match props.game.puzzle().board().sides() {
        1 => "Rows with / between them, a list, or cells from a spreadsheet.",
        _ => "The tiles in slot order. 7^2 is tile 7, turned two steps clockwise.",
    };
    let form =
        Form { game: props.game.clone(), on_other_board: props.on_other_board.clone(), paste_box: paste_box.clone() };
    html! {
        <PastePanel
            {paste_box}
            title="Type a position"
            label="Type or paste a position"
            placeholder={current.clone()}
            submit_label="Set position"
            {help}
            read={move |text: AttrValue| form.read(&text)}
        >
            <CopyButton label="Copy this position" text={current} />
        </PastePanel>
    }
}
