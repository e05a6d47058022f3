//! Playback, and a game's place in the link.

use std::rc::Rc;

use holonomy::base::{Cue, Snapshot};
use holonomy::puzzle::{Puzzle, read_slots};
use holonomy::topics::play::GameState;
use holonomy::topics::play::kit::FULL;

fn opened(route: &str) -> (GameState, Snapshot) {
    let snapshot = Snapshot { route: route.parse().unwrap(), ..Snapshot::default() };
    (GameState::new(Rc::new(Puzzle::new("2x2".parse().unwrap())), &FULL, &snapshot), snapshot)
}

/// The solved board, with one lap of the blank lined up.
fn queued() -> GameState {
    let mut state = opened("/play/2x2").0;
    state.queue(&read_slots("3,1,2,4", 4).unwrap());
    state
}

fn shown(state: &GameState) -> String {
    state.game().puzzle().spell(state.game().position())
}

#[test]
fn ticks_play_as_far_as_was_asked_and_no_further() {
    let mut state = queued();
    state.tick(1);
    assert_eq!(state.game().move_count(), 0);
    state.play_to(3);
    state.tick(2);
    assert_eq!((state.game().move_count(), state.is_playing()), (2, true));
    state.tick(usize::MAX);
    assert_eq!((state.game().move_count(), state.is_playing()), (3, false));
}

#[test]
fn stepping_pauses_and_stops_at_the_ends() {
    let mut state = queued();
    state.play_to(usize::MAX);
    assert!(!state.step(false));
    assert_eq!([(); 5].map(|()| state.step(true)), [true, true, true, true, false]);
    assert_eq!((shown(&state), state.is_playing()), ("2,3,1,_".into(), false));
}

#[test]
fn a_queue_keeps_its_number_until_another_replaces_it() {
    let mut state = queued();
    let number = state.queue_number();
    state.step(true);
    state.queue(&read_slots("2", 4).unwrap());
    assert_eq!(state.queue_number(), number, "an illegal walk is no queue");
    state.queue(&read_slots("1", 4).unwrap());
    assert!(state.queue_number().is_some_and(|new| Some(new) != number));
}

#[test]
fn a_snapshot_brings_back_the_position_and_the_moves() {
    let (mut state, (mut other, mut snapshot)) = (queued(), opened("/play/2x2"));
    state.change(|game| game.seek(3));
    state.write(&mut snapshot);
    other.read(&snapshot);
    assert_eq!((shown(&other), other.game().walk()), (shown(&state), state.game().walk()));
}

#[test]
fn a_bad_position_stays_in_the_link_until_the_first_move() {
    let (mut state, mut snapshot) = opened("/play/2x2?at=1,1,2,0");
    state.write(&mut snapshot);
    assert!(state.fault().is_some() && snapshot.route.get("at") == Some("1,1,2,0"));
    state.change(|game| game.slide(&read_slots("3", 4).unwrap()).unwrap());
    state.write(&mut snapshot);
    assert_eq!((state.fault(), snapshot.route.get("at")), (None, Some("1,2,0,3")));
}

#[test]
fn a_step_is_played_once() {
    let (mut state, mut snapshot) = opened("/play/2x2");
    Cue { set: "at=1,2,0,3".into(), play: Some("1".into()), light: None }.apply(&mut snapshot);
    state.read(&snapshot);
    state.tick(1);
    state.write(&mut snapshot);
    state.read(&snapshot);
    assert_eq!((shown(&state), state.is_playing()), ("_,2,1,3".into(), false));
}
