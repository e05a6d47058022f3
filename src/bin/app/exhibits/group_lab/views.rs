//! The multiplication table and the lattice of subgroups.

use std::rc::Rc;

use holonomy::base::limits::SUBGROUPS;
use holonomy::base::{Parameter, with_commas};
use holonomy::scene::Key;
use holonomy::topics::group_lab::{self, Lattice};
use yew::prelude::*;

use super::state::Lab;
use crate::stage::use_read;
use crate::widgets::{Button, Figure, Sheet, action, handler, hideable, note};

pub fn table(lab: &Lab) -> Sheet {
    let is_normal = lab.selection().is_some_and(|lit| lit.is_normal);
    let pressed = is_normal && *lab.is_quotient;
    let (scene, left_out) = group_lab::table(lab.structure(), lab.selection(), *lab.is_sorted, pressed);
    let on_press = action(&lab.is_quotient, |is_quotient| is_quotient.set(!**is_quotient));
    let title = (!is_normal).then_some("Only a normal subgroup has a quotient");
    let merge = hideable(
        "quotient",
        "Quotient",
        html! { <Button label="Quotient" {pressed} disabled={!is_normal} {title} {on_press} /> },
    );
    let lead = match lab.selection() {
        None => "A cell is its row times its column. Press a row’s heading, and the table sorts itself by cosets.",
        Some(_) if pressed => "Each block has become one cell. This is the table of the quotient.",
        Some(_) => "Each cell has the colour of its coset. Does every block have one colour?",
    };
    Sheet {
        lead: lead.into(),
        figure: html! { <><Figure scene={Rc::new(scene)} on_press={lab.on_press()} milliseconds=300.0 />{ left_out.map(note) }</> },
        controls: lab.controls(html! { <>{ lab.sort_button() }{ merge }</> }),
        margin: lab.margin(Html::default()),
    }
}

#[hook]
pub fn use_lattice(lab: Option<&Lab>) -> Rc<Option<Lattice>> {
    let by_class = use_read("classes", bool::read);
    let lit = lab.and_then(Lab::selection).map(|lit| &lit.subgroup);
    use_memo((lab.map(|lab| lab.opened.clone()), by_class, lit.cloned()), |_| {
        Some(Lattice::new(lab?.structure().classes.as_ref()?, by_class, lit))
    })
}

pub fn lattice(lab: &Lab, drawn: &Rc<Option<Lattice>>) -> Sheet {
    let Some(lattice) = &**drawn else {
        let words = format!(
            "This group has more than {} subgroups, so its lattice is left out. All the rest is here.",
            with_commas(SUBGROUPS)
        );
        return Sheet {
            lead: words.clone().into(),
            figure: note(words),
            controls: lab.controls(Html::default()),
            margin: lab.margin(Html::default()),
        };
    };
    let on_press = handler(lab, |lab, Key(_, index)| {
        match lab.structure().classes.iter().flatten().flat_map(|class| &class.members).nth(index) {
            Some(subgroup) if lab.selection().is_none_or(|lit| lit.subgroup != *subgroup) => lab.light(subgroup),
            _ => lab.choose(&[]),
        }
    });
    let pressed = lattice.is_by_class;
    let regroup = action(&lab.address, move |address| address.set("classes", Some((!pressed).write())));
    let by_class = html! { <Button label="By class" {pressed} disabled={!lattice.has_choice} on_press={regroup} /> };
    let key = if pressed { "A small number counts conjugates." } else { "Conjugates share a band." };
    Sheet {
        lead: format!("Lines lead up to larger subgroups. Normal ones have a heavy frame. {key}").into(),
        figure: html! { <><Figure scene={Rc::new(lattice.scene(lab.structure(), lab.selection()))} {on_press} />{ lattice.left_out.clone().map(note) }</> },
        controls: lab.controls(hideable("classes", "By class", by_class)),
        margin: lab.margin(Html::default()),
    }
}
