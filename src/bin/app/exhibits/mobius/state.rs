//! The state that the tabs share, and the things that all of them do to the board.

use std::rc::Rc;

use holonomy::base::{Choice, number_in, quoted};
use holonomy::group::{Conventions, Reading};
use holonomy::puzzle::{BoardName, Puzzle, Slot, TRICKY_SIX_WORD};
use holonomy::scene::{Point, point};
use holonomy::topics::mobius::{
    Arrangement, Manoeuvre, Matrix, Placement, Shortest, Sieve, TypedMap, greatest_distance, read_letters,
    read_linked_map,
};
use holonomy::topics::play::kit::BASIC;
use yew::prelude::*;

use super::wheels::Shape;
use crate::stage::{Address, Param, use_address, use_conventions, use_param, use_read};
use crate::widgets::game::{GameHandle, LiftButton, Player, use_game};
use crate::widgets::{Button, Control, action, control};

pub(super) const READING: Reading = Reading::TileToSlot;

/// How many of a reader's own anagrams are kept.
pub(super) const MOST_TRIED: usize = 12;

pub(super) struct State {
    pub address: Address,
    pub game: GameHandle,
    pub conventions: Conventions,
    /// The board once its blank has walked to the centre.
    pub arrangement: Arrangement,
    pub typed: Option<TypedMap>,
    pub sieve: Param<Sieve>,
    pub matrix: Matrix,
    pub within: usize,
    pub word: String,
    pub tried: Vec<String>,
    pub manoeuvre: Param<Manoeuvre>,
    pub generators: Vec<Manoeuvre>,
    pub placement: Placement,
    pub shape: Param<Shape>,
    pub turn: Point,
}

#[hook]
pub(super) fn use_mobius(lettered: bool) -> State {
    let address = use_address();
    let conventions = use_conventions(READING);
    let typed = use_read("map", move |text| read_linked_map(text, conventions.product));
    let matrix = use_read("matrix", read_matrix).unwrap_or(Matrix::new([1, 2, 3, 4]));
    let within = use_read("within", read_moves).unwrap_or_else(greatest_distance);
    let word = use_read("word", read_letters).unwrap_or_else(|| TRICKY_SIX_WORD.into());
    let tried = use_read("tried", |list| members(list).take(MOST_TRIED).map(read_letters).collect());
    let generators = use_read("with", read_generators).unwrap_or(vec![Manoeuvre::OutShuffle, Manoeuvre::InShuffle]);
    let placement = use_read("place", str::parse).unwrap_or_default();
    let turn = use_read("turn", read_turn).unwrap_or(point(6.0, -5.0));

    let puzzle = use_memo(lettered.then(|| word.clone()), |word| {
        word.as_deref().and_then(Puzzle::lettered_tricky_six).unwrap_or_else(|| Puzzle::new(BoardName::TrickySix))
    });
    let game = use_game(puzzle, &BASIC);
    State {
        arrangement: Arrangement::of(&game.position()).unwrap_or(Arrangement::SOLVED),
        sieve: use_param("keep", Sieve::All),
        manoeuvre: use_param("move", Manoeuvre::Cut),
        shape: use_param("shape", Shape::Wheels),
        tried: tried.unwrap_or_default(),
        address,
        game,
        conventions,
        typed,
        matrix,
        within,
        word,
        generators,
        placement,
        turn,
    }
}

fn members(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').filter(|member| !member.is_empty())
}

fn read_matrix(text: &str) -> Result<Matrix, String> {
    Matrix::from_pqrs(text).ok_or_else(|| format!("{} is not four digits, such as 1234.", quoted(text)))
}

fn read_moves(text: &str) -> Result<usize, String> {
    number_in(&(0..=greatest_distance()), text)
}

fn read_generators(list: &str) -> Result<Vec<Manoeuvre>, String> {
    let named = members(list).map(Manoeuvre::named).collect::<Result<Vec<_>, _>>()?;
    Ok(Manoeuvre::ALL.iter().copied().filter(|manoeuvre| named.contains(manoeuvre)).collect())
}

