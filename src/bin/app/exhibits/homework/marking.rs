//! The lecturer brings in a class's hand-ins, and takes away its marks.

use std::rc::Rc;

use holonomy::base::{Fault, Route, counted, in_words};
use holonomy::teach::homework::{Homework, Markbook};
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::marks::{Marks, Mistakes};
use crate::browser::{events, kept, services};
use crate::stage::{Store, use_address, use_store};
use crate::widgets::{
    Alert, Button, Field, Link, Panel, ValueField, action, handler, lazy, note, progress, save_file, use_gradually,
    use_page_event,
};

#[component]
pub(super) fn Marking() -> Html {
    let address = use_address();
    let read = Homework::read(address.route());
    let has_questions = address.route().get("q1").is_some();
    let submit = move |text: String| {
        let route = text.trim().parse::<Route>().map_err(|error| error.to_string());
        let homework = route.and_then(|route| Homework::read(&route));
        homework
            .map(|homework| address.change(|route| *route = homework.route().moved_to("marking")))
            .err()
            .map(|reason| Fault::new(reason, None))
    };
    match read {
        Ok(homework) => {
            html! { <div key={homework.code()}>{ lazy!(class, class, Rc::new(homework.clone()), |homework: Rc<Homework>| html! { <Class homework={homework.clone()} /> }) }</div> }
        }
        Err(reason) => html! {
            <article class="page">
                <header><h1>{ super::MARKING.title }</h1><p class="lead">{ "Which homework is it?" }</p></header>
                if has_questions {
                    <Alert>{ reason }</Alert>
                }
                <ValueField label="The link that you gave the class" value="" {submit} />
                <p>{ "To set homework, " }<Link to={Route::to("worksheet").with("view", "homework")}>{ "make a worksheet" }</Link>{ "." }</p>
            </article>
        },
    }
}

/// The markbook, which is stored after each change.
#[derive(Clone, PartialEq)]
pub(super) struct Book {
    pub store: Store<Markbook>,
    key: Rc<str>,
}

impl Book {
    pub fn change(&self, change: impl FnOnce(&mut Markbook)) {
        self.store.update(change);
        kept::set(&self.key, &self.store.get().write());
    }

    /// Takes the files, or the folder, that were dropped or chosen.
    fn take_files(&self, event: &Event) {
        event.prevent_default();
        let (book, reading) = (self.clone(), JsFuture::from(services::get().read_files(event)));
        spawn_local(async move {
            let files = reading.await.map_err(|error| String::from(error.unchecked_into::<js_sys::Error>().message()));
            book.change(|book| match files {
                Ok(files) => {
                    for file in Array::from(&files).iter().map(|file| Array::from(&file)) {
                        match [0, 1].map(|place| file.get(place).as_string()) {
                            [Some(name), Some(text)] => book.add(&name, &text),
                            [name, _] => book.report(format!(
                                "{} is not text in UTF-8. Unzip it, or save it as CSV in UTF-8.",
                                name.unwrap_or_default()
                            )),
                        }
                    }
                }
                Err(reason) => book.report(reason),
            });
        });
    }
}

#[derive(Properties, PartialEq)]
struct ClassProps {
    homework: Rc<Homework>,
}

