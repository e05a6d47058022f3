//! A group that is too large to list: its puzzle, its orbits, and whether a permutation is in it.

use std::rc::Rc;

use holonomy::base::{Fault, with_spaces};
use holonomy::group::read_permutation;
use holonomy::puzzle::{Position, Puzzle};
use holonomy::topics::group_lab::Outline;
use holonomy::topics::play::kit::BOARDS;
use yew::prelude::*;

use super::entry::Opened;
use super::state::whole;
use crate::widgets::game::{BoardFigure, GameHandle, LiftButton, VerdictNote, use_game};
use crate::widgets::{Sheet, ValueField, action, control, hideable, note};

const MOST_LISTED: usize = 16;

pub fn sheet(opened: &Rc<Opened>) -> Sheet {
    let orbits = opened.study.contents.as_ref().err().map_or(&[][..], |outline| &outline.orbits);
    let orbit = |orbit: &Vec<String>| {
        format!(
            "{{{}{}}}",
            orbit[..orbit.len().min(MOST_LISTED)].join(", "),
            if orbit.len() > MOST_LISTED { ", …" } else { "" }
        )
    };
    let orbits = html! { if !orbits.is_empty() { <p><span class="caption">{ "Orbits" }</span><br />{ Vec::from_iter(orbits.iter().map(orbit)).join(" ") }</p> } };
    Sheet {
        lead: "This group is too large to draw. A permutation is in it just if its position can be solved.".into(),
        figure: html! { <Large opened={opened.clone()} /> },
        controls: Html::default(),
        margin: whole(opened).followed_by(orbits).html(),
    }
}

#[derive(Properties, PartialEq)]
struct LargeProps {
    opened: Rc<Opened>,
}

#[component]
fn Large(LargeProps { opened }: &LargeProps) -> Html {
    let puzzle = use_memo(opened.clone(), |opened| {
        Outline::puzzle(opened.study.contents.as_ref().err()?, &opened.pasted.source)
    });
    match (*puzzle).clone() {
        Some(puzzle) => html! { <Member opened={opened.clone()} {puzzle} /> },
        None => note("It is not given as few permutations of few points, so it has no puzzle here."),
    }
}

#[derive(Properties, PartialEq)]
struct MemberProps {
    opened: Rc<Opened>,
    puzzle: Rc<Puzzle>,
}

#[component]
fn Member(MemberProps { opened, puzzle }: &MemberProps) -> Html {
    let (game, product, reading) =
        (use_game(puzzle.clone(), &BOARDS), opened.product, holonomy::group::Reading::TileToSlot);
    let board = puzzle.board();
    let homed = if board.has_blank() { board.with_blank_home(&game.position()) } else { game.position() };
    let setting = game.clone();
    let submit = move |text: String| {
        let puzzle = setting.puzzle();
        let typed = read_permutation(&with_spaces(&text), Some(puzzle.labels()), product);
        let position = typed
            .as_ref()
            .ok()
            .and_then(|typed| Position::from_permutation(puzzle.board().slot_count(), &typed.permutation, reading));
        position.into_iter().for_each(|position| setting.set(position));
        typed.err().map(|error| Fault::new(&error, Some(error.span.clone())))
    };
    let field = html! { <ValueField label="Is this in the group?" value={puzzle.labels().cycles(&homed.permutation(reading))} {submit} /> };
    html! {
        <div class="walked even">
            <BoardFigure game={game.clone()} />
            <div class="stack">
                { hideable("member", "Membership", field) }
                <VerdictNote game={game.clone()} />
                <div class="row">{ control("scramble", "Scramble", true, action(&game, GameHandle::scramble)) }<LiftButton {game} /></div>
            </div>
        </div>
    }
}
