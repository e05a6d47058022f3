use std::cell::{Cell, RefCell};
use std::rc::Rc;

use holonomy::base::{Cue, Route, Snapshot, Workspace};
use yew::prelude::*;

use super::Venue;
use super::inventory::Inventory;
use crate::browser::{Fetch, input};

/// The parameters that follow a reader from one exhibit to the next.
const CARRIED: [&str; 4] = ["product", "reading", "projector", "element"];

/// Those that hide things. They follow any link that takes something of the exhibit along.
const HIDING: [&str; 2] = ["hide", "guess"];

/// Those that say how an exhibit is shown, and nothing of what it shows.
const SETTINGS: [&str; 8] = ["projector", "guess", "title", "hide", "open", "keys", "product", "reading"];

/// What the exhibit is drawn from.
#[derive(Clone, Default, PartialEq)]
struct State {
    snapshot: Snapshot,
    /// What is wrong with each bad parameter.
    complaints: Vec<(&'static str, String)>,
    can_undo: bool,
    can_redo: bool,
    load_count: u32,
    resets: u32,
    is_waiting: bool,
}

/// All that one visit to a stage keeps. Handles left over from an earlier visit cannot reach it.
pub(super) struct Shared {
    visit: AttrValue,
    /// Where the visit began.
    first: Route,
    workspace: Rc<RefCell<Workspace>>,
    /// The reader's action that the latest change belonged to.
    action: Cell<u32>,
    state: RefCell<Rc<State>>,
    inventory: Inventory,
    awaited: Cell<Option<Fetch<()>>>,
    redraw: UseForceUpdateHandle,
}

impl Shared {
    pub(super) fn new(
        workspace: Rc<RefCell<Workspace>>,
        first: Option<Route>,
        visit: AttrValue,
        redraw: UseForceUpdateHandle,
    ) -> Self {
        let state = State::default().following(&workspace.borrow());
        let (first, action) = (first.unwrap_or_else(|| state.snapshot.route.clone()), input::action_number().into());
        let (state, inventory, awaited) = (Rc::new(state).into(), Inventory::default(), Cell::new(None));
        Self { visit, first, workspace, action, state, inventory, awaited, redraw }
    }

