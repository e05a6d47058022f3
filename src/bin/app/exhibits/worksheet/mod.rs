//! `#/worksheet`: a sheet of exercises, its key, the marking of answers, and one question alone.

mod answering;
mod check;
mod homework;
mod paper;
mod setup;
mod student;
mod table;

use std::rc::Rc;

use gloo::utils::window;
use holonomy::base::Route;
use holonomy::choice;
use holonomy::group::Reading;
use holonomy::teach::{Recipe, Rules, Sheet};
use yew::prelude::*;

use super::{Listing, Section};
use crate::exhibits::sources::{FINK_AND_GUY, credit};
use crate::stage::{use_address, use_conventions, use_param};
use crate::widgets;
use crate::widgets::{Alert, Button, Control, CopyButton, Exhibit, control, lazy, tabs, use_site};
pub use answering::{Asked, AskedProps, Asking};
pub use check::replay;
use check::use_check;
use homework::{Setting, SettingProps};
use paper::Paper;
use setup::{Setup, regenerate};
use student::Student;

pub const LISTING: Listing = Listing {
    path: "worksheet",
    title: "Worksheets",
    blurb: "Print a sheet of exercises with its key, or set it as homework.",
    section: Section::Course,
    miniature: super::no_picture,
    view: || html! { <Worksheet /> },
};

choice! {
    enum View {
        Sheet = ("sheet", "Sheet"),
        Key = ("key", "Key"),
        Check = ("check", "Check an answer"),
        Homework = ("homework", "Set as homework"),
    }
}

#[component]
fn Worksheet() -> Html {
    // Each board has its own default reading, so these are read only to report bad values.
    use_conventions(Reading::default());
    use_param("feedback", false);
    if use_address().route().get("ask").is_some() {
        lazy!(questions, one_question, (), |_: ()| html! { <Student /> })
    } else {
        html! { <Lecturer /> }
    }
}

#[component]
fn Lecturer() -> Html {
    let address = use_address();
    let route = address.route();
    let view = use_param("view", View::Sheet);
    let rules = Rules::of(route);
    let (site, site_field) = use_site();

    // A link with no questions is given some at once, so that no link that is passed on relies on a seed.
    let listed = use_memo(route.get("q").map(String::from), |listed| {
        let text = listed.clone().unwrap_or_else(|| {
            let mut recipe = Recipe::default();
            recipe.amend(route);
            recipe.generate()
        });
        (Rc::new(Sheet::read(&text)), text)
    });
    let (sheet, text) = (&listed.0, &listed.1);
    let pinning = address.clone();
    use_effect_with((text.clone(), route.get("q").is_some()), move |(text, _)| {
        pinning.amend(|snapshot| snapshot.route.set("q", Some(text.clone())));
    });

    let was_generated = *use_state(|| route.get("q").is_none());
    let mut recipe = if was_generated { Recipe::default() } else { Recipe::like(sheet) };
    let mut faults = recipe.amend(route);
    faults.extend(sheet.faults());
    let (replay, marking) = use_check(sheet, rules, *view == View::Check);

    let is_key = *view == View::Key;
    let (figure, controls, margin) = if *view == View::Check {
        (replay, Html::default(), marking)
    } else if *view == View::Homework {
        let margin = html! { <>{ site_field }<Control id="setup" name="Settings"><Setup {recipe} /></Control></> };
        let props = SettingProps { sheet: sheet.clone(), rules, site };
        (
            lazy!(homework, setting, props, |props: SettingProps| html! { <Setting ..props.clone() /> }),
            Html::default(),
            margin,
        )
    } else {
        let print = Callback::from(|()| drop(window().print()));
        let next = regenerate(&address, &recipe, |recipe, ()| recipe.seed = (recipe.seed + 1) % 1_000_000);
        let controls = html! {
            <>
                <Control id="print" name="Print">
                    <Button label={if is_key { "Print the key" } else { "Print the sheet" }} primary=true on_press={print} />
                </Control>
                { control("new", "New questions", true, next) }
                if let Some(site) = &site {
                    <Control id="copy" name="Link for students">
                        <CopyButton label="Copy link for students" text={site.link(&for_students(route))} />
                    </Control>
                }
            </>
        };
        let margin = html! { <>{ site_field }<Control id="setup" name="Settings"><Setup {recipe} /></Control></> };
        (html! { <Paper sheet={sheet.clone()} {rules} {site} {is_key} /> }, controls, margin)
    };
    let lead = match *view {
        _ if address.hides("setup") => "Work on paper, or open any question by its code.",
        View::Sheet => "Choose what to ask, then print. The link lists the questions, so it always opens this sheet.",
        View::Key => "The answers with their reasons. The key is printed from here, and never with the sheet.",
        View::Homework => "One link gives each student the whole sheet, and each hands in one link or one file.",
        View::Check => "Paste a student’s answer or link. Moves are replayed on the board.",
    };
    let margin = html! { <>for fault in faults { <Alert>{ fault }</Alert> }{ margin }</> };
    let sheet = widgets::Sheet { lead: lead.into(), figure, controls, margin };
    html! { <Exhibit class="worksheet" title={LISTING.title} tabs={tabs(&view)} {sheet} source={source()} /> }
}

/// The sheet alone, with nothing that leads to its key.
fn for_students(route: &Route) -> Route {
    let mut bare = Route::to(LISTING.path).with("hide", "tabs,setup,new,copy");
    for name in ["title", "product", "reading", "feedback", "q"] {
        bare.set(name, route.get(name).map(String::from));
    }
    bare
}

fn source() -> Html {
    credit(&[FINK_AND_GUY], "Tricky Six and the labels of the totals are as they give them.")
}
