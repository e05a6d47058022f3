//! The rules of the attempt, and the choice of its two ends.

use holonomy::base::Fault;
use holonomy::topics::magic_hexagon::{Attempt, ClassMap, Kind, Rules, TravelState, read_checkerboard};
use yew::prelude::*;

use crate::browser::fresh_random;
use crate::stage::Linked;
use crate::widgets::{Button, Checkbox, Control, Field, Panel, action};

/// The moves in brief.
pub fn legend(rules: Rules) -> Html {
    let meanings = [
        "One number from each top square swaps with one from the square below.",
        "The same, in two columns only.",
        "One number from each square of a column swaps, along its row, with one from another column.",
        "A whole top square and one more top number trade places with those below.",
    ];
    html! {
        <dl class="legend">
            <dt>{ "Free" }</dt>
            <dd>{ "Swap the rows, two columns, or two squares of equal sum." }</dd>
            for (kind, meaning) in Kind::COUNTED.into_iter().zip(meanings).filter(|&(kind, _)| rules.allows(kind)) {
                <dt>{ format!("Type {}", kind.number()) }</dt>
                <dd>{ meaning }</dd>
            }
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct SetupProps {
    pub travel: Linked<TravelState>,
}

#[component]
pub fn Setup(SetupProps { travel }: &SetupProps) -> Html {
    let challenge = |distance: usize| {
        let deal = travel.action(move |travel| {
            if let Some(attempt) = Attempt::challenge(distance, travel.rules(), &mut fresh_random()) {
                travel.commit(attempt);
            }
        });
        let label = format!("New challenge at distance {distance}");
        html! { <button type="button" class="button small" aria-label={label} onclick={deal.reform(|_| ())}>{ distance }</button> }
    };
    let (switched, has_fourth) = (travel.clone(), travel.rules() == Rules::ALL);
    let on_change = move |on| switched.change(|travel| travel.set_rules(Rules::PAPER.with(Kind::SquareAndOne, on)));
    html! {
        <>
            <div class="row spread">
                <Control id="challenge" name="New challenge">
                    <div class="row challenges">
                        <span class="caption" aria-hidden="true">{ "New challenge at distance" }</span>
                        <div class="row">{ for (1..=ClassMap::under(travel.rules()).largest_distance()).map(challenge) }</div>
                    </div>
                </Control>
                <Control id="type4" name="Allow type 4">
                    <Checkbox label="Allow type 4" checked={has_fourth} {on_change} />
                </Control>
            </div>
            <Panel id="boards" title="Type your own boards">
                <Ends travel={travel.clone()} />
            </Panel>
        </>
    }
}

#[component]
fn Ends(SetupProps { travel }: &SetupProps) -> Html {
    let ends = [travel.attempt().from, travel.attempt().to].map(|board| board.to_string());
    let texts = use_state_eq(|| ends.clone());
    let refill = texts.setter();
    use_effect_with(ends, move |ends| refill.set(ends.clone()));
    let submitted = use_state(|| false);
    let read = use_memo((*texts).clone(), |texts| texts.each_ref().map(|text| read_checkerboard(text)));
    let on_submit = action(&(travel.clone(), read.clone(), submitted.clone()), |(travel, read, submitted)| {
        submitted.set(true);
        if let [Ok(from), Ok(to)] = &**read {
            travel.change(|travel| travel.commit(Attempt::new(*from, *to)));
        }
    });
    let field = |end: usize, label: &'static str| {
        let (typed, checking) = (texts.clone(), submitted.setter());
        let on_input = move |text| {
            let mut both = (*typed).clone();
            both[end] = text;
            typed.set(both);
            checking.set(false);
        };
        let fault = read[end].as_ref().err().filter(|_| *submitted).map(|error| Fault::new(error, None));
        let help = read[end]
            .as_ref()
            .map_or("Twelve numbers: six pairs, row by row.".into(), |board| format!("Read as {board}"));
        html! { <Field {label} value={texts[end].clone()} {on_input} on_submit={&on_submit} {fault} {help} /> }
    };
    html! {
        <>
            { field(0, "Start") }
            { field(1, "Target") }
            <div class="row"><Button label="Use these boards" on_press={&on_submit} /></div>
        </>
    }
}
