//! Work that outlasts the tab. Where storage is blocked or full it lasts as long as the page, and whoever keeps it is told.

use std::cell::RefCell;

use gloo::utils::window;

thread_local! {
    static UNSTORED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub fn get(key: &str) -> Option<String> {
    let stored = || window().local_storage().ok()??.get_item(&format!("holonomy.{key}")).ok()?;
    unstored(key).or_else(stored)
}

fn unstored(key: &str) -> Option<String> {
    UNSTORED.with_borrow(|unstored| unstored.iter().find(|(own, _)| own == key).map(|(_, value)| value.clone()))
}

/// Says whether it was stored.
pub fn set(key: &str, value: &str) -> bool {
    let storage = window().local_storage().ok().flatten();
    let is_stored = storage.is_some_and(|storage| storage.set_item(&format!("holonomy.{key}"), value).is_ok());
    UNSTORED.with_borrow_mut(|unstored| {
        unstored.retain(|(own, _)| own != key);
        unstored.extend((!is_stored).then(|| (key.into(), value.into())));
    });
    is_stored
}

/// Whether the latest value will be lost with the page.
pub fn is_at_risk(key: &str) -> bool {
    unstored(key).is_some()
}
