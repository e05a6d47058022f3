use holonomy::base::{counted, with_commas};
use holonomy::job::{Job, Report};
use holonomy::puzzle::{Metric, Standing, Verdict};
use holonomy::topics::play::board::still;
use yew::prelude::*;

use super::{GameHandle, GameProps};
use crate::widgets::{Control, Figure, Finding, lazy, use_run};

/// Whether the position can be solved, why, and how many moves have been made.
#[component]
pub fn VerdictNote(GameProps { game }: &GameProps) -> Html {
    let verdict = game.verdict();
    match verdict.standing() {
        Standing::Unknown => {
            lazy!(boards, searched, game.clone(), |game: GameHandle| html! { <Searched game={game.clone()} /> })
        }
        _ => finding(game, &verdict, verdict.headline(), None),
    }
}

/// The same where only a search can tell.
#[component]
fn Searched(GameProps { game }: &GameProps) -> Html {
    let (mut verdict, start) = (game.verdict(), game.game().start());
    // Moves change no verdict, so one search serves a whole game.
    let search = use_run(Some(Job::decide(&game.puzzle(), &start)));
    if let Some(Report::Verdict(standing, reason)) = search.report() {
        let since =
            if game.position() == start { "" } else { " That was before these moves, which can all be undone." };
        let standing = if *standing == Standing::Solved { Standing::Solvable } else { *standing };
        verdict = Verdict::Worded { standing, reason: format!("{reason}{since}") };
    }
    finding(game, &verdict, if search.is_running { "Searching…" } else { verdict.headline() }, search.failure())
}

fn finding(game: &GameHandle, verdict: &Verdict, headline: &str, failure: Option<&str>) -> Html {
    let (puzzle, start) = (game.puzzle(), game.game().start());
    let count = match (puzzle.metric(), game.game().move_count()) {
        (Metric::Pushes, count) => format!("{} {}", with_commas(count), if count == 1 { "push" } else { "pushes" }),
        (_, count) => counted(count, "move"),
    };
    let usual = (puzzle.has_usual_goal() && verdict.standing() == Standing::Impossible)
        .then_some("The goal is the usual order. ");
    Finding::headed(
        headline,
        html! { <p>{ usual }{ failure.map_or(verdict.reason(puzzle.labels()), String::from) }</p> },
    )
    .alarming(verdict.standing() == Standing::Impossible)
    .asking("Can it be solved?")
    .about(puzzle.spell(&start) + &puzzle.spell(&puzzle.goal()))
    .on_board(html! { <span class="move-count">{ count }</span> })
    .html()
}

/// A small picture of the goal, unless it is the usual one.
pub(super) fn goal_picture(game: &GameHandle) -> Option<Html> {
    let is_shown = !game.puzzle().has_usual_goal();
    is_shown.then(|| {
        lazy!(boards, goal_picture, game.clone(), |game: GameHandle| html! { <GoalPicture game={game.clone()} /> })
    })
}

#[component]
fn GoalPicture(GameProps { game }: &GameProps) -> Html {
    let scene = use_memo(game.puzzle(), |puzzle| {
        let mut scene = still(puzzle, &puzzle.goal());
        scene.title = format!("The goal: {}", puzzle.rows(&puzzle.goal()));
        scene
    });
    html! {
        <Control id="target" name="Picture of the goal">
            <figure class="goal">
                <Figure {scene} />
                <figcaption class="caption">{ "Goal" }</figcaption>
            </figure>
        </Control>
    }
}
