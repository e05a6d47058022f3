//! The link's goal and metric, and the panel that changes them.

use std::rc::Rc;

use holonomy::base::{Choice, Fault, with_spaces};
use holonomy::paste::{Pasted, read_goal, read_position, write_goal};
use holonomy::puzzle::{Metric, NamedGoal, Puzzle};
use holonomy::topics::play::kit::Kit;
use holonomy::topics::play::write_problem;
use yew::prelude::*;

use super::kit::hold_full_kit;
use super::{GameHandle, GameProps};
use crate::stage::{use_address, use_complaint};
use crate::widgets::{Button, Field, Panel, Switch, SwitchProps, action, lazy, note};

/// `usual`, which `kit` has made, with the link's `goal` and `metric`.
#[hook]
pub fn use_goal(usual: Rc<Puzzle>, kit: &'static Kit) -> Rc<Puzzle> {
    let address = use_address();
    let [goal, metric] =
        ["goal", "metric"].map(|name| address.route().get(name).filter(|text| !text.is_empty()).map(with_spaces));
    let read = use_memo((usual, goal, metric), |(usual, goal, metric)| {
        let aimed = goal.as_ref().map(|goal| (kit.read_goal)(goal, usual).map(Rc::new)).transpose();
        let puzzle = aimed.clone().ok().flatten().unwrap_or(usual.clone());
        let counted = metric.as_ref().map(|metric| puzzle.with_metric(Metric::named(metric)?).map(Rc::new)).transpose();
        (counted.clone().ok().flatten().unwrap_or(puzzle), aimed.err(), counted.err())
    });
    use_complaint("goal", read.1.clone());
    use_complaint("metric", read.2.clone());
    read.0.clone()
}

/// What became of the last goal that was asked for, on the puzzle that it left.
type Outcome = (Rc<Puzzle>, Result<String, (String, Option<Rc<Pasted>>)>);

#[derive(Clone)]
struct Form {
    game: GameHandle,
    outcome: UseStateHandle<Option<Outcome>>,
}

impl Form {
    fn start(&self, Pasted { puzzle, position, notes }: Pasted) {
        hold_full_kit();
        self.game.address.change(|route| write_problem(route, &puzzle, &position));
        self.outcome.set(Some((Rc::new(puzzle), Ok(notes.join(" ")))));
    }

    /// Keeps the position if it has the new goal's labels, and otherwise offers to start from that goal.
    fn aim_at(&self, goal: Result<Pasted, String>) {
        let (current, position) = (self.game.puzzle(), self.game.position());
        let kept = goal.map_err(|reason| (reason, None)).and_then(|goal| match goal.puzzle.with_usual_labels() {
            usual if !usual.has_own_labels() && !current.has_own_labels() => Ok(Pasted { position, ..goal }),
            usual => match read_position(&current.spell(&position), Some(&usual)) {
                Ok(read) => Ok(Pasted { position: read.position, ..goal }),
                Err(error) => Err((format!("That goal has other labels than the board. {error}"), Some(Rc::new(goal)))),
            },
        });
        match kept {
            Ok(pasted) => self.start(pasted),
            Err(fault) => self.outcome.set(Some((current, Err(fault)))),
        }
    }

    /// A goal that is chosen with a button needs no second question.
    fn choose(&self, puzzle: Puzzle) {
        let (current, position) = (self.game.puzzle(), self.game.position());
        let position = current.translated(&position, &puzzle).unwrap_or_else(|| puzzle.goal());
        self.start(Pasted { puzzle, position, notes: Vec::new() });
    }
}

#[component]
pub(super) fn GoalPanel(GameProps { game }: &GameProps) -> Html {
    let can_push = game.puzzle().with_metric(Metric::Pushes).is_ok();
    let props = GoalFormProps { game: game.clone(), can_push, text: use_state(String::new) };
    html! {
        <Panel id="goal" title={if can_push { "Goal and counting" } else { "Goal" }}>
            { lazy!(readers, goal_form, props, |props: GoalFormProps| html! { <GoalForm ..props.clone() /> }) }
        </Panel>
    }
}

#[derive(Clone, Properties, PartialEq)]
struct GoalFormProps {
    game: GameHandle,
    can_push: bool,
    /// It outlasts the closing of the panel.
    text: UseStateHandle<String>,
}

#[component]
fn GoalForm(&GoalFormProps { ref game, can_push, ref text }: &GoalFormProps) -> Html {
    let form = Form { game: game.clone(), outcome: use_state(|| None) };
    let (puzzle, text) = (game.puzzle(), text.clone());
    let offered = use_memo(puzzle.clone(), |puzzle| {
        let named = NamedGoal::ALL.iter().filter_map(|named| Some((named.caption(), named.on(puzzle).ok()?)));
        Vec::from_iter([("Usual", puzzle.with_usual_goal())].into_iter().chain(named))
    });
    let button = |(label, other): &(&'static str, Puzzle)| {
        let (pressed, other) = (other.spell(&other.goal()) == puzzle.spell(&puzzle.goal()), other.clone());
        html! { <Button label={*label} class="small" {pressed} on_press={action(&form, move |form| form.choose(other.clone()))} /> }
    };
    let adopt = action(&form, |form| form.choose(form.game.puzzle().with_goal(form.game.position())));
    let on_submit = action(&(form.clone(), text.clone()), |(form, text)| {
        form.aim_at(read_goal(text, Some(&form.game.puzzle())).map_err(|error| error.to_string()));
    });
    let outcome = form
        .outcome
        .as_ref()
        .filter(|(of, _)| write_goal(of) == write_goal(&puzzle))
        .map(|(_, outcome)| outcome.clone());
    let (fault, way_out) = outcome
        .clone()
        .and_then(Result::err)
        .map_or((None, None), |(reason, goal)| (Some(Fault::new(reason, None)), goal));
    let (typing, forgetting, counting) = (text.setter(), form.outcome.setter(), form.clone());
    let on_input = move |typed| {
        typing.set(typed);
        forgetting.set(None);
    };
    let on_metric = Callback::from(move |metric| {
        counting.game.puzzle().with_metric(metric).into_iter().for_each(|puzzle| counting.choose(puzzle))
    });
    let help = match (puzzle.board().has_blank(), puzzle.board().is_plain()) {
        (true, true) => {
            "Any short labels, with _ for each blank, as in RATE/YOUR/MIND/PAL_. Equal labels are interchangeable."
        }
        (true, false) => "The tiles in slot order, with _ for the blank.",
        _ => "Any short labels in slot order. Equal labels are interchangeable.",
    };
    html! {
        <>
            <div class="row" role="group" aria-label="Goal">
                { for offered.iter().map(button) }
                <Button label="Make this the goal" class="small" disabled={game.game().is_solved()} on_press={adopt} />
            </div>
            <Field label="Type or paste a goal" rows=2 value={(*text).clone()} placeholder={puzzle.rows(&puzzle.goal())} {on_input} submit_label="Set goal" {on_submit} {help} {fault} />
            <div role="status">{ outcome.and_then(Result::ok).filter(|notes| !notes.is_empty()).map(note) }</div>
            if let Some(goal) = way_out {
                <div class="row"><Button label="Start from this goal" class="small" on_press={action(&form, move |form| form.start(Pasted::clone(&goal)))} /></div>
            }
            if can_push {
                <Switch ..SwitchProps::among("Count", Metric::ALL, puzzle.metric(), on_metric) />
            }
        </>
    }
}
