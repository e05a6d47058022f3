//! `#/generators`: every even position, from a few loops of the blank.

mod panels;
mod player;
mod prose;
mod score;
mod setting;
mod solving;

use holonomy::base::Choice;
use holonomy::group::{Permutation, Reading};
use holonomy::puzzle::{BoardName, Puzzle, Tile};
use holonomy::scene::Scene;
use holonomy::topics::generators::{Author, Phrase, Proof, Role, View, annotate, steps};
use holonomy::topics::play::board::{self, Drawing, Layout, Orientation};
use holonomy::topics::play::kit::BOARDS;
use yew::prelude::*;

use super::{Listing, Section};
use crate::exhibits::sources::{BEELER, RAMAKRISHNAN, credit};
use crate::widgets::algebra::AlgebraPanel;
use crate::widgets::game::{self, BoardFigure, PositionPanel, use_game};
use crate::widgets::{ConventionSwitches, Exhibit, Panel, Sheet, action, control, tabs_with};
use panels::{Question, Recorder};
use player::{Autoplay, Pace, Player, use_player};
use setting::{Setting, use_setting};
use solving::Comparison;

pub const LISTING: Listing = Listing {
    path: "generators",
    title: "Reaching every even position",
    blurb: "Two loops of the blank, conjugated, make every 3-cycle. Watch the proof solve a board.",
    section: Section::Permutations,
    miniature,
    view: || html! { <Generators /> },
};

/// Beeler's long loop, and the two tiles that it leaves alone.
fn miniature() -> Scene {
    let puzzle = Puzzle::new(BoardName::FIFTEEN);
    let mut scene = board::still(&puzzle, &puzzle.board().solved());
    if let Some(proof) = Proof::new(puzzle.board(), Author::Beeler) {
        let pivots: Vec<Tile> = proof.pivots().iter().copied().map(Tile::new).collect();
        let layout = Layout::new(&puzzle, Drawing::Tray, Orientation::default());
        annotate(&mut scene, &layout, &pivots, &proof.loops().effect(&Phrase::power(1, 1)));
    }
    scene
}

#[component]
fn Generators() -> Html {
    let setting = use_setting();
    let game = use_game(setting.generators.puzzle.clone(), &BOARDS);
    let player = use_player(&game, &setting);
    let (view, is_recording) = (setting.view, setting.is_recording);

    let (watched, arrows) = marks(&setting, &player);
    let decorate = Callback::from(move |(mut scene, layout): (Scene, Layout)| {
        annotate(&mut scene, &layout, &watched, &arrows);
        scene
    });
    let drawing = Drawing::flat(setting.generators.puzzle.name());
    let choose_view = {
        let player = player.clone();
        move |view: View| player.show(&[("view", view.name())], Autoplay::Off)
    };
    let controls = html! {
        if is_recording {
            { control("record", "Cancel recording", true, action(&player, |player| player.show(&[], Autoplay::Off))) }
        } else {
            { player.controls() }
            { (view == View::Words).then(|| control("record", "Record", true, action(&player, Player::record))) }
            { (view == View::Solve).then(|| control("scramble", "Scramble", true, action(&player, solving::scramble))) }
        }
    };
    let figure = html! { <BoardFigure game={game.clone()} {drawing} {decorate} /> };
    let margin = html! {
        <>
            if is_recording {
                <Recorder player={player.clone()} />
            } else {
                if view == View::Solve {
                    <Comparison player={player.clone()} />
                } else {
                    <Question player={player.clone()} />
                }
                { score::score(&player) }
            }
            <div class="menus">{ panels::board_menus(&player) }{ player.pace_menu() }</div>
            <div class="panels">
                <Panel id="player" title="Playback"><game::Player game={game.clone()} /></Panel>
                <Panel id="loops" title="The loops">{ panels::loops(&player) }</Panel>
                <Panel id="basics" title={panels::basics_title(&setting)}>{ panels::basics(&player) }</Panel>
                <Panel id="conventions" title="Conventions">
                    <ConventionSwitches reading={Reading::default()} />
                    <p class="note">{ prose::CONVENTIONS }</p>
                </Panel>
                if view == View::Solve {
                    <PositionPanel game={game.clone()} />
                }
                <AlgebraPanel {game} />
            </div>
        </>
    };
    let steps = use_memo(setting.conventions.reading, |&reading| steps(reading));
    html! {
        <Exhibit
            class="generators"
            title={LISTING.title}
            tabs={tabs_with(view, choose_view.into())}
            sheet={Sheet { lead: prose::lead(&setting).into(), figure, controls, margin }}
            {steps}
            source={credit(&[BEELER, RAMAKRISHNAN], "")}
        />
    }
}

/// The tiles to tint, and the effect to draw as arrows: that of the loop in hand, or at the end that of the whole.
fn marks(setting: &Setting, player: &Player) -> (Vec<Tile>, Permutation) {
    let Some((performance, done)) = player.progress() else { return Default::default() };
    let Some(round) = performance.round_at(done) else { return Default::default() };
    let is_over = done == performance.walk.len();
    if is_over && setting.view == View::Solve {
        return Default::default();
    }
    let is_small = round.tiles.len() <= 4;
    let loops = &setting.generators.loops;
    let arrows = match (performance.stage_at(done), performance.turn_at(done)) {
        (Some(stage), _) if player.pace() == Pace::Stages => match stage.role {
            Role::Act => loops.effect(&stage.pieces[0]),
            _ => Permutation::default(),
        },
        (_, Some((letter, _))) => loops.effect(&Phrase::from_iter([letter])),
        _ if is_over && (is_small || round.phrase.letters().len() == 1) => round.effect.clone(),
        _ => Permutation::default(),
    };
    (if is_small { round.tiles.clone() } else { Vec::new() }, arrows)
}
