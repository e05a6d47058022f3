//!
//! An exhibit keeps its state in parameters and never touches the page's own address, so the same
//! component serves in the site, in a frame and in someone else's page. The stage keeps the
//! history of those parameters, so every exhibit has Undo.

mod address;
mod inventory;
mod parameter;
mod store;

use std::cell::RefCell;
use std::rc::Rc;

use holonomy::base::{Route, Snapshot, Workspace};
use yew::prelude::*;

use address::Shared;
pub use address::{Address, use_address};
pub use inventory::{Claim, Click, Offer, use_offer};
pub use parameter::{Param, use_complaint, use_conventions, use_param, use_read};
pub use store::{Linked, Store, use_linked, use_store};

/// Whose page the stage is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    /// Holonomy's own, where keys and the address belong to the app.
    Site,
    /// Someone else's, or a preview, whose address and keys are left alone.
    Guest,
}

#[derive(Properties, PartialEq)]
pub struct StageProps {
    /// The state and its history. It is looked at only when `visit` changes, which begins the exhibit again.
    pub workspace: Rc<RefCell<Workspace>>,
    /// What Reset returns to, if that is not where the workspace stands.
    #[prop_or_default]
    pub first: Option<Route>,
    pub visit: AttrValue,
    pub venue: Venue,
    /// Told of each change that the exhibit makes to its state.
    pub on_change: Callback<Snapshot>,
    pub children: Html,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    let redraw = use_force_update();
    let shared = use_memo(props.visit.clone(), |visit| {
        Shared::new(props.workspace.clone(), props.first.clone(), visit.clone(), redraw)
    });
    let address = Address::new(shared, props.venue);

    let on_change = props.on_change.clone();
    let reported = use_memo(props.visit.clone(), |_| RefCell::new(address.snapshot().clone()));
    use_effect_with(address.snapshot().clone(), move |snapshot| {
        if reported.replace(snapshot.clone()) != *snapshot {
            on_change.emit(snapshot.clone());
        }
    });
    html! {
        <ContextProvider<Address> context={address}>{ props.children.clone() }</ContextProvider<Address>>
    }
}

#[derive(Properties, PartialEq)]
pub struct FreshProps {
    pub children: Html,
}

/// Mounts its children afresh for each visit and each reset. What lies outside it, such as Reset, keeps the focus.
#[component]
pub fn Fresh(props: &FreshProps) -> Html {
    let key = use_address().mounting();
    html! { <><div {key} class="content">{ props.children.clone() }</div></> }
}
