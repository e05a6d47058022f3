//! The Cayley diagram, and the puzzle that walking it plays.

use std::rc::Rc;

use holonomy::base::counted;
use holonomy::puzzle::Puzzle;
use holonomy::topics::group_lab::{CayleyLayout, Walk, diagram};
use holonomy::topics::play::kit::BOARDS;
use rand::seq::IndexedRandom;
use yew::prelude::*;

use super::state::Lab;
use crate::browser::fresh_random;
use crate::widgets::game::{BoardFigure, GameHandle, use_unchecked_game};
use crate::widgets::{Answer, Button, Figure, Sheet, action, control, hideable, note};

pub fn sheet(lab: &Lab) -> Sheet {
    let then = lab.structure().written("x", "g");
    Sheet {
        lead: format!("An arrow for g leads from x to {then}. Press an element: what does it generate?").into(),
        figure: html! { <Diagram lab={lab.clone()} /> },
        controls: lab.controls(lab.sort_button()),
        margin: lab.margin(Html::default()),
    }
}

#[derive(Properties, PartialEq)]
struct DiagramProps {
    lab: Lab,
}

#[component]
fn Diagram(DiagramProps { lab }: &DiagramProps) -> Html {
    let sorting = lab.selection().filter(|_| *lab.is_sorted && !CayleyLayout::is_partial(lab.named()));
    let walk = use_memo((lab.opened.clone(), lab.by.clone(), sorting.cloned()), |_| {
        Walk::new(lab.structure(), &lab.opened.pasted.source, &lab.by, sorting)
    });
    match walk.puzzle.clone().filter(|_| !walk.generators.is_empty()) {
        Some(puzzle) => html! { <Walked lab={lab.clone()} {walk} {puzzle} /> },
        None => html! { <Drawn lab={lab.clone()} {walk} /> },
    }
}

#[derive(Properties, PartialEq)]
struct DrawnProps {
    lab: Lab,
    walk: Rc<Walk>,
    #[prop_or_default]
    here: Option<usize>,
}

#[component]
fn Drawn(&DrawnProps { ref lab, ref walk, here }: &DrawnProps) -> Html {
    let (named, is_partial) = (lab.named(), CayleyLayout::is_partial(lab.named()));
    let (sorting, centre) = (lab.selection().filter(|_| *lab.is_sorted), here.filter(|_| is_partial).unwrap_or(0));
    let key = (lab.opened.clone(), walk.generators.clone(), sorting.cloned(), centre);
    let layout = use_memo(key.clone(), |_| CayleyLayout::new(named, walk, sorting, centre));
    let scene = use_memo((key, lab.selection.clone(), here), |_| diagram(named, walk, &layout, lab.selection(), here));
    html! {
        <div class="cayley">
            <Figure {scene} on_press={lab.on_press()} milliseconds=300.0 />
            { is_partial.then(|| note("Only the elements nearest to the walk are drawn.")) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WalkedProps {
    lab: Lab,
    walk: Rc<Walk>,
    puzzle: Rc<Puzzle>,
}

#[component]
fn Walked(WalkedProps { lab, walk, puzzle }: &WalkedProps) -> Html {
    let (game, structure) = (use_unchecked_game(puzzle.clone(), &BOARDS), lab.structure());
    let here = walk.element_at(structure, &game.position());
    let way_home = here.and_then(|here| walk.path_from(here));
    let (has_blank, both) = (puzzle.board().has_blank(), (game.clone(), walk.clone()));
    let play = |steps: Vec<usize>| {
        action(&both, move |(game, walk)| {
            // A loop that is still playing is finished first, so that quick presses all count.
            game.seek(usize::MAX);
            game.play(&walk.moves(&game.position(), &steps));
        })
    };
    let steps = (0..2 * walk.generators.len())
        .filter(|&step| step % 2 == 0 || walk.step_name(structure, step) != walk.step_name(structure, step - 1));
    let buttons =
        steps.map(|step| html! { <Button label={walk.step_name(structure, step)} on_press={play(vec![step])} /> });
    let scramble = action(&both, |(game, walk): &(GameHandle, Rc<Walk>)| {
        let (puzzle, steps) =
            (game.puzzle(), walk.reached().choose(&mut fresh_random()).and_then(|&x| walk.path_to(x)));
        let scrambled = puzzle.after(&puzzle.goal(), &walk.moves(&puzzle.goal(), &steps.unwrap_or_default()));
        scrambled.into_iter().for_each(|position| game.set(position));
    });
    let words = match (here, &way_home) {
        (None, _) => "This position is not in the group.".into(),
        (Some(0), _) => "At the identity.".into(),
        (Some(here), None) => format!("At {}, which these generators cannot undo.", lab.named().names[here]),
        (Some(here), Some(steps)) => {
            let names = Vec::from_iter(steps.iter().take(12).map(|&step| walk.step_name(structure, step))).join(" ");
            let count = counted(steps.len(), if has_blank { "loop" } else { "move" });
            format!(
                "At {}. A shortest way home is {count}: {names}{}",
                lab.named().names[here],
                if steps.len() > 12 { " …" } else { "." }
            )
        }
    };
    let can_solve = way_home.is_some() && !game.game().is_solved();
    let beside = html! {
        <div class="beside stack">
            <BoardFigure game={game.clone()} />
            if has_blank {
                <div class="turns" role="group" aria-label="Loops of the blank">{ for buttons }</div>
            }
            <Answer prompt="Which element?" question={words.clone()} withheld=true><p class="note" role="status">{ words }</p></Answer>
            <div class="row">
                { control("scramble", "Scramble", true, scramble) }
                { control("solve", "Solve", can_solve, action(&(both.clone(), lab.clone()), |((game, walk), lab)| {
                    let steps = walk.element_at(lab.structure(), &game.position()).and_then(|here| walk.path_from(here));
                    game.play(&walk.moves(&game.position(), &steps.unwrap_or_default()));
                })) }
            </div>
        </div>
    };
    html! {
        <div class="walked">
            <Drawn lab={lab.clone()} walk={walk.clone()} {here} />
            { hideable("puzzle", "The puzzle", beside) }
        </div>
    }
}
