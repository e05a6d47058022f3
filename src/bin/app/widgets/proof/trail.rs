//! A game whose trail is kept in the link.

use holonomy::puzzle::{BoardName, Position, Puzzle, Slot, read_slots, write_slots};
use holonomy::topics::parity::Trail;
use holonomy::topics::play::kit::BASIC;
use yew::prelude::*;

use crate::stage::{Address, use_address, use_complaint};
use crate::widgets::game::{GameHandle, use_game};
use crate::widgets::{action, control};

/// The most slides that a link recalls.
const LONGEST_TRAIL: usize = 500;

#[derive(Clone)]
pub struct TrailHandle {
    pub game: GameHandle,
    pub trail: Trail,
    address: Address,
}

#[hook]
pub fn use_trail(board: BoardName) -> TrailHandle {
    let address = use_address();
    let puzzle = use_memo(board, |&board| Puzzle::basic(board).expect("the proofs are about basic boards"));
    let game = use_game(puzzle.clone(), &BASIC);
    let trail = Trail::new(puzzle.board(), &game.game().start(), &game.game().walk()).expect("a game's route is legal");

    let linked = use_memo(address.load_count(), |_| {
        let slots = read_slots(address.route().get("trail").unwrap_or_default(), puzzle.board().slot_count())?;
        match Trail::ending_in(puzzle.board(), &game.position(), &slots) {
            _ if slots.len() > LONGEST_TRAIL + 1 => Err(format!("A trail can have at most {LONGEST_TRAIL} slides.")),
            None if !slots.is_empty() => Err("It must go from neighbour to neighbour, and end at the blank.".into()),
            trail => Ok::<_, String>(trail),
        }
    });
    // A bad trail stays in the address, with its message, until the board is first changed.
    let opening = use_memo(address.load_count(), |_| trail.clone());
    let fault = linked.as_ref().clone().err().filter(|_| *opening == trail);
    use_complaint("trail", fault.clone());
    let (writing, keeps) = (address.clone(), (1..=LONGEST_TRAIL).contains(&trail.slides()));
    use_effect_with(fault.is_none().then(|| keeps.then(|| write_slots(trail.slots()))), move |text| {
        text.iter().for_each(|text| writing.amend(|snapshot| snapshot.route.set("trail", text.clone())));
    });
    let replaying = game.clone();
    use_effect_with(address.load_count(), move |_| {
        if let Ok(Some(trail)) = &*linked {
            replaying.amend(|game| game.retrace(trail.end().clone(), trail.slots()));
        }
    });

    TrailHandle { game, trail, address }
}

impl TrailHandle {
    /// Forgets the position if the board is about to become another.
    pub fn make_way_for(&self, board: BoardName) {
        if board != self.game.puzzle().name() {
            self.address.set("at", None);
        }
    }

    /// Sets out `start` and plays `walk`.
    pub fn show(&self, start: Position, walk: &[Slot]) {
        self.game.set(start);
        self.game.play(walk);
    }

    /// Finishes whatever is playing, and then plays the walk that `plan` makes for the blank's slot.
    pub fn play_next(&self, plan: impl FnOnce(Slot) -> Vec<Slot>) {
        if self.game.is_playing() {
            self.game.seek(usize::MAX);
        }
        self.game.play(&plan(self.game.position().blank()));
    }

    pub fn reset(&self) -> Html {
        let can_reset = !self.trail.end().is_solved() || self.trail.slides() > 0;
        control("reset", "Reset", can_reset, action(&self.game, GameHandle::reset))
    }
}
