use yew::prelude::*;

use super::goal::GoalPanel;
use super::verdict::goal_picture;
use super::{GameHandle, LiftButton, MovesPanel, PositionPanel, SolverHandle, SolverNote, VerdictNote};
use crate::widgets::algebra::AlgebraPanel;
use crate::widgets::lazy;

#[derive(Properties, PartialEq)]
pub struct GameMarginProps {
    pub game: GameHandle,
    pub solver: SolverHandle,
    /// As for [`PositionPanel`]. With it the goal can be changed too.
    #[prop_or_default]
    pub is_free: bool,
    /// Switches to stand beside Lift tiles.
    #[prop_or_default]
    pub options: Html,
    /// Further panels.
    #[prop_or_default]
    pub children: Html,
}

/// All that stands beside a board in free play.
#[component]
pub fn GameMargin(
    &GameMarginProps { ref game, ref solver, is_free, ref options, ref children }: &GameMarginProps,
) -> Html {
    html! {
        <>
            { goal_picture(game) }
            <VerdictNote game={game.clone()} />
            if solver.is_asked() || game.queue_number().is_some() {
                { lazy!(engine, solver_note, solver.clone(), |solver: SolverHandle| html! { <SolverNote solver={solver.clone()} /> }) }
            }
            <div class="row">{ options.clone() }<LiftButton game={game.clone()} /></div>
            <div class="panels">
                <PositionPanel game={game.clone()} {is_free} />
                if is_free {
                    <GoalPanel game={game.clone()} />
                }
                <MovesPanel game={game.clone()} />
                <AlgebraPanel game={game.clone()} />
                { children.clone() }
            </div>
        </>
    }
}
