use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use holonomy::route::Route;
use yew::prelude::*;

use super::Venue;
use super::inventory::Inventory;

/// The parameters that follow a reader from one exhibit to the next.
const CARRIED: [&str; 4] = ["product", "reading", "projector", "element"];

/// Those that say how an exhibit is shown, and nothing of what it shows.
const SETTINGS: [&str; 7] = ["projector", "title", "hide", "open", "keys", "product", "reading"];

#[derive(Clone, PartialEq)]
struct State {
    route: Route,
    /// What is wrong with each bad parameter.
    complaints: BTreeMap<&'static str, String>,
}

/// All that one visit to a stage keeps. Handles left over from an earlier visit cannot reach it.
pub(super) struct Shared {
    visit: AttrValue,
    /// The element that the reader came with.
    brought: Option<String>,
    state: RefCell<Rc<State>>,
    inventory: Inventory,
    redraw: UseForceUpdateHandle,
}

impl Shared {
    pub(super) fn new(route: Route, visit: AttrValue, redraw: UseForceUpdateHandle) -> Self {
        let brought = route.get("element").map(String::from);
        let state = RefCell::new(Rc::new(State { route, complaints: BTreeMap::new() }));
        Self { visit, brought, state, inventory: Inventory::default(), redraw }
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        let mut next = State::clone(&self.state.borrow());
        change(&mut next);
        if next != **self.state.borrow() {
            self.state.replace(Rc::new(next));
            self.redraw.force_update();
        }
    }
}

/// The exhibit's route as it was last drawn, and the means to change it.
#[derive(Clone)]
pub struct Address {
    state: Rc<State>,
    shared: Rc<Shared>,
    venue: Venue,
}

impl PartialEq for Address {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Address {
    pub(super) fn new(shared: Rc<Shared>, venue: Venue) -> Self {
        let state = shared.state.borrow().clone();
        Self { state, shared, venue }
    }

    pub fn route(&self) -> &Route {
        &self.state.route
    }

    pub(super) fn visit(&self) -> &str {
        &self.shared.visit
    }

    pub fn inventory(&self) -> &Inventory {
        &self.shared.inventory
    }

    /// Sets or removes one parameter.
    pub fn set(&self, name: &'static str, value: Option<String>) {
        self.change(move |route| route.set(name, value));
    }

    /// Changes the route as it stands after all earlier changes.
    pub fn change(&self, change: impl FnOnce(&mut Route) + 'static) {
        self.shared.update(|state| change(&mut state.route));
    }

    /// Whether a list such as `open=moves,options` has `member`.
    pub fn lists(&self, name: &str, member: &str) -> bool {
        self.route().lists(name, member)
    }

    /// Adds `member` to a list such as `open=moves,options`, or takes it out.
    pub fn set_listed(&self, name: &'static str, member: &'static str, listed: bool) {
        self.change(move |route| route.set_listed(name, member, listed));
    }

    /// `destination` with the reader's conventions, unless it has its own.
    pub fn leading_to(&self, mut destination: Route) -> Route {
        for name in CARRIED {
            let value = destination.get(name).or(self.route().get(name)).map(String::from);
            destination.set(name, value);
        }
        destination
    }

    /// Whether the exhibit is shown alone, in a frame or in someone else's page.
    pub fn is_embedded(&self) -> bool {
        self.venue != Venue::Site || self.route().is_on("embed")
    }

    pub fn is_projected(&self) -> bool {
        self.route().is_on("projector")
    }

    /// Whether a step of the walk-through is on show.
    pub fn is_guided(&self) -> bool {
        self.route().get("step").is_some()
    }

    /// Whether a lecturer has set up something of their own, which the clicker must follow and not sweep away.
    pub fn is_improvised(&self) -> bool {
        let mut untouched = Route::to(self.route().path());
        untouched.set("element", self.shared.brought.clone());
        let shown = SETTINGS.iter().fold(self.route().clone(), |route, name| route.without(name));
        shown != untouched && !self.is_guided() && !self.is_embedded()
    }

    /// A message for each parameter that could not be used.
    pub fn complaints(&self) -> impl Iterator<Item = String> {
        self.state.complaints.iter().map(|(name, reason)| format!("The link’s “{name}” was not used. {reason}"))
    }

    pub(super) fn complain(&self, name: &'static str, reason: Option<String>) {
        self.shared.update(move |state| {
            match reason {
                Some(reason) => state.complaints.insert(name, reason),
                None => state.complaints.remove(name),
            };
        });
    }
}

#[hook]
pub fn use_address() -> Address {
    use_context().expect("exhibits are drawn on a stage")
}
