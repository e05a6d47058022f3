//! The Share dialog, which works for any exhibit from what its widgets offer.

mod embed;
mod export;

use holonomy::base::{Choice, Route};
use holonomy::choice;
use holonomy::share::Site;
use yew::prelude::*;

use crate::browser::services;
use crate::stage::{Offer, use_address};
use crate::widgets::{
    AddToLesson, Button, CopyButton, Dialog, QrImage, Switch, SwitchProps, action, copyable, lazy, use_site,
};
use embed::EmbedTab;
use export::ExportTab;

choice! {
    enum Tab {
        Link = ("link", "Link"),
        Embed = ("embed", "Embed"),
        Export = ("export", "Export"),
        Offline = ("offline", "Offline"),
    }
}

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(props: &ShareProps) -> Html {
    let address = use_address();
    // What is shared is the moment of opening, even if a solution plays on behind the dialog.
    let moment = use_memo((), |()| {
        let (mut route, offers) = (address.route().clone().without("projector"), address.inventory().offers());
        // A class that is still guessing must not find the answer on its phones.
        if address.is_projected() && offers.iter().any(|offer| matches!(offer, Offer::Answer(_))) {
            route.set("guess", Some("1".into()));
        }
        (route, offers)
    });
    let shared = (moment.0.clone(), Offers(moment.1.as_slice().into()));
    html! {
        <Dialog title="Share" class="share" on_close={&props.on_close}>
            { lazy!(share, share, shared, |(route, offers): (Route, Offers)| html! { <Ways route={route.clone()} offers={offers.clone()} /> }) }
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
struct WaysProps {
    route: Route,
    offers: Offers,
}

#[component]
fn Ways(props: &WaysProps) -> Html {
    let (route, offers) = (props.route.clone(), props.offers.clone());
    let tab = use_state(|| Tab::Link);
    let (site, site_field) = use_site();
    let choose = tab.setter();
    html! {
        <>
            <Switch class="tabs" ..SwitchProps::among("Way to share", Tab::ALL, *tab, (move |tab| choose.set(tab)).into()) />
            { matches!(*tab, Tab::Link | Tab::Embed).then_some(site_field) }
            { match (*tab, site) {
                (Tab::Link, Some(site)) => html! { <LinkTab {site} {route} /> },
                (Tab::Embed, Some(site)) => html! { <EmbedTab {site} {route} {offers} /> },
                (Tab::Export, _) => html! { <ExportTab {route} {offers} /> },
                (Tab::Offline, _) => offline(),
                (_, None) => Html::default(),
            } }
        </>
    }
}

/// What the exhibit offered when the dialog opened.
#[derive(Clone)]
struct Offers(std::rc::Rc<[Offer]>);

impl PartialEq for Offers {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Offers {
    fn title(&self) -> AttrValue {
        let title =
            self.0.iter().find_map(|offer| if let Offer::Title(title) = offer { Some(title.clone()) } else { None });
        title.unwrap_or(AttrValue::Static("Holonomy"))
    }
}

#[derive(Properties, PartialEq)]
struct LinkTabProps {
    site: Site,
    route: Route,
}

#[component]
fn LinkTab(props: &LinkTabProps) -> Html {
    let link = props.site.link(&props.route);
    let enlarged = use_state(|| false);
    html! {
        <div class="columns">
            <div class="stack">
                <p>{ "This link opens exactly what is on the screen now." }</p>
                { copyable("Link", link.clone(), 4) }
                <div class="row">
                    <CopyButton label="Copy link" text={link.clone()} />
                    <Button label="Fill the screen with the code" class="small" on_press={action(&enlarged, |enlarged| enlarged.set(true))} />
                    <AddToLesson />
                </div>
            </div>
            <div class="stack"><QrImage link={link.clone()} from_afar=true /></div>
            if *enlarged {
                <Dialog title="Scan to open" class="poster" on_close={action(&enlarged, |enlarged| enlarged.set(false))}>
                    <QrImage {link} />
                </Dialog>
            }
        </div>
    }
}

fn offline() -> Html {
    html! {
        <div class="stack">
            if services::get().is_offline_file() {
                <p>{ "This is the offline file: the whole app, solver included. Copy it to any computer and double-click it." }</p>
            } else {
                <p>{ "After one visit this site opens without a network, in this browser." }</p>
                <p>{ "For another computer, take the whole app as one file, solver included. It opens with a double-click." }</p>
                <div class="row">
                    <a class="button primary" href="holonomy-offline.html" download="holonomy-offline.html">{ "Download the offline file" }</a>
                </div>
            }
        </div>
    }
}
