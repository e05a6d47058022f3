//! Effects: all that the app asks of the browser, apart from drawing and the page's address.

pub mod batch;
pub mod clipboard;
pub mod engine;
pub mod events;
pub mod files;
pub mod input;
pub mod kept;
pub mod services;
pub mod session;
pub mod settings;
mod split;

pub(crate) use split::split;
pub use split::{Fetch, NOT_FETCHED};

use gloo::utils::window;
use holonomy::puzzle::{Random, seeded};

/// A generator that gives different numbers each time.
pub fn fresh_random() -> Random {
    seeded(js_sys::Math::random().to_bits())
}

/// The time in milliseconds, on the clock of animation frames.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

/// Goes to `route` as a link to it would.
pub fn visit(route: &holonomy::base::Route) {
    let _ = gloo::utils::window().location().set_hash(&route.to_string());
}
