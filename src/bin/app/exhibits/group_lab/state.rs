//! The selection that all the views share, and the parts of the page that go with it.

use std::rc::Rc;

use holonomy::base::{Fault, Route, with_commas, with_spaces};
use holonomy::group::finite::{NamedGroup, Side, Subgroup};
use holonomy::paste::read_elements;
use holonomy::scene::Key;
use holonomy::share::GapCheck;
use holonomy::topics::group_lab::{Find, Selection, Structure};
use yew::prelude::*;

use super::entry::Opened;
use crate::stage::{Address, Offer, Param, use_address, use_offer, use_param, use_read};
use crate::widgets::{Button, ConventionNote, Finding, ValueField, action, control, handler, hideable, menu};

/// The parameters that mean something only in one group.
const OF_THE_GROUP: [&str; 7] = ["select", "find", "by", "at", "images", "quotient", "classes"];

pub fn open(address: &Address, text: &str) {
    if address.route().get("g") != Some(text) {
        address.change(|route| *route = OF_THE_GROUP.into_iter().fold(route.clone(), Route::without).with("g", text));
    }
}

/// A group with its whole structure, and what the link says of it.
#[derive(Clone, PartialEq)]
pub struct Lab {
    pub address: Address,
    pub opened: Rc<Opened>,
    pub chosen: Vec<usize>,
    /// The generators that the link asks for in the diagram.
    pub by: Vec<usize>,
    pub find: Option<Find>,
    pub selection: Rc<Option<Selection>>,
    pub side: Param<Side>,
    pub is_sorted: Param<bool>,
    pub is_quotient: Param<bool>,
}

/// There is none unless the group is small enough.
#[hook]
pub fn use_lab(opened: Option<Rc<Opened>>) -> Option<Lab> {
    let structure = opened.as_ref().and_then(|opened| opened.study.contents.as_ref().ok());
    let elements = |text: &str| {
        structure.map_or(Ok(Vec::new()), |whole| {
            read_elements(&with_spaces(text), &whole.named).or_else(|_| read_elements(text, &whole.named))
        })
    };
    let (chosen, by) = (use_read("select", elements).unwrap_or_default(), use_read("by", elements).unwrap_or_default());
    let find = use_read("find", |text| structure.map(|whole| Find::read(text, whole)).transpose()).flatten();
    let side = use_param("side", structure.map_or(Side::Left, |whole| whole.named.natural_side()));
    let selection =
        use_memo((opened.clone(), chosen.clone(), find, *side), |_| Selection::new(structure?, &chosen, find, *side));
    let (address, is_sorted, is_quotient) = (use_address(), use_param("sort", true), use_param("quotient", false));
    let checked =
        opened.clone().zip(structure.and_then(|whole| Some((whole.named.action.clone()?, whole.named.group.order()))));
    use_offer(checked.filter(|_| !address.hides("verdict")).map(|(opened, (action, order))| {
        Offer::Group(
            (move |()| GapCheck::of_group(&opened.pasted.title, action.generators.clone(), order.into())).into(),
        )
    }));
    structure?;
    Some(Lab { address, opened: opened?, chosen, by, find, selection, side, is_sorted, is_quotient })
}

impl Lab {
    pub fn structure(&self) -> &Structure {
        self.opened.study.contents.as_ref().expect("only a whole structure makes a lab")
    }

    pub fn named(&self) -> &NamedGroup {
        &self.structure().named
    }

    pub fn selection(&self) -> Option<&Selection> {
        (*self.selection).as_ref()
    }

    pub fn choose(&self, elements: &[usize]) {
        let text = (!elements.is_empty()).then(|| self.named().join(elements));
        self.address.change(|route| {
            route.set("select", text);
            route.set("find", None);
        });
    }

    pub fn light(&self, subgroup: &Subgroup) {
        let generators = self.named().group.few_generators(subgroup);
        self.choose(if generators.is_empty() { &[0] } else { &generators });
    }

    pub fn on_press(&self) -> Callback<Key> {
        handler(self, |lab, Key(_, x)| lab.choose(&Selection::after_pressing(lab.selection(), x)))
    }

    /// A box for a list of elements.
    pub fn field(&self, label: &'static str, elements: &[usize], take: fn(&Self, &[usize])) -> Html {
        let lab = self.clone();
        let submit = move |text: String| {
            read_elements(&text, lab.named()).map(|read| take(&lab, &read)).err().map(|reason| Fault::new(reason, None))
        };
        html! { <ValueField {label} value={self.named().join(elements)} {submit} /> }
    }

    /// The menu of subgroups to find, any of a view's `own` controls, and Clear.
    pub fn controls(&self, own: Html) -> Html {
        let mut finds = Find::all(self.structure(), self.selection().is_some());
        finds.extend(self.find.filter(|find| !finds.contains(find)));
        let options = ["Find…".into()].into_iter().chain(finds.iter().map(|find| find.caption().into())).collect();
        let chosen = finds.iter().position(|&find| Some(find) == self.find).map_or(0, |place| place + 1);
        let on_choose = handler(self, move |lab, place: usize| {
            let find = place.checked_sub(1).map(|place| finds[place]);
            let is_of_selection = matches!(find, None | Some(Find::Centraliser | Find::Normaliser));
            lab.choose(lab.selection().filter(|_| is_of_selection).map_or(&[], |lit| &lit.generators));
            lab.address.set("find", find.map(Find::name));
        });
        html! {
            <>
                <div class="bare">{ menu("find", "Find a subgroup", options, chosen, on_choose) }</div>
                { own }
                { control("clear", "Clear", self.selection().is_some(), action(self, |lab| lab.choose(&[]))) }
            </>
        }
    }

    pub fn sort_button(&self) -> Html {
        let (pressed, disabled) = (*self.is_sorted && self.selection().is_some(), self.selection().is_none());
        let on_press = action(&self.is_sorted, |is_sorted| is_sorted.set(!**is_sorted));
        hideable("sort", "By cosets", html! { <Button label="By cosets" {pressed} {disabled} {on_press} /> })
    }

    /// What is said of the selection or else of the group, with `more` after it, and then the panels.
    pub fn margin(&self, more: Html) -> Html {
        let finding = match self.selection() {
            Some(lit) => Finding::new(&lit.headline, &lit.reason).asking("What is this subgroup?"),
            None => whole(&self.opened),
        };
        let convention = html! { if !self.named().group.is_abelian() { <p class="note"><ConventionNote /></p> } };
        html! {
            <>
                { finding.followed_by(convention).html() }
                { more }
                { hideable("select", "Chosen elements", self.field("Chosen elements", &self.chosen, Self::choose)) }
                { super::panels::all(self) }
            </>
        }
    }
}

/// What is said of a group as a whole.
pub fn whole(opened: &Opened) -> Finding {
    let (summary, title) = (&opened.study.summary, &opened.pasted.title);
    let name = summary.name.as_ref().filter(|&name| name != title && name != "1");
    let name = name.map_or(String::new(), |name| format!(" It is isomorphic to {name}."));
    let order = with_commas(&summary.order);
    let headline = if order.len() > 24 {
        format!("An order of {} digits", with_commas(summary.order.len()))
    } else {
        format!("A group of order {order}")
    };
    Finding::new(headline, format!("{title} has order {order}.{name} {}", summary.description()))
        .asking("What kind of group is it?")
}