    fn update(&self, change: impl FnOnce(&mut State, &mut Workspace)) {
        let (mut next, mut workspace) = (State::clone(&self.state.borrow()), self.workspace.borrow_mut());
        match self.awaited.get() {
            None => change(&mut next, &mut workspace),
            Some(_) => change(&mut next, &mut Workspace::new(Route::default())),
        }
        let next = next.following(&workspace);
        if next != **self.state.borrow() {
            self.state.replace(Rc::new(next));
            self.redraw.force_update();
        }
    }
}

impl State {
    fn following(self, workspace: &Workspace) -> Self {
        Self {
            snapshot: workspace.now().clone(),
            can_undo: workspace.can_undo(),
            can_redo: workspace.can_redo(),
            ..self
        }
    }
}

/// The exhibit's route as it was last drawn, and the means to change it. Every change can be undone.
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
        &self.state.snapshot.route
    }

    /// State that Undo and a reload bring back, but that a link leaves out.
    pub fn unlinked(&self, name: &str) -> Option<&str> {
        self.state.snapshot.unlinked.get(name)
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.state.snapshot
    }

    /// Changes whenever the exhibit is to be mounted afresh.
    pub(super) fn mounting(&self) -> String {
        format!("{} {}", self.state.resets, self.shared.visit)
    }

    pub fn inventory(&self) -> &Inventory {
        &self.shared.inventory
    }

    /// Sets or removes one parameter.
    pub fn set(&self, name: &'static str, value: Option<String>) {
        self.change(move |route| route.set(name, value));
    }

    pub fn set_unlinked(&self, name: &'static str, value: Option<String>) {
        self.begin_action();
        self.amend(|snapshot| snapshot.unlinked.set(name, value));
    }

    /// Changes the route as it stands after all earlier changes.
    pub fn change(&self, change: impl FnOnce(&mut Route)) {
        self.begin_action();
        self.amend(|snapshot| change(&mut snapshot.route));
    }

    /// Starts a step to undo, unless what the reader is doing has one already.
    pub fn begin_action(&self) {
        if self.shared.action.replace(input::action_number()) != input::action_number() && self.awaited().is_none() {
            self.shared.workspace.borrow_mut().begin_action();
        }
    }

    /// Makes a change that belongs to the latest step, whatever the reader has pressed since. Playback does this.
    pub fn amend(&self, change: impl FnOnce(&mut Snapshot)) {
        self.shared.update(|_, workspace| change(workspace.now_mut()));
    }

    pub fn can_undo(&self) -> bool {
        self.state.can_undo
    }

    pub fn can_redo(&self) -> bool {
        self.state.can_redo
    }

    pub fn undo(&self) {
        self.restore(Workspace::can_undo, Workspace::undo);
    }

    pub fn redo(&self) {
        self.restore(Workspace::can_redo, Workspace::redo);
    }

    fn restore(&self, is_possible: fn(&Workspace) -> bool, restore: fn(&mut Workspace)) {
        self.shared.update(|state, workspace| {
            if is_possible(workspace) {
                restore(workspace);
                state.load_count += 1;
                self.shared.action.set(input::action_number());
            }
        });
    }

    /// Does what a step of the walk-through says.
    pub fn cue(&self, cue: &Cue) {
        self.begin_action();
        self.shared.update(|state, workspace| {
            cue.apply(workspace.now_mut());
            state.load_count += 1;
        });
    }

    /// Takes the exhibit away until `fetch` has brought code that its link needs, and then mounts it afresh.
    /// Meanwhile nothing changes the link, so that the exhibit cannot write over what it has not read.
    pub fn wait_for(&self, fetch: Fetch<()>) {
        self.shared.awaited.set(Some(fetch));
        self.shared.update(|state, _| state.is_waiting = true);
    }

    pub fn awaited(&self) -> Option<Fetch<()>> {
        self.shared.awaited.get()
    }

    pub fn stop_waiting(&self) {
        self.shared.awaited.set(None);
        self.shared.update(|state, _| state.is_waiting = false);
    }

    /// Counts undos, redos and cues. Whatever holds a copy of some parameters must read them again when this changes.
    pub fn load_count(&self) -> u32 {
        self.state.load_count
    }

    /// The same as it stands now, which is ahead of what was drawn if a load is about to be.
    pub fn latest_load_count(&self) -> u32 {
        self.shared.state.borrow().load_count
    }

    /// Goes back to where the visit began.
    pub fn reset(&self) {
        self.begin_action();
        self.shared.update(|state, workspace| {
            *workspace.now_mut() = self.shared.first.clone().into();
            state.resets += 1;
        });
    }

    pub fn has_step_replaced_work(&self) -> bool {
        self.shared.workspace.borrow().has_step_replaced_work()
    }

    /// Whether a list such as `open=moves,options` has `member`.
    pub fn lists(&self, name: &str, member: &str) -> bool {
        self.route().lists(name, member)
    }

    /// Adds `member` to a list such as `open=moves,options`, or takes it out.
    pub fn set_listed(&self, name: &'static str, member: &'static str, listed: bool) {
        self.change(move |route| route.set_listed(name, member, listed));
    }

    /// Whether the link's author has left out the part called `id`.
    pub fn hides(&self, id: &str) -> bool {
        self.lists("hide", id)
    }

    /// `destination` with the reader's conventions, unless it has its own.
    pub fn leading_to(&self, mut destination: Route) -> Route {
        let hiding: &[&str] = if destination.parameters().next().is_some() { &HIDING } else { &[] };
        for name in CARRIED.iter().chain(hiding) {
            let value = destination.get(name).or(self.route().get(name)).map(String::from);
            destination.set(name, value);
        }
        destination
    }

    /// Whether the exhibit is shown alone, in a frame or in someone else's page.
    pub fn is_embedded(&self) -> bool {
        self.venue != Venue::Site || self.route().is_on("embed")
    }

    /// Whether it is in someone else's page, or in a lesson, whose storage and host are not its own.
    pub fn is_guest(&self) -> bool {
        self.venue == Venue::Guest
    }

    pub fn is_projected(&self) -> bool {
        self.route().is_on("projector")
    }

    /// Whether answers wait to be asked for: on the projector, and in a link that was shared from it.
    pub fn is_guessing(&self) -> bool {
        self.is_projected() || self.route().is_on("guess")
    }

    /// Whether a step of the walk-through is on show.
    pub fn is_guided(&self) -> bool {
        self.route().get("step").is_some()
    }

    /// Whether a lecturer has set up something of their own, which the clicker must follow and not sweep away.
    pub fn is_improvised(&self) -> bool {
        let mut untouched = Route::to(self.route().path());
        untouched.set("element", self.shared.first.get("element").map(String::from));
        let shown = SETTINGS.iter().fold(self.route().clone(), |route, name| route.without(name));
        shown != untouched && !self.is_guided() && !self.is_embedded()
    }

    /// A message for each parameter that could not be used.
    pub fn complaints(&self) -> impl Iterator<Item = String> {
        self.state.complaints.iter().map(|(name, reason)| format!("The link’s “{name}” was not used. {reason}"))
    }

    pub(super) fn complain(&self, name: &'static str, reason: Option<String>) {
        self.shared.update(move |state, _| {
            state.complaints.retain(|(other, _)| *other != name);
            state.complaints.extend(reason.map(|reason| (name, reason)));
        });
    }
}

#[hook]
pub fn use_address() -> Address {
    use_context().expect("exhibits are drawn on a stage")
}
