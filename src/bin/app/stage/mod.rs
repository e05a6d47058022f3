//! What every exhibit stands on: its address, and the setting that it is shown in.
//!
//! An exhibit keeps its state in parameters and never touches the page's own address, so the same
//! component serves in the site, in a frame and in someone else's page.

mod address;
mod inventory;
mod parameter;
mod shown;

use std::cell::RefCell;

use holonomy::route::Route;
use yew::prelude::*;

use address::Shared;
pub use address::{Address, use_address};
pub use inventory::{Claim, Click, Offer, use_offer};
pub use parameter::{Param, use_complaint, use_conventions, use_param, use_read};
pub use shown::Shown;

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
    /// Where to begin.
    pub route: Route,
    /// When this changes, the exhibit begins again at `route`.
    pub visit: AttrValue,
    pub venue: Venue,
    /// Told of each change that the exhibit makes to its route.
    pub on_change: Callback<Route>,
    pub children: Html,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    let redraw = use_force_update();
    let shared = use_memo(props.visit.clone(), |visit| Shared::new(props.route.clone(), visit.clone(), redraw));
    let address = Address::new(shared, props.venue);

    let on_change = props.on_change.clone();
    let reported = use_memo(props.visit.clone(), |_| RefCell::new(props.route.clone()));
    use_effect_with(address.route().clone(), move |route| {
        if reported.replace(route.clone()) != *route {
            on_change.emit(route.clone());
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

/// Mounts its children afresh for each visit. What lies outside it, such as Reset, keeps the focus.
#[component]
pub fn Fresh(props: &FreshProps) -> Html {
    let visit = use_address().visit().to_owned();
    html! { <><div key={visit} class="content">{ props.children.clone() }</div></> }
}
