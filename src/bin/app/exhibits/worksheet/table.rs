//! One question laid out to be handled, and what is said of an answer to it.

use holonomy::paste::write_moves;
use holonomy::puzzle::Move;
use holonomy::teach::{Grade, Kind, Marking, Question};
use holonomy::topics::play::kit::FULL;
use yew::prelude::*;

use super::paper::{givens, totals};
use crate::stage::use_address;
use crate::widgets::game::{BoardFigure, GameHandle, Player, use_unchecked_game};
use crate::widgets::{Button, action, nothing};

/// What the moves on a board are for.
#[derive(Clone, PartialEq)]
pub(super) enum Purpose {
    /// Trying things out.
    Trial,
    /// They are the answer, and this is told of each change to them.
    Answer(Callback<String>),
    /// Watching someone else's.
    Replay,
}

/// The question's board with `walk` on it, or else the permutations that it gives.
pub(super) fn table(question: &Question, walk: &[Move], purpose: Purpose) -> Html {
    html! {
        <div class="sheet-table">
            if question.board().is_some() {
                <Play key={question.to_string()} question={question.clone()} walk={walk.to_vec()} {purpose} />
            } else {
                <div>{ givens(question) }</div>
                { (question.kind() == Kind::Phi).then(totals) }
            }
        </div>
    }
}

/// The grade and its reason, announced when they change.
pub(super) fn judgement(marking: Option<&Marking>) -> Html {
    let is_amiss = |grade| matches!(grade, Grade::Wrong | Grade::TooLong | Grade::Faulty);
    html! {
        <div class={classes!("verdict", marking.filter(|marking| is_amiss(marking.grade)).map(|_| "impossible"))} role="status">
            if let Some(marking) = marking {
                <h2>{ marking.grade.headline() }</h2>
                <p>{ &marking.remark }</p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PlayProps {
    question: Question,
    walk: Vec<Move>,
    purpose: Purpose,
}

#[component]
fn Play(PlayProps { question, walk, purpose }: &PlayProps) -> Html {
    let (puzzle, start) = question.board().expect("only a question with a board is played");
    let game = use_unchecked_game(puzzle.clone(), &FULL);
    let address = use_address();
    use_effect_with((), move |()| move || address.amend(|snapshot| snapshot.route.set("at", None)));

    // A link holds no start, so the question's position is set out whenever the game has another.
    let is_set_out = puzzle.are_alike(&game.game().start(), start);
    let laid = use_mut_ref(|| None);
    let (playing, start, reporting) = (game.clone(), start.clone(), purpose.clone());
    use_effect_with((walk.clone(), game.game().moves().to_vec(), is_set_out), move |(walk, made, is_set_out)| {
        let before = laid.replace(Some(walk.clone()));
        let is_replay = reporting == Purpose::Replay;
        let is_outdated = match reporting {
            Purpose::Trial => false,
            Purpose::Answer(_) => made != walk,
            // Moves that are there at first were brought back by Undo or a reload.
            Purpose::Replay => before.is_some() || made.is_empty(),
        };
        if !is_set_out || (before.as_ref() != Some(walk) && is_outdated) {
            playing.amend(|game| game.set(start));
            if is_replay {
                playing.play(walk);
            } else {
                playing.amend(|game| game.slide(walk).unwrap_or_default());
            }
        } else if let Purpose::Answer(report) = reporting
            && made != walk
        {
            report.emit(write_moves(&playing.puzzle(), &start, made));
        }
    });

    let is_untouched = game.game().move_count() == 0;
    html! {
        if is_set_out {
            <BoardFigure game={game.clone()} drawing={question.drawing()} takes_keys={*purpose != Purpose::Replay} />
            if *purpose == Purpose::Replay && game.queue_number().is_some() {
                <Player game={game.clone()} />
            } else {
                <div class="row"><Button label="Start again" disabled={is_untouched} on_press={action(&game, GameHandle::reset)} /></div>
            }
        } else {
            { nothing() }
        }
    }
}
