//! A game as it is shown: its playback, what is picked out, and its place in the link.

use std::rc::Rc;

use super::Speed;
use super::kit::Kit;
use crate::base::{LIGHT, PLAY, Snapshot};
use crate::paste::write_position;
use crate::puzzle::{Game, Move, Puzzle, Tile, read_slots};

/// The unlinked parameter that holds the moves made.
const MOVES: &str = "moves";

/// A game, and the state that the parts round its board share.
#[derive(Clone)]
pub struct GameState {
    game: Game,
    /// It must serve the game's puzzle.
    pub kit: &'static Kit,
    /// How far into the queued walk to play, while it is playing.
    playing_to: Option<usize>,
    /// Counts the walks queued, so that whoever queued one can tell if it is still theirs.
    queues: u32,
    is_lifting: bool,
    fault: Option<String>,
    /// The reader's choice of speed, if there has been one.
    pub chosen_speed: Option<Speed>,
    /// The tiles that are picked out, in every view that shows them, until the next move.
    pub lit: Vec<Tile>,
}

impl GameState {
    /// The game of `puzzle` that `snapshot` holds.
    pub fn new(puzzle: Rc<Puzzle>, kit: &'static Kit, snapshot: &Snapshot) -> Self {
        let game = Game::new(puzzle.clone(), puzzle.goal());
        let mut state = Self {
            game,
            kit,
            playing_to: None,
            queues: 0,
            is_lifting: false,
            fault: None,
            chosen_speed: None,
            lit: Vec::new(),
        };
        state.read(snapshot);
        state
    }

    /// Changes the puzzle. New labels keep the game, and a new board or goal starts the one that `snapshot` holds.
    pub fn set_puzzle(&mut self, puzzle: &Rc<Puzzle>, snapshot: &Snapshot) {
        if puzzle.has_rules_of(self.game.puzzle()) {
            self.game.relabel(puzzle.clone());
        } else {
            self.game = Game::new(puzzle.clone(), puzzle.goal());
            self.read(snapshot);
        }
    }

    /// Takes the position and the moves from `snapshot`, and whatever a step has asked to be played or picked out.
    pub fn read(&mut self, snapshot: &Snapshot) {
        let puzzle = self.game.puzzle().clone();
        let text = snapshot.route.get("at").filter(|text| !text.is_empty());
        let linked = text.map(|text| (self.kit.read_position)(text, &puzzle)).transpose();
        let fault = linked.clone().err();
        let position = linked.ok().flatten().unwrap_or_else(|| puzzle.goal());
        self.change(|game| game.restore(position, snapshot.unlinked.get(MOVES)));
        self.fault = fault;
        let slots = |name| read_slots(snapshot.unlinked.get(name)?, puzzle.board().slot_count()).ok();
        self.lit.extend(slots(LIGHT).iter().flatten().map(|&slot| self.game.position().tile_at(slot)));
        if let Some(walk) = slots(PLAY) {
            self.queue(&walk);
            self.play_to(usize::MAX);
        }
    }

    /// Puts the position and the moves into `snapshot`. A bad position stays there until the board is first changed.
    pub fn write(&self, snapshot: &mut Snapshot) {
        if self.fault.is_none() {
            let (puzzle, position) = (self.game.puzzle().with_usual_labels(), self.game.position());
            snapshot.route.set("at", (!puzzle.is_solved(position)).then(|| write_position(&puzzle, position)));
            for (name, value) in [(MOVES, self.game.record()), (PLAY, None), (LIGHT, None)] {
                snapshot.unlinked.set(name, value);
            }
        }
    }

    /// What is wrong with the position that was read.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// The game itself.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Changes the game, pausing any playback.
    pub fn change(&mut self, change: impl FnOnce(&mut Game)) {
        change(&mut self.game);
        (self.playing_to, self.fault, self.lit) = (None, None, Vec::new());
    }

    /// Lines up `walk` from the present position, paused. An illegal walk does nothing.
    pub fn queue(&mut self, walk: &[impl Copy + Into<Move>]) {
        self.queues += u32::from(self.game.queue(walk).is_ok());
        self.pause();
    }

    /// Identifies the queued walk, if the board is on one.
    pub fn queue_number(&self) -> Option<u32> {
        self.game.playback().map(|_| self.queues)
    }

    /// Plays the queued walk until `done` of its moves have been made.
    pub fn play_to(&mut self, done: usize) {
        let goal = self.game.playback().map(|playback| (playback.done, done.min(playback.total)));
        (self.playing_to, self.is_lifting) = (goal.filter(|(now, goal)| now < goal).map(|(_, goal)| goal), false);
    }

    /// Stops playing.
    pub fn pause(&mut self) {
        self.playing_to = None;
    }

    /// Makes up to `moves` more of those that are being played.
    pub fn tick(&mut self, moves: usize) {
        let Some((goal, playback)) = self.playing_to.zip(self.game.playback()) else { return };
        self.change(|game| game.seek(goal.min(playback.done.saturating_add(moves))));
        self.play_to(goal);
    }

    /// Pauses one move further along the queued walk or back, and says whether there was such a move.
    pub fn step(&mut self, forward: bool) -> bool {
        let Some(playback) = self.game.playback() else { return false };
        let wanted = if forward { Some(playback.done + 1) } else { playback.done.checked_sub(1) };
        wanted.filter(|&done| done <= playback.total).map(|done| self.change(|game| game.seek(done))).is_some()
    }

    /// Whether moves are being made unasked.
    pub fn is_playing(&self) -> bool {
        self.playing_to.is_some()
    }

    /// How fast they are made.
    pub fn speed(&self) -> Speed {
        self.chosen_speed.unwrap_or(Speed::suiting(self.game.playback().map_or(0, |playback| playback.total)))
    }

    /// Whether a press lifts a tile, and does not slide it.
    pub fn is_lifting(&self) -> bool {
        self.is_lifting
    }

    /// Switches lifting on or off, and pauses.
    pub fn set_lifting(&mut self, is_lifting: bool) {
        (self.is_lifting, self.playing_to) = (is_lifting, None);
    }
}
