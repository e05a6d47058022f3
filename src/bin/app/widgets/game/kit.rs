//! Fetching the kit that serves every game.

use std::cell::Cell;

use holonomy::paste::Pasted;
use holonomy::topics::play::kit::{FULL, Kit};
use holonomy::topics::play::problem_route;
use wasm_split_helpers::SplitLoaderError;

use crate::browser::split;
use crate::stage::Address;

thread_local! {
    static HELD: Cell<Option<&'static Kit>> = const { Cell::new(None) };
}

/// The full kit once its code has come, and until then `least`.
pub fn best_kit(least: &'static Kit) -> &'static Kit {
    HELD.get().unwrap_or(least)
}

split!(boards, fetch_holder: fn() = hold_full_kit);

pub async fn fetch_full_kit() -> Result<(), SplitLoaderError> {
    fetch_holder().await.map(|hold| hold())
}

/// Says that `kit` has failed to read something in the link. Unless it reads all that can be read, the exhibit waits for the one that does.
pub fn refused_by(kit: &Kit, address: &Address) {
    if !kit.reads_any_text {
        address.wait_for(|| Box::pin(async { fetch_full_kit().await.ok() }));
    }
}

/// Whatever calls this is fetched with the full kit, so that a board on show can change to any other without a wait.
pub(super) fn hold_full_kit() {
    HELD.set(Some(&FULL));
}

/// Goes to the board and the goal that a pasted position has, keeping the settings that still apply.
pub fn go_to_problem(address: &Address, Pasted { puzzle, position, .. }: &Pasted) {
    hold_full_kit();
    address.change(|route| *route = problem_route(route.clone(), puzzle, position));
}
