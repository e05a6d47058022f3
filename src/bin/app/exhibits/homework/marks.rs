//! The table of students by questions, and one answer from it.

use holonomy::base::counted;
use holonomy::teach::Grade;
use holonomy::teach::homework::{Cell, Entry};
use yew::prelude::*;

use super::hand_in::when;
use super::marking::Book;
use crate::browser::events;
use crate::exhibits::worksheet::replay;
use crate::widgets::{Alert, Button, Dialog, Switch, action, handler, note, page_turner};

/// So many rows are drawn at once.
const PAGE: usize = 60;

#[derive(Properties, PartialEq)]
pub(super) struct BookProps {
    pub book: Book,
}

fn in_halves(halves: usize) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, half) => format!("{whole}{}", "½".repeat(half)),
    }
}

#[component]
pub(super) fn Marks(BookProps { book }: &BookProps) -> Html {
    let (page, opened) = (use_state(|| 0), use_state(|| None::<(usize, usize)>));
    let marks = book.store.get();
    let mut rows: Vec<(usize, &Entry)> = marks.entries.iter().enumerate().collect();
    rows.sort_by_cached_key(|(_, entry)| (entry.hand_in.name.to_lowercase(), entry.hand_in.time));
    let (count, first) = (marks.homework.pools.len(), PAGE * (*page).min((rows.len() - 1) / PAGE));
    let row = |&(place, entry): &(usize, &Entry)| {
        let cell = |number: usize| {
            let (sign, words) = match entry.cells[number] {
                _ if entry.overrides[number].is_some() => (in_halves(entry.halves(number).into()), "your mark"),
                Cell::NotSet => ("!".into(), "Not the question that was set"),
                Cell::Graded(Grade::Right) => ("✓".into(), "Right"),
                Cell::Graded(Grade::Unanswered) => ("–".into(), "No answer"),
                Cell::Graded(grade @ Grade::Wrong) => ("×".into(), grade.headline()),
                Cell::Graded(grade) => ("?".into(), grade.headline()),
            };
            let class = classes!(
                ["none", "half", "full"][usize::from(entry.halves(number))],
                entry.overrides[number].map(|_| "own")
            );
            let label = format!("{}, question {}: {sign} {words}", entry.hand_in.name, number + 1);
            html! { <td><button type="button" {class} aria-label={label} title={words} data-cell={format!("{place} {number}")}>{ sign }</button></td> }
        };
        html! {
            <tr key={place} class={(!entry.counts).then_some("superseded")}>
                <th scope="row" title={when(entry.hand_in.time)}>{ &entry.hand_in.name }</th>
                { for (0..count).map(cell) }
                <td>
                    { in_halves(entry.total()) }
                    if !entry.counts {
                        { " " }<Button label="Count this one" class="small" on_press={action(book, move |book| book.change(|book| book.count(place)))} />
                    }
                </td>
            </tr>
        }
    };
    // One handler serves every cell.
    let onclick = handler(&opened, |opened, event: MouseEvent| {
        let cell = events::closest(&event, "[data-cell]").and_then(|cell| cell.get_attribute("data-cell"));
        let cell = cell.and_then(|cell| {
            cell.split_once(' ').and_then(|(entry, number)| entry.parse().ok().zip(number.parse().ok()))
        });
        cell.into_iter().for_each(|cell| opened.set(Some(cell)));
    });
    let (shown, turn) = (first..rows.len().min(first + PAGE), |to: usize| action(&page, move |page| page.set(to)));
    let table = html! {
        <>
            <div class="marks" tabindex="0">
                <table {onclick}>
                    <thead><tr><th scope="col">{ "Student" }</th>for number in 1..=count { <th scope="col">{ number }</th> }<th scope="col">{ format!("Out of {count}") }</th></tr></thead>
                    <tbody>{ for rows[shown.clone()].iter().map(row) }</tbody>
                </table>
            </div>
            <div class="row">
                { page_turner(shown, PAGE, rows.len(), turn) }
                { note("Press a mark to replay the answer or change the mark. ? is worth a look, and ! is not the question that was set for that name.") }
            </div>
        </>
    };
    let cell = opened.filter(|&(entry, _)| entry < marks.entries.len());
    drop(rows);
    drop(marks);
    html! { <>{ table }{ cell.map(|cell| answer(book, cell, action(&opened, |opened| opened.set(None)))) }</> }
}

fn answer(book: &Book, (place, number): (usize, usize), on_close: Callback<()>) -> Html {
    let (question, marking) = book.store.update_quietly(|book| book.marking(place, number));
    let marks = book.store.get();
    let (entry, rules) = (&marks.entries[place], marks.homework.rules);
    let [_, answer, reason] = &entry.hand_in.answers[number];
    let options = Vec::from(["As marked", "0", "½", "1"].map(AttrValue::from));
    let chosen = entry.overrides[number].map_or(0, |halves| usize::from(halves) + 1);
    let on_choose = handler(book, move |book, choice: usize| {
        book.change(|book| book.entries[place].overrides[number] = (choice as u8).checked_sub(1))
    });
    let words = html! {
        <>
            if entry.cells[number] == Cell::NotSet {
                <Alert>{ "This is not the question that was set for that name, so it has no mark unless you give one." }</Alert>
            }
            <p class="long-number">{ "Answer: " }<strong>{ if answer.is_empty() { "none" } else { answer } }</strong></p>
            { (!reason.is_empty()).then(|| html! { <p class="long-number">{ "Reason: " }{ reason }</p> }) }
            <Switch label="Mark" {options} {chosen} {on_choose} />
        </>
    };
    html! {
        <Dialog title={format!("{}, question {}", entry.hand_in.name, number + 1)} class="replay" {on_close}>
            { replay(question.as_ref(), &marking, rules, words) }
        </Dialog>
    }
}

#[component]
pub(super) fn Mistakes(BookProps { book }: &BookProps) -> Html {
    let marks = book.store.get();
    let students = counted(marks.entries.iter().filter(|entry| entry.counts).count(), "student");
    let line = |number: usize| {
        let (right, kinds) = marks.mistakes(number);
        let kinds = String::from_iter(kinds.iter().take(3).map(|(kind, count)| format!(" {kind}: {count}.")));
        html! { <li><strong>{ format!("{right} of {students} right.") }</strong>{ kinds }</li> }
    };
    html! { <ol class="mistakes">{ for (0..marks.homework.pools.len()).map(line) }</ol> }
}
