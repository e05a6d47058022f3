use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Interval;
use holonomy::catalog::Puzzle;
use holonomy::paste::{read_position, write_position};
use holonomy::play::Game;
use holonomy::puzzle::{Position, Slot, Tile, scramble};
use holonomy::route::with_spaces;
use holonomy::share::GapCheck;
use yew::prelude::*;

use super::speed::Speed;
use crate::browser::fresh_random;
use crate::stage::{Claim, Click, Offer, use_address, use_complaint, use_offer};
use crate::widgets::action;

/// A game, and the view state that the parts round a board share.
struct Table {
    game: Game,
    /// How far into the queued route to play, while it is playing.
    playing_to: Option<usize>,
    /// The reader's choice, if there has been one.
    speed: Option<Speed>,
    /// Counts the routes queued, so that whoever queued one can tell if it is still theirs.
    queue_number: u32,
    lit: Vec<Tile>,
    lifting: bool,
    /// Counts changes, so that handles from different moments are unequal.
    version: u32,
}

/// A shared game. Every method that changes it also redraws whatever shows it.
#[derive(Clone)]
pub struct GameHandle {
    table: Rc<RefCell<Table>>,
    version: u32,
    redraw: UseForceUpdateHandle,
}

impl PartialEq for GameHandle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.table, &other.table) && self.version == other.version
    }
}

/// A game of `puzzle` whose position is the link's `at`. New labels keep the game, and a new board
/// starts another.
#[hook]
pub fn use_game(puzzle: Rc<Puzzle>) -> GameHandle {
    let address = use_address();
    let is_guided = address.is_guided();
    let linked = |puzzle: &Puzzle| match address.route().get("at") {
        Some(text) if !text.is_empty() => read_position(&with_spaces(text), Some(puzzle)).map(|read| read.position),
        _ => Ok(puzzle.board().solved()),
    };
    let begin = || Game::new(puzzle.clone(), linked(&puzzle).unwrap_or_else(|_| puzzle.board().solved()));
    let table = use_mut_ref(|| Table {
        game: begin(),
        playing_to: None,
        speed: None,
        queue_number: 0,
        lit: Vec::new(),
        lifting: false,
        version: 0,
    });
    {
        let mut table = table.borrow_mut();
        if *table.game.puzzle() != puzzle {
            table.version += 1;
            if table.game.puzzle().board() == puzzle.board() {
                table.game.relabel(puzzle.clone());
            } else {
                (table.game, table.playing_to, table.lit) = (begin(), None, Vec::new());
            }
        }
    }
    let version = table.borrow().version;
    let game = GameHandle { table, version, redraw: use_force_update() };

    // A bad position stays in the address, with its message, until the board is first changed.
    let fault = use_memo((), |()| linked(&puzzle).err().map(|error| (puzzle.clone(), error.to_string())));
    let untouched = !game.game().can_undo() && !game.game().can_redo();
    let fault = fault.as_ref().as_ref().filter(|(linked, _)| untouched && linked.board() == puzzle.board());
    use_complaint("at", fault.map(|(_, reason)| reason.clone()));
    use_effect_with((puzzle.clone(), game.position(), fault.is_some()), move |(puzzle, position, is_bad)| {
        if !is_bad {
            address.set("at", (!position.is_solved()).then(|| write_position(&puzzle.with_usual_labels(), position)));
        }
    });

    let (exported, clicked) = (game.clone(), game.clone());
    use_offer(Some(Offer::Group((move |()| GapCheck::of_board(&exported.puzzle(), &exported.position())).into())));
    use_offer(Some(Offer::Clicker(Claim::Route, (move |click| clicked.click(click)).into())));

    let is_demonstrating = is_guided && game.is_playing();
    use_offer(
        is_demonstrating.then(|| Offer::forward(Claim::Demonstration, action(&game, |game| game.tick(usize::MAX)))),
    );

    let ticking = game.clone();
    use_effect_with(game.is_playing().then(|| game.speed().tick()), move |tick| {
        let timer = tick.map(|(milliseconds, moves)| Interval::new(milliseconds, move || ticking.tick(moves)));
        move || drop(timer)
    });
    game
}

