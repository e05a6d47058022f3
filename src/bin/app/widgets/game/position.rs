//! The box for typing or pasting a position.

use holonomy::base::limits::LIST_BYTES;
use holonomy::base::{Choice, shortened, with_commas};
use holonomy::paste::{List, Pasted, as_own_goal, reachable_goals, read_position, read_problem_on, write_goal};
use holonomy::puzzle::Position;
use holonomy::topics::play::board_path;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::list::SolvedList;
use super::{GameHandle, go_to_problem};
use crate::browser::files::File;
use crate::browser::{NOT_FETCHED, split};
use crate::widgets::{
    Account, Button, CopyButton, PasteBox, PastePanel, action, hand_over, handler, lazy, note, use_page_event,
    use_paste_box,
};

#[derive(Properties, PartialEq)]
pub struct PositionPanelProps {
    pub game: GameHandle,
    /// Whether text may lead to another board or goal. Otherwise it must fit the present one.
    #[prop_or_default]
    pub is_free: bool,
}

#[derive(Clone)]
struct Form {
    game: GameHandle,
    is_free: bool,
    paste_box: PasteBox,
    /// The text of the list that is on show.
    list: UseStateSetter<Option<AttrValue>>,
}

split!(readers, fetch_reader: fn(&Form, &str) -> Account = Form::read);

impl Form {
    async fn submit(self, text: Result<AttrValue, String>) {
        let reader = fetch_reader().await.map_err(|_| NOT_FETCHED.to_string());
        let account = text.and_then(|text| Ok(reader?(&self, &text)));
        self.paste_box.report(account.unwrap_or_else(|reason| Err((reason, Html::default()))));
    }

    fn read(&self, text: &str) -> Account {
        let puzzle = self.game.puzzle();
        let read = match self.is_free {
            true => read_problem_on(text, &puzzle),
            false => read_position(text, Some(&puzzle)),
        };
        let may_be_list = self.is_free && read.as_ref().ok().is_none_or(|pasted| !pasted.notes.is_empty());
        if let Some(list) = may_be_list.then(|| List::pasted_on(text, &puzzle, None)).flatten() {
            let count = list.map_err(|reason| (reason, Html::default()))?.count();
            let show = action(&(self.list.clone(), AttrValue::from(text.to_owned())), |(list, text)| {
                list.set(Some(text.clone()))
            });
            // Two positions are more often a start and its goal.
            if let (Ok(pasted), 2) = (&read, count) {
                return Ok(
                    html! { <>{ self.take(pasted) }<div class="row"><Button label="Solve them as a list" class="small" on_press={show} /></div></> },
                );
            }
            show.emit(());
            return Ok(note(format!("Read as a list of {} positions.", with_commas(count))));
        }
        if let Some(other) = read.iter().map(|read| &read.puzzle).find(|other| other.name() != puzzle.name()) {
            hand_over(&board_path(other), text);
        }
        read.map(|pasted| self.take(&pasted)).map_err(|error| {
            let meanings = error.meanings().iter();
            let offers = meanings.map(|meaning| self.offer(&meaning.description, meaning.pasted.clone()));
            let own = self.is_free.then(|| as_own_goal(text, Some(&puzzle))).flatten();
            let as_goal =
                own.filter(|_| error.meanings().is_empty()).map(|goal| self.offer("Set it as the goal", goal));
            (error.to_string(), html! { <div class="row">{ for offers }{ as_goal }</div> })
        })
    }

    fn set_out(&self, pasted: &Pasted) {
        match self.is_free && !pasted.puzzle.has_rules_of(&self.game.puzzle()) {
            true => go_to_problem(&self.game.address, pasted),
            false => self.game.set(pasted.position.clone()),
        }
    }

    /// A button that takes another meaning of the text.
    fn offer(&self, label: &str, pasted: Pasted) -> Html {
        let on_press = action(self, move |form| form.paste_box.report(Ok(form.take(&pasted))));
        html! { <Button label={label.to_owned()} class="small" {on_press} /> }
    }

    /// Sets it out, and says what was understood and how else the text could be meant.
    fn take(&self, pasted: &Pasted) -> Html {
        self.set_out(pasted);
        let goal =
            write_goal(&pasted.puzzle).map(|_| format!(", with the goal {}", rows(pasted, &pasted.puzzle.goal())));
        let others = if self.is_free { reachable_goals(pasted) } else { Vec::new() };
        let offers = others
            .iter()
            .map(|(named, other)| self.offer(&format!("Use the goal “{}”", named.caption()), other.clone()));
        html! {
            <>
                { note(format!("Read as {}{}. {}", spelled(pasted), goal.unwrap_or_default(), pasted.notes.join(" "))) }
                if !others.is_empty() {
                    { note("It cannot reach the usual goal, but it can reach one that books and programs often use.") }
                    <div class="row">{ for offers }</div>
                }
            </>
        }
    }
}

fn rows(pasted: &Pasted, position: &Position) -> String {
    shortened(&pasted.puzzle.rows(position).replace('/', " / "), 90)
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
    format!("{name}, {}", rows(pasted, &pasted.position))
}

#[component]
pub fn PositionPanel(props: &PositionPanelProps) -> Html {
    let paste_box = use_paste_box("position");
    let current = props.game.puzzle().rows(&props.game.position());
    let help = match props.game.puzzle().board().sides() {
        _ if !props.game.puzzle().board().has_blank() => "The pieces in slot order.",
        1 => "Rows with / between them, a list, or cells from a spreadsheet.",
        _ => "The tiles in slot order. 7^2 is tile 7, turned two steps clockwise.",
    };
    let list = use_state(|| None);
    let form =
        Form { game: props.game.clone(), is_free: props.is_free, paste_box: paste_box.clone(), list: list.setter() };
    let on_file = handler(&form, |form, event: Event| {
        if let Some((file, form)) = File::brought_by(&event).zip(Some(form.clone())) {
            event.prevent_default();
            spawn_local(async move { form.submit(file.read(LIST_BYTES).await.map(AttrValue::from)).await });
        }
    });
    let dropping = on_file.clone();
    use_page_event("dragover", Event::prevent_default);
    use_page_event("drop", move |event| dropping.emit(event.clone()));
    let table = (*list).clone().map(|text| {
        lazy!(lists, list_table, (form.clone(), text), |(form, text): (Form, AttrValue)| {
            let on_choose = handler(form, |form, pasted: Pasted| form.set_out(&pasted));
            html! { <SolvedList key={text.as_ptr() as usize} text={text.clone()} puzzle={form.game.puzzle()} {on_choose} /> }
        })
    });
    html! {
        <>
        <PastePanel
            {paste_box}
            title="Type a position"
            label="Type or paste a position"
            placeholder={current.clone()}
            submit_label="Set position"
            {help}
            read={move |text: AttrValue| spawn_local(form.clone().submit(Ok(text)))}
        >
            <div class="row">
                <CopyButton label="Copy this position" text={current} />
                if props.is_free {
                    <label class="button small file">{ "Open a file of positions" }<input type="file" onchange={on_file} /></label>
                }
            </div>
        </PastePanel>
        if let Some(table) = table {
            { table }
        }
        </>
    }
}
