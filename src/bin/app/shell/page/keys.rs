//! The keys that work anywhere on the site, and the list of all keys.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::Overlay;
use super::projector::set_projecting;
use crate::browser::events;
use crate::browser::settings::LETTER_SHORTCUTS;
use crate::exhibits::guest::click_of;
use crate::shell::embed::pass_click_to_deck;
use crate::stage::{Address, use_address};
use crate::widgets::{Checkbox, Dialog, handler, key_list, lazy, undo_by_key};

const KEYS: [(&str, &str); 11] = [
    ("P", "Projector mode on or off"),
    ("PageDown, PageUp", "On the projector, go through the steps, their answers or a solution"),
    ("R", "Reveal the hidden answers"),
    ("S", "Share, embed or export"),
    ("Tab, Enter", "Reach and press anything, in a figure too"),
    ("← ↑ → ↓", "Slide a tile"),
    ("A move’s letter or number", "With no blank, play that move, or with Shift its inverse"),
    ("Shift + arrow", "Turn the ball, globe or cube, or move the disc"),
    ("Ctrl + Z, Ctrl + Y", "Undo and redo"),
    ("Ctrl + V", "Paste a position"),
    ("?", "This list"),
];

/// Listens for the site's keys. It returns the switch for the letters, which speech input can trip.
#[hook]
pub(super) fn use_shortcuts(show: Callback<Overlay>) -> UseStateHandle<bool> {
    let address = use_address();
    let letter_keys = use_state(|| address.is_embedded() || LETTER_SHORTCUTS.get().as_deref() != Some("off"));
    use_effect_with((address, *letter_keys), move |(address, letter_keys)| {
        let (address, letter_keys) = (address.clone(), *letter_keys);
        let listen = move |event: &Event| {
            let event: &KeyboardEvent = event.unchecked_ref();
            // A figure or a question in a lesson has an Undo of its own.
            let is_shortcut = (!event.default_prevented() && undo_by_key(&address, event))
                || (letter_keys && letter(&address, event, &show));
            if is_shortcut || dismiss_code(&address, event) || clicker(&address, event) || escape(&address, event) {
                event.prevent_default();
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&document(), "keydown", options, listen);
        move || drop(listener)
    });
    letter_keys
}

/// The clicker takes a QR code off the screen, with the dialog that it came from.
fn dismiss_code(address: &Address, event: &KeyboardEvent) -> bool {
    let is_click = address.is_projected() && matches!(event.key().as_str(), "PageDown" | "PageUp");
    let open = |selector| document().query_selector(selector).ok().flatten().filter(|_| is_click);
    let dialogs = Vec::from_iter(["dialog.poster", "dialog.share"].into_iter().filter_map(open));
    dialogs.iter().for_each(|dialog| dialog.unchecked_ref::<web_sys::HtmlDialogElement>().close());
    !dialogs.is_empty()
}

fn clicker(address: &Address, event: &KeyboardEvent) -> bool {
    let Some(click) = click_of(event) else { return false };
    let used = address.is_projected() && address.inventory().click(click);
    if !used && (address.is_projected() || address.is_embedded()) {
        pass_click_to_deck(click);
    }
    used
}

fn letter(address: &Address, event: &KeyboardEvent, show: &Callback<Overlay>) -> bool {
    if events::has_modifier(event)
        || event.default_prevented()
        || events::closest(event, "textarea, select, dialog").is_some()
    {
        return false;
    }
    match event.key().to_ascii_lowercase().as_str() {
        "r" if address.is_guessing() || address.is_guided() => address.inventory().reveal_answers(),
        _ if address.is_embedded() => return false,
        "p" => set_projecting(address, !address.is_projected()),
        "s" => show.emit(Overlay::Share),
        "?" => show.emit(Overlay::Keys),
        _ => return false,
    }
    true
}

fn escape(address: &Address, event: &KeyboardEvent) -> bool {
    let is_free = !event.default_prevented() && events::closest(event, "dialog").is_none();
    let leaves = event.key() == "Escape" && is_free && address.is_projected() && !address.is_embedded();
    leaves.then(|| set_projecting(address, false)).is_some()
}

/// The list of all keys, with the switch for the letters.
pub(super) fn dialog(letter_keys: UseStateHandle<bool>, on_close: Callback<()>) -> Html {
    let list = lazy!(extras, keys, letter_keys, |letter_keys: UseStateHandle<bool>| {
        let on_change = handler(letter_keys, |letter_keys, on| {
            LETTER_SHORTCUTS.set(if on { "on" } else { "off" });
            letter_keys.set(on);
        });
        html! { <>{ key_list(&KEYS) }<Checkbox label="Use P, R, S and ? as shortcuts" checked={**letter_keys} {on_change} /></> }
    });
    html! { <Dialog title="Keys" class="keys" {on_close}>{ list }</Dialog> }
}
