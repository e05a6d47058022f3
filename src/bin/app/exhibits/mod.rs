//! The screens. Each is a component whose whole state is its route.

mod atlas;
mod bundles;
mod codes;
mod example;
mod gallery;
mod generators;
mod group_lab;
pub mod guest;
mod hamilton;
mod hoffman_singleton;
mod homework;
mod lesson;
mod listing;
mod m13;
mod magic_hexagon;
mod mobius;
mod onward;
mod outer_automorphism;
mod parity;
mod permutations;
mod pg24;
mod pg32;
mod play;
mod snake;
mod sources;
mod steiner;
mod structures;
mod wilson;
mod worksheet;

use holonomy::base::{Route, quoted};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::stage::use_address;
use crate::widgets::{Alert, Button, Complaint, Link, action};
use bundles::{Bundle, Loading, use_bundle};
pub use listing::{ENTRIES, Entry, Section};
use listing::{Listing, no_picture};

/// Every exhibit in teaching order, with the bundle that holds its code unless the core does.
const LISTINGS: &[(Listing, Option<Bundle>)] = &[
    (play::FIFTEEN, None),
    (play::COILED, None),
    (play::TRICKY_SIX, None),
    (play::RAINBOW_BALL, Some(Bundle::Boards)),
    (wilson::LISTING, Some(Bundle::Graphs)),
    (play::HYPERBOLIC_29, Some(Bundle::Boards)),
    (play::HYPERBOLIC_12, Some(Bundle::Boards)),
    (play::FIFTEEN_PLUS_FOUR, Some(Bundle::Boards)),
    (play::CONTINENTAL_DRIFT, Some(Bundle::Boards)),
    (play::POCKET_CUBE, Some(Bundle::Boards)),
    (play::TOPSPIN, Some(Bundle::Boards)),
    (play::HUNGARIAN_RINGS, Some(Bundle::Boards)),
    (play::MOVES, Some(Bundle::LinkedBoards)),
    (m13::LISTING, Some(Bundle::Conway)),
    (permutations::LISTING, Some(Bundle::Algebra)),
    (parity::LISTING, Some(Bundle::Proofs)),
    (generators::LISTING, Some(Bundle::Generators)),
    (snake::LISTING, Some(Bundle::Proofs)),
    (hamilton::LISTING, Some(Bundle::Proofs)),
    (group_lab::LISTING, Some(Bundle::Groups)),
    (atlas::LISTING, Some(Bundle::Atlas)),
    (magic_hexagon::LISTING, Some(Bundle::Hexagon)),
    (mobius::LISTING, Some(Bundle::Mobius)),
    (outer_automorphism::LISTING, Some(Bundle::Six)),
    (pg24::LISTING, Some(Bundle::Planes)),
    (pg32::LISTING, Some(Bundle::Planes)),
    (hoffman_singleton::LISTING, Some(Bundle::HoffmanSingleton)),
    (steiner::LISTING, Some(Bundle::Designs)),
    (codes::LISTING, Some(Bundle::Designs)),
    (lesson::course::LISTING, Some(Bundle::Extras)),
    (lesson::LISTING, Some(Bundle::Lessons)),
    (worksheet::LISTING, Some(Bundle::Worksheets)),
    (homework::MARKING, Some(Bundle::Marking)),
    (homework::HOMEWORK, Some(Bundle::Homework)),
    (homework::HAND_IN, Some(Bundle::Homework)),
    (gallery::LISTING, Some(Bundle::Gallery)),
    (example::LISTING, Some(Bundle::Extras)),
];

const COUNT: usize = LISTINGS.len();

/// Waits until the exhibit at `route` can be drawn, or has failed to come.
pub async fn prepare(route: &Route) {
    let board = play::board_in(route.path()).and_then(Result::ok);
    let for_board = board.filter(|&name| !play::is_in_core(name, route)).map(|_| Bundle::Boards);
    if let Some(bundle) = holder_of(route.path()).and_then(|entry| entry.bundle).or(for_board) {
        drop(bundle.fetch().await);
    }
}

/// Whichever exhibit the address names.
#[component]
pub fn CurrentExhibit() -> Html {
    let address = use_address();
    if address.awaited().is_some() {
        return html! { <Waiting /> };
    }
    let path = address.route().path();
    deferred(path).unwrap_or_else(|| match path {
        _ if play::board_in(path).is_some() => play::view(),
        _ => dead_end(&format!("There is no page called {}.", quoted(path))),
    })
}

/// Fetches what the exhibit has asked to wait for.
#[component]
fn Waiting() -> Html {
    let (address, has_failed) = (use_address(), use_state_eq(|| false));
    let (waiting, report) = (address.clone(), has_failed.setter());
    use_effect_with(*has_failed, move |&has_failed| {
        if let Some(fetch) = waiting.awaited().filter(|_| !has_failed) {
            spawn_local(async move { fetch().await.map_or_else(|| report.set(true), |()| waiting.stop_waiting()) });
        }
    });
    let retry = has_failed.then(|| action(&has_failed, |has_failed| has_failed.set(false)));
    awaited(retry.map_or(Loading::Pending, Loading::Failed), address.route())
}

/// The exhibit at `path`, if its code is in a bundle.
fn deferred(path: &str) -> Option<Html> {
    let entry = holder_of(path)?;
    // A board stays mounted as it changes to another, so it waits for its code by itself.
    let bundle = entry.bundle.filter(|&bundle| bundle != Bundle::Boards)?;
    Some(html! { <Deferred {bundle} place={entry.place} /> })
}

fn holder_of(path: &str) -> Option<&'static Entry> {
    Entry::at(play::holder_of(path).unwrap_or(path))
}

#[derive(Properties, PartialEq)]
struct DeferredProps {
    bundle: Bundle,
    place: usize,
}

#[component]
fn Deferred(props: &DeferredProps) -> Html {
    let address = use_address();
    match use_bundle(Some(props.bundle)) {
        Loading::Loaded(contents) => contents.views[props.place].map(|view| view()).unwrap_or_default(),
        loading => awaited(loading, address.route()),
    }
}

/// What stands in for the exhibit at `route` while its code has not come.
fn awaited(loading: Loading, route: &Route) -> Html {
    let Loading::Failed(retry) = loading else {
        return html! { <p class="awaited" role="status">{ "Fetching this exhibit…" }</p> };
    };
    html! {
        <article class="dead-end stack">
            <h1>{ title(route).unwrap_or("Holonomy".into()) }</h1>
            <Alert>{ "This exhibit could not be fetched. The network may be down, or a new release may need a reload." }</Alert>
            <div class="row"><Button label="Try again" primary=true on_press={retry} /></div>
        </article>
    }
}

/// What the browser's tab says for `route`.
pub fn title(route: &Route) -> Option<String> {
    let listed = Entry::at(route.path()).filter(|entry| !entry.path.is_empty()).map(|entry| entry.title.into());
    route.title().or(listed).or_else(|| Some(play::board_in(route.path())?.ok()?.title()))
}

/// What stands in for an exhibit that a link fails to name.
pub fn dead_end(reason: &str) -> Html {
    html! {
        <article class="dead-end stack">
            <h1>{ "This link leads nowhere" }</h1>
            <Complaint reason={reason.to_owned()} />
            <p><Link to={Route::default()}>{ "Go to the gallery" }</Link></p>
        </article>
    }
}