fn read_turn(text: &str) -> Result<Point, String> {
    let degrees = |part: &str| part.parse::<i16>().ok().map(f32::from);
    let turn = text.split_once(',').and_then(|(right, down)| Some(point(degrees(right)?, degrees(down)?)));
    turn.ok_or_else(|| format!("{} is not two whole numbers of degrees, such as 30,-10.", quoted(text)))
}

impl State {
    /// Slides to `goal` by a shortest walk or, if there is none, lifts the tiles there.
    pub fn go_to(&self, goal: Arrangement) {
        match Shortest::between(&self.game.position(), goal) {
            Some(shortest) => self.game.play(&shortest.walk),
            None => self.game.set(goal.position()),
        }
    }

    /// Sets out `start`, and goes from there to `goal`.
    pub fn perform(&self, start: Arrangement, goal: Arrangement) {
        if self.game.position() != start.position() {
            self.game.set(start.position());
        }
        self.go_to(goal);
    }

    /// Where the walk that is playing will end or, if none is, the present arrangement.
    pub fn destination(&self) -> Arrangement {
        let queued = self.game.game().queued().filter(|_| self.game.is_playing());
        let end = queued.and_then(|(start, walk)| self.game.puzzle().after(&start, &walk).ok());
        end.as_ref().and_then(Arrangement::of).unwrap_or(self.arrangement)
    }

    /// `arrangement` in the labels that are on the tiles.
    pub fn spell(&self, arrangement: Arrangement) -> String {
        arrangement.spell(self.game.puzzle().labels())
    }

    /// The blank's shortest walk to the centre.
    pub fn way_home(&self) -> Vec<Slot> {
        let puzzle = self.game.puzzle();
        puzzle.board().shortest_walk(self.game.position().blank(), puzzle.board().home())
    }

    /// Which arrangement the figures show, and how it comes from the board if the blank is away.
    pub fn position_note(&self) -> Html {
        let (puzzle, position) = (self.game.puzzle(), self.game.position());
        let tiles: Vec<&str> = self.way_home().iter().map(|&slot| puzzle.label(position.tile_at(slot))).collect();
        let spelled = self.spell(self.arrangement);
        let note = match tiles[..] {
            _ if self.game.is_playing() => format!("The board is on its way to {}.", self.spell(self.destination())),
            [] => format!("Clockwise from the top, the board reads {spelled}."),
            _ => format!("The blank is away. Slide {} to get {spelled}.", tiles.join(" then ")),
        };
        html! { <p class={classes!("note", "position", (!tiles.is_empty()).then_some("away"))}>{ note }</p> }
    }

    pub fn player(&self) -> Html {
        html! { <Player game={self.game.clone()} /> }
    }

    pub fn reset_control(self: &Rc<Self>) -> Html {
        let reset = action(self, |state| state.game.set(Arrangement::SOLVED.position()));
        control("reset", "Reset", !self.game.position().is_solved(), reset)
    }

    pub fn board_controls(self: &Rc<Self>) -> Html {
        let (game, position) = (&self.game, self.game.position());
        let is_solvable = game.verdict().is_solvable();
        // While the class is guessing a disabled button would give the verdict away, so asking reveals it instead.
        let can_solve = !position.is_solved() && (is_solvable || self.address.is_guessing());
        let solve = action(self, move |state| match is_solvable {
            true => state.go_to(Arrangement::SOLVED),
            false => state.address.inventory().reveal_answers(),
        });
        html! {
            <>
                <Control id="scramble" name="Scramble">
                    <Button label="Scramble" primary=true on_press={action(game, GameHandle::scramble)} />
                </Control>
                { self.reset_control() }
                { control("solve", "Solve", can_solve, solve) }
                <LiftButton game={game.clone()} />
            </>
        }
    }

    /// A button for each arrangement, which takes the board there.
    pub fn choices(self: &Rc<Self>, arrangements: &[Arrangement]) -> Html {
        let choice = |&goal: &Arrangement| {
            let pressed = self.game.position() == goal.position();
            html! { <Button label={self.spell(goal)} {pressed} on_press={action(self, move |state| state.go_to(goal))} /> }
        };
        html! { <div class="choices">{ for arrangements.iter().map(choice) }</div> }
    }
}
