use holonomy::puzzle::Standing;
use yew::prelude::*;

use super::{GameHandle, SolverHandle};
use crate::stage::use_address;
use crate::widgets::{Button, Control, action, control, use_guessing};

const NO_SOLUTION: &str = "This position has no solution.";

#[derive(Properties, PartialEq)]
pub struct GameControlsProps {
    pub game: GameHandle,
    pub solver: SolverHandle,
}

/// The usual buttons under a board.
#[component]
pub fn GameControls(GameControlsProps { game, solver }: &GameControlsProps) -> Html {
    let (puzzle, position) = (game.puzzle(), game.position());
    let stuck = puzzle.why_no_scramble();
    let address = use_address();
    let may_be_solvable = game.verdict().standing() != Standing::Impossible;
    let is_solved = game.game().is_solved();
    // While the verdict is hidden a disabled button would give it away, so it is told only on asking.
    let is_secret = use_guessing() || address.hides("verdict");
    let refused = use_state(|| None);
    let ask = |question: fn(&SolverHandle)| match may_be_solvable {
        true => action(solver, question),
        false => action(&(address.clone(), refused.setter(), position.clone()), |(address, refused, position)| {
            address.inventory().reveal_answers();
            refused.set(address.hides("verdict").then(|| position.clone()));
        }),
    };
    let why_not = match may_be_solvable || is_secret {
        _ if is_solved => Some("It is solved already."),
        false => Some(NO_SOLUTION),
        true => None,
    };
    // An embed has a Reset of its own, which goes back to what its author chose.
    let has_reset = !address.is_embedded();
    let can_reset = !is_solved || game.game().move_count() > 0;
    html! {
        <>
            <Control id="scramble" name="Scramble">
                <Button
                    label="Scramble"
                    primary={is_solved}
                    disabled={stuck.is_some()}
                    title={stuck}
                    on_press={action(game, GameHandle::scramble)}
                />
            </Control>
            { has_reset.then(|| control("reset", "Reset", can_reset, action(game, GameHandle::reset))) }
            <Control id="hint" name="Hint">
                <Button label="Hint" disabled={why_not.is_some()} title={why_not} on_press={ask(SolverHandle::hint)} />
            </Control>
            <Control id="solve" name="Solve">
                <Button
                    label="Solve"
                    primary={!is_solved}
                    disabled={why_not.is_some()}
                    title={why_not}
                    on_press={ask(SolverHandle::solve)}
                />
            </Control>
            if let Some(reason) = stuck.or((refused.as_ref() == Some(&position)).then_some(NO_SOLUTION)) {
                <p class="note" role="status">{ reason }</p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub game: GameHandle,
}

/// The switch between sliding tiles and swapping them by hand.
#[component]
pub fn LiftButton(GameProps { game }: &GameProps) -> Html {
    let lifting = game.is_lifting();
    html! {
        <Control id="lift" name="Lift tiles">
            <Button label="Lift tiles" pressed={lifting} on_press={action(game, move |game| game.set_lifting(!lifting))} />
        </Control>
    }
}
