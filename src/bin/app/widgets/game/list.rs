//! The table of a list of positions, filled in as they are solved.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use holonomy::base::{Choice, with_commas};
use holonomy::job::Row;
use holonomy::paste::{List, Pasted};
use holonomy::puzzle::{NamedGoal, Puzzle};
use yew::prelude::*;

use crate::browser::batch::Solving;
use crate::widgets::{Alert, Button, Dialog, Menu, action, handler, page_turner, progress, save_file};

/// So many rows are drawn at once, and no more often than this.
const PAGE: usize = 100;
const REDRAW_MILLISECONDS: u32 = 150;
const TIMES: [(&str, f64); 5] =
    [("1 second", 1.0), ("5 seconds", 5.0), ("1 minute", 60.0), ("10 minutes", 600.0), ("No limit", f64::INFINITY)];
const GOALS: [NamedGoal; 2] = [NamedGoal::BlankFirst, NamedGoal::Snail];

#[derive(Clone, Properties, PartialEq)]
pub(super) struct ListProps {
    pub text: AttrValue,
    /// The one on show when the text came.
    pub puzzle: Rc<Puzzle>,
    pub on_choose: Callback<Pasted>,
}

#[component]
pub(super) fn SolvedList(ListProps { text, puzzle, on_choose }: &ListProps) -> Html {
    let (is_open, page, time, goal) =
        (use_state(|| true), use_state(|| 0), use_state_eq(|| 1), use_state_eq(|| 0_usize));
    let (puzzle, redraw, timer) = (use_state(|| puzzle.clone()), use_force_update(), use_mut_ref(|| None));
    let solving = use_memo((*time, *goal), |&(time, goal)| {
        let on_change = move |_| {
            let (redraw, due) = (redraw.clone(), Rc::downgrade(&timer));
            let tick = move || {
                due.upgrade().map(|due| due.take());
                redraw.force_update();
            };
            timer.borrow_mut().get_or_insert_with(|| Timeout::new(REDRAW_MILLISECONDS, tick));
        };
        let list = List::pasted_on(text, &puzzle, GOALS.get(goal.wrapping_sub(1)).map(|goal| goal.name().into()));
        Some(Solving::start(list?.ok()?, TIMES[time].1, on_change.into()))
    });
    if !*is_open {
        return html! { <div class="row"><Button label="Show the list" class="small" on_press={action(&is_open, |is_open| is_open.set(true))} /></div> };
    }
    let choose = (on_choose.clone(), is_open.setter());
    let on_choose = Callback::from(move |pasted| {
        choose.0.emit(pasted);
        choose.1.set(false);
    });
    let goals =
        Vec::from_iter(["As on the board"].into_iter().chain(GOALS.map(NamedGoal::caption)).map(AttrValue::from));
    html! {
        <Dialog title="A list of positions" class="solved-list" on_close={action(&is_open, |is_open| is_open.set(false))}>
            <div class="row">
                <Menu label="Goal" options={goals} chosen={*goal} on_choose={handler(&goal, UseStateHandle::set)} />
                <Menu label="Time for each" options={Vec::from(TIMES.map(|time| AttrValue::from(time.0)))} chosen={*time} on_choose={handler(&time, UseStateHandle::set)} />
                if let Some(solving) = (*solving).clone() {
                    { save_file("Save as CSV", "solutions", "csv", move || solving.batch().csv()) }
                }
            </div>
            if let Some(solving) = &*solving {
                { table(solving, &page, &on_choose) }
            } else {
                <Alert>{ "These positions cannot have that goal." }</Alert>
            }
        </Dialog>
    }
}

fn table(solving: &Rc<Solving>, page: &UseStateHandle<usize>, on_choose: &Callback<Pasted>) -> Html {
    let batch = solving.batch();
    let ((done, count), first) = (batch.progress(), PAGE * (**page).min(batch.rows.len().saturating_sub(1) / PAGE));
    let last = batch.rows.len().min(first + PAGE);
    let proved = batch.rows.iter().filter(|row| matches!(&row.answer, Some(Ok(solution)) if solution.optimal)).count();
    let words =
        format!("{} of {} done, {} proved shortest", with_commas(done), with_commas(count), with_commas(proved));
    let toggle = action(solving, |solving| if solving.is_running() { solving.stop() } else { solving.go_on() });
    let turn = |to: usize| action(page, move |page| page.set(to));
    html! {
        <>
            if batch.is_finished() {
                <p role="status">{ words }</p>
            } else {
                { progress(words, Some((done, count)), html! { <Button label={if solving.is_running() { "Stop" } else { "Go on" }} class="small" on_press={toggle} /> }) }
            }
            <div class="rows" tabindex="0">
                <table>
                    <thead><tr>for heading in ["Position", "Length", "Proof", "Nodes", "Seconds", "Notes"] { <th scope="col">{ heading }</th> }</tr></thead>
                    <tbody>{ for batch.rows[first..last].iter().map(|own| row(own, on_choose)) }</tbody>
                </table>
            </div>
            if batch.rows.len() > PAGE {
                <div class="row">{ page_turner(first..last, PAGE, batch.rows.len(), turn) }</div>
            }
        </>
    }
}

fn row(Row { listed, answer, is_done }: &Row, on_choose: &Callback<Pasted>) -> Html {
    let name = listed.number.map_or(format!("Line {}", listed.line), |number| format!("No. {number}"));
    let cells = match answer {
        Some(Ok(solution)) => html! {
            <>
                <td>{ solution.length().map(with_commas) }</td>
                <td>{ solution.proof() }</td>
                <td>{ solution.statistics.map(|took| with_commas(took.nodes)) }</td>
                <td>{ solution.statistics.map(|took| format!("{:.2}", took.search_seconds)) }</td>
                <td class="note">{ solution.notes.join(" ") }</td>
            </>
        },
        Some(Err(reason)) => html! { <td colspan="5" class="fault">{ reason }</td> },
        None => html! { <td colspan="5" /> },
    };
    html! {
        <tr aria-busy={(!is_done).to_string()}>
            <th scope="row">
                if let Ok(pasted) = listed.pasted.clone() {
                    <button type="button" title="Set it out on the board" onclick={on_choose.reform(move |_| pasted.clone())}>{ name }</button>
                } else {
                    { name }
                }
            </th>
            { cells }
        </tr>
    }
}