#[component]
fn Class(ClassProps { homework }: &ClassProps) -> Html {
    let key: Rc<str> = format!("marks.{}", homework.code()).into();
    let (stored_at, set) = (key.clone(), homework.clone());
    let stored = move || {
        let mut book = Markbook::new(Homework::clone(&set));
        kept::get(&stored_at).into_iter().for_each(|text| book.add("The stored marks", &text));
        book
    };
    let book = Book { store: use_store(stored.clone()), key };
    use_gradually(&book.store, |book| book.marked() < book.entries.len(), Markbook::advance);
    let (text, removed) = (use_state(String::new), use_state(|| None::<Markbook>));
    let [dropping, pasting, following] = [(); 3].map(|()| book.clone());
    use_page_event("dragover", Event::prevent_default);
    use_page_event("drop", move |event| dropping.take_files(event));
    use_page_event("paste", move |event| {
        events::pasted_outside_fields(event)
            .into_iter()
            .for_each(|text| pasting.change(|book| book.add("The paste", &text)))
    });
    // Another tab may be marking the same work.
    use_effect_with((), move |()| {
        let listener = gloo::events::EventListener::new(&gloo::utils::window(), "storage", move |_| {
            if kept::get(&following.key).is_some_and(|text| text != following.store.get().write()) {
                following.store.update(|book| *book = stored());
            }
        });
        move || drop(listener)
    });

    let add = action(&(book.clone(), text.clone()), |(book, text)| {
        (!text.trim().is_empty()).then(|| book.change(|book| book.add("The paste", text)));
        text.set(String::new());
    });
    let remove = action(&(book.clone(), removed.clone()), |(book, removed)| {
        let earlier = (**removed).clone().filter(|_| book.store.get().entries.is_empty());
        removed.set(earlier.is_none().then(|| book.store.get().clone()));
        book.change(|book| *book = earlier.unwrap_or_else(|| Markbook::new(book.homework.clone())));
    });
    let saving = |label, name: &str, extension, write: fn(&Markbook) -> String| {
        let store = book.store.clone();
        save_file(label, &format!("{} {name}", homework.title), extension, move || write(&store.get()))
    };
    let marks = book.store.get();
    let (is_marked, is_empty) = (marks.marked() == marks.entries.len(), marks.entries.is_empty());
    let on_files = handler(&book, |book, event: Event| book.take_files(&event));
    let students = counted(marks.entries.iter().filter(|entry| entry.counts).count(), "student");
    html! {
        <article class="page marking">
            <header>
                <h1>{ format!("Marking: {}", homework.title) }</h1>
                <p class="lead">{ format!("{} · {students} · code {}", counted(homework.pools.len(), "question"), homework.code()) }</p>
            </header>
            <Field
                label="Paste anything that has the links in it, or drop files or a folder anywhere on this page"
                rows=2
                value={(*text).clone()}
                on_input={move |typed| text.set(typed)}
                submit_label="Add"
                on_submit={add}
            />
            <div class="row">
                <label class="button small file">{ "Choose files" }<input type="file" multiple=true onchange={&on_files} /></label>
                <label class="button small file">{ "Choose a folder" }<input type="file" webkitdirectory=true onchange={on_files} /></label>
                if !is_empty && is_marked {
                    { saving("Totals as CSV", "totals", "csv", |book| book.csv(false)) }
                    { saving("Marks by question as CSV", "marks", "csv", |book| book.csv(true)) }
                }
                if !is_empty {
                    { saving("Save this marking", "marking", "txt", Markbook::write) }
                }
                if !is_empty || removed.is_some() {
                    <Button label={if is_empty { "Bring it all back" } else { "Remove it all" }} class="small" on_press={remove} />
                }
            </div>
            if kept::is_at_risk(&book.key) {
                <Alert>{ "This browser’s storage is blocked or full. Press “Save this marking”, and drop that file here to go on another day." }</Alert>
            }
            if !marks.notices.is_empty() {
                <section class="alert notices" aria-label="Notices" role="status">
                    <ul tabindex="0">for notice in &marks.notices { <li>{ notice }</li> }</ul>
                    <Button label="Dismiss these" class="small" on_press={action(&book, |book| book.change(|book| book.notices.clear()))} />
                </section>
            }
            if !is_marked {
                { progress("Marking".into(), Some((marks.marked(), marks.entries.len())), Html::default()) }
            } else {
                <div class="panels">
                    { class_list(&book) }
                    if !is_empty {
                        <Panel id="mistakes" title="Commonest mistakes"><Mistakes book={book.clone()} /></Panel>
                    }
                </div>
                if !is_empty {
                    <Marks book={book.clone()} />
                }
            }
        </article>
    }
}

fn class_list(book: &Book) -> Html {
    let marks = book.store.get();
    let attendance = marks.attendance();
    let (roster, rows) = (&attendance.roster, &attendance.roster.rows);
    let missing = Vec::from_iter(
        rows.iter().zip(&attendance.handed_in).filter(|(_, entry)| entry.is_none()).map(|(row, _)| roster.name(row)),
    );
    let unlisted = Vec::from_iter(attendance.unlisted.iter().map(|entry| &entry.hand_in.name));
    let title = if rows.is_empty() {
        "Who is missing".into()
    } else {
        format!("Who is missing: {} of {}", missing.len(), rows.len())
    };
    html! {
        <Panel id="roster" {title}>
            <Field
                label="The class list"
                rows=3
                value={marks.roster.clone()}
                on_input={handler(book, |book, text| book.change(|book| book.roster = text))}
                help="Paste a name to a line, or your gradebook’s own export. Its columns then go into the CSV, so that the gradebook knows each student."
            />
            if !rows.is_empty() {
                <p>{ if missing.is_empty() { "Nobody is missing.".into() } else { format!("Missing: {}.", missing.join("; ")) } }</p>
                { (!unlisted.is_empty()).then(|| note(format!("Not on the list: {}.", in_words(unlisted)))) }
                { for attendance.doubts.iter().cloned().map(note) }
            }
        </Panel>
    }
}
