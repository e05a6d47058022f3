use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Interval;
use holonomy::puzzle::{Game, Move, Position, Puzzle, Tile, Verdict};
use holonomy::topics::play::GameState;
use holonomy::topics::play::kit::Kit;
use yew::prelude::*;

use super::kit::{best_kit, refused_by};
use crate::browser::fresh_random;
use crate::stage::{Address, Claim, Click, Offer, Store, use_address, use_complaint, use_offer, use_store};
use crate::widgets::action;

/// A shared game. Every method that changes it also redraws whatever shows it, and writes it into the address.
#[derive(Clone, PartialEq)]
pub struct GameHandle {
    pub(super) state: Store<GameState>,
    pub(super) address: Address,
    /// The load that the game was last read from.
    loaded: Rc<RefCell<u32>>,
}

/// A game of `puzzle` whose position is the link's `at`. New labels keep the game, and a new board
/// starts another. `kit` is the least that serves the puzzle, and the full one is fetched if the link needs it.
#[hook]
pub fn use_game(puzzle: Rc<Puzzle>, kit: &'static Kit) -> GameHandle {
    let game = use_unchecked_game(puzzle, kit);
    // The GAP code states the verdict and the group.
    let is_secret = ["verdict", "group", "board"].iter().any(|id| game.address.hides(id));
    let exported = game.clone();
    use_offer((!is_secret).then(|| Offer::Board((move |()| (exported.puzzle(), exported.position())).into())));
    game
}

/// The same with no GAP code to export, for a board that poses a question.
#[hook]
pub fn use_unchecked_game(puzzle: Rc<Puzzle>, kit: &'static Kit) -> GameHandle {
    let (address, kit) = (use_address(), best_kit(kit));
    let state = use_store(|| GameState::new(puzzle.clone(), kit, address.snapshot()));
    let loaded = use_mut_ref(|| address.load_count());
    let is_replaced = loaded.replace(address.load_count()) != address.load_count();
    state.update_quietly(|state| {
        state.kit = kit;
        state.set_puzzle(&puzzle, address.snapshot());
        if is_replaced {
            state.read(address.snapshot());
        }
    });
    let game = GameHandle { state, address, loaded };
    // When the board has just changed, the position is left over from the last one, and the exhibit may be about to replace it.
    let (is_refused, was_refused) = (game.state.get().fault().is_some(), use_mut_ref(|| true));
    if (was_refused.replace(is_refused) || is_replaced) && is_refused {
        refused_by(kit, &game.address);
    }
    use_complaint("at", game.state.get().fault().map(String::from));
    // A link may spell its position in any way, and is rewritten in the usual one.
    let written = game.clone();
    use_effect_with((puzzle, game.address.load_count()), move |_| written.write());

    let clicked = game.clone();
    use_offer(Some(Offer::Clicker(Claim::Walk, (move |click| clicked.click(click)).into())));
    let finish = action(&game, |game| game.tick(usize::MAX));
    use_offer((game.address.is_guided() && game.is_playing()).then(|| Offer::forward(Claim::Demonstration, finish)));

    let ticking = game.clone();
    use_effect_with(game.is_playing().then(|| game.state.get().speed().tick()), move |tick| {
        let timer = tick.map(|(milliseconds, moves)| Interval::new(milliseconds, move || ticking.tick(moves)));
        move || drop(timer)
    });
    game
}

impl GameHandle {
    /// The game as it is now. Let go of it before calling a method that changes it.
    pub fn game(&self) -> Ref<'_, Game> {
        Ref::map(self.state.get(), GameState::game)
    }

    pub fn puzzle(&self) -> Rc<Puzzle> {
        self.game().puzzle().clone()
    }

    pub fn position(&self) -> Position {
        self.game().position().clone()
    }

    pub(super) fn kit(&self) -> &'static Kit {
        self.state.get().kit
    }

    pub fn verdict(&self) -> Verdict {
        (self.kit().verdict)(&self.puzzle(), &self.position())
    }

    fn write(&self) {
        // A position that a step has just set, and that is yet to be read, must not be written over.
        if *self.loaded.borrow() == self.address.latest_load_count() {
            self.address.amend(|snapshot| self.state.get().write(snapshot));
        }
    }

    /// Changes the game as part of the latest step to undo, pausing any playback.
    pub fn amend(&self, change: impl FnOnce(&mut Game)) {
        self.state.update(|state| state.change(change));
        self.write();
    }

    /// The same as a step of its own.
    fn act(&self, change: impl FnOnce(&mut Game)) {
        self.address.begin_action();
        self.amend(change);
    }

    /// Makes some moves, or moves the blank along a walk, at once. If any is illegal it does nothing.
    pub fn slide(&self, walk: &[impl Copy + Into<Move>]) {
        self.act(|game| game.slide(walk).unwrap_or_default());
    }

    /// Sets the tiles out afresh.
    pub fn set(&self, position: Position) {
        self.act(|game| game.set(position));
    }

    pub fn reset(&self) {
        self.act(Game::reset);
    }

    pub fn scramble(&self) {
        if let Some(position) = (self.kit().scramble)(&self.puzzle(), &mut fresh_random()) {
            self.set(position);
        }
    }

    pub fn queue(&self, walk: &[impl Copy + Into<Move>]) {
        self.state.update(|state| state.queue(walk));
    }

    pub fn queue_number(&self) -> Option<u32> {
        self.state.get().queue_number()
    }

    /// Plays `walk` move by move from the present position.
    pub fn play(&self, walk: &[impl Copy + Into<Move>]) {
        self.queue(walk);
        self.resume();
    }

    /// Plays the queued walk to its end.
    pub fn resume(&self) {
        self.play_to(usize::MAX);
    }

    pub fn play_to(&self, done: usize) {
        self.address.begin_action();
        self.state.update(|state| state.play_to(done));
    }

    pub fn pause(&self) {
        self.state.update(GameState::pause);
    }

    /// Jumps to the moment when `done` of the queued moves have been made.
    pub fn seek(&self, done: usize) {
        self.act(|game| game.seek(done));
    }

    pub(super) fn click(&self, click: Click) -> bool {
        self.address.begin_action();
        self.state.update(|state| state.step(click == Click::Forward)).then(|| self.write()).is_some()
    }

    fn tick(&self, moves: usize) {
        self.state.update(|state| state.tick(moves));
        self.write();
    }

    pub fn is_playing(&self) -> bool {
        self.state.get().is_playing()
    }

    pub fn lit(&self) -> Vec<Tile> {
        self.state.get().lit.clone()
    }

    pub fn light(&self, tiles: Vec<Tile>) {
        if self.lit() != tiles {
            self.state.update(|state| state.lit = tiles);
        }
    }

    pub fn is_lifting(&self) -> bool {
        self.state.get().is_lifting()
    }

    /// What to say in place of the lead while tiles are being lifted.
    pub fn lifting_advice(&self) -> Option<AttrValue> {
        self.is_lifting().then(|| match self.puzzle().board().sides() {
            1 => "Choose any two tiles, or drag one onto another, to swap them.".into(),
            _ => "Choose any two tiles to swap them, or the same tile twice to turn it.".into(),
        })
    }

    pub fn set_lifting(&self, lifting: bool) {
        self.state.update(|state| state.set_lifting(lifting));
    }
}