impl GameHandle {
    /// The game as it is now. Let go of it before calling a method that changes it.
    pub fn game(&self) -> Ref<'_, Game> {
        Ref::map(self.table.borrow(), |table| &table.game)
    }

    pub fn puzzle(&self) -> Rc<Puzzle> {
        self.game().puzzle().clone()
    }

    pub fn position(&self) -> Position {
        self.game().position().clone()
    }

    fn update(&self, change: impl FnOnce(&mut Table)) {
        {
            let mut table = self.table.borrow_mut();
            change(&mut table);
            table.version += 1;
        }
        self.redraw.force_update();
    }

    /// Changes the game, pausing any playback.
    fn act(&self, change: impl FnOnce(&mut Game)) {
        self.update(|table| {
            change(&mut table.game);
            table.playing_to = None;
            table.lit.clear();
        });
    }

    /// Moves the blank along `route` at once. An illegal route does nothing.
    pub fn slide(&self, route: &[Slot]) {
        self.act(|game| game.slide(route).unwrap_or_default());
    }

    /// Sets the tiles out afresh.
    pub fn set(&self, position: Position) {
        self.act(|game| game.set(position));
    }

    pub fn undo(&self) {
        self.act(Game::undo);
    }

    pub fn redo(&self) {
        self.act(Game::redo);
    }

    pub fn reset(&self) {
        self.act(Game::reset);
    }

    pub fn scramble(&self) {
        if let Some(position) = scramble(self.puzzle().board(), &mut fresh_random()) {
            self.set(position);
        }
    }

    /// Lines up `route` from the present position, paused. An illegal route does nothing.
    pub fn queue(&self, route: &[Slot]) {
        self.update(|table| {
            table.queue_number += u32::from(table.game.queue(route).is_ok());
            table.playing_to = None;
        });
    }

    /// Identifies the queued route, if the board is on one.
    pub fn queue_number(&self) -> Option<u32> {
        self.game().playback().map(|_| self.table.borrow().queue_number)
    }

    /// Plays `route` move by move from the present position.
    pub fn play(&self, route: &[Slot]) {
        self.queue(route);
        self.resume();
    }

    /// Plays the queued route to its end.
    pub fn resume(&self) {
        self.play_to(usize::MAX);
    }

    /// Plays the queued route until `done` of its moves have been made.
    pub fn play_to(&self, done: usize) {
        self.update(|table| {
            let ahead = table.game.playback().filter(|playback| playback.done < done.min(playback.total));
            table.playing_to = ahead.map(|playback| done.min(playback.total));
            table.lifting = false;
        });
    }

    pub fn pause(&self) {
        self.update(|table| table.playing_to = None);
    }

    /// Jumps to the moment when `done` of the queued moves have been made.
    pub fn seek(&self, done: usize) {
        self.act(|game| game.seek(done));
    }

    /// Takes one step along the queued route, and says whether there was one to take.
    pub(super) fn click(&self, click: Click) -> bool {
        let Some(playback) = self.game().playback() else { return false };
        let wanted = if click == Click::Forward { Some(playback.done + 1) } else { playback.done.checked_sub(1) };
        wanted.filter(|&done| done <= playback.total).map(|done| self.seek(done)).is_some()
    }

    fn tick(&self, moves: usize) {
        self.update(|table| {
            let Some((goal, playback)) = table.playing_to.take().zip(table.game.playback()) else { return };
            let done = goal.min(playback.done.saturating_add(moves));
            table.game.seek(done);
            table.lit.clear();
            table.playing_to = (done < goal).then_some(goal);
        });
    }

    pub fn is_playing(&self) -> bool {
        self.table.borrow().playing_to.is_some()
    }

    pub(super) fn speed(&self) -> Speed {
        let suited = Speed::suiting(self.game().playback().map_or(0, |playback| playback.total));
        self.table.borrow().speed.unwrap_or(suited)
    }

    pub(super) fn set_speed(&self, speed: Speed) {
        self.update(|table| table.speed = Some(speed));
    }

    /// The tiles that are picked out, in every view that shows them, until the next move.
    pub fn lit(&self) -> Vec<Tile> {
        self.table.borrow().lit.clone()
    }

    pub fn light(&self, tiles: Vec<Tile>) {
        if self.lit() != tiles {
            self.update(|table| table.lit = tiles);
        }
    }

    pub fn is_lifting(&self) -> bool {
        self.table.borrow().lifting
    }

    /// What to say in place of the lead while tiles are being lifted.
    pub fn lifting_advice(&self) -> Option<AttrValue> {
        self.is_lifting().then(|| match self.puzzle().board().sides() {
            1 => "Choose any two tiles, or drag one onto another, to swap them.".into(),
            _ => "Choose any two tiles to swap them, or the same tile twice to turn it.".into(),
        })
    }

    pub fn set_lifting(&self, lifting: bool) {
        self.update(|table| (table.lifting, table.playing_to) = (lifting, None));
    }
}
