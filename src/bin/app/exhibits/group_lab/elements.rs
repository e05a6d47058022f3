//! The elements, by order and conjugacy class.

use holonomy::base::{counted, with_commas};
use holonomy::scene::{Key, Tone};
use holonomy::topics::group_lab::{ELEMENT, Selection};
use yew::prelude::*;

use super::state::Lab;
use crate::widgets::{Answer, Sheet};

/// About so many elements are listed. A large group shows the first few of each class.
const MOST_LISTED: usize = 130;

pub fn sheet(lab: &Lab) -> Sheet {
    let (named, group, on_press) = (lab.named(), &lab.named().group, lab.on_press());
    let mut classes: Vec<&Vec<usize>> = group.classes().iter().collect();
    classes.sort_by_key(|class| group.order_of(class[0]));
    let orders: Vec<&[&Vec<usize>]> = classes.chunk_by(|a, b| group.order_of(a[0]) == group.order_of(b[0])).collect();
    let is_short = group.order() <= MOST_LISTED;
    let [in_class, in_order] =
        [classes.len(), orders.len()].map(|count| if is_short { usize::MAX } else { (MOST_LISTED / 2 / count).max(1) });
    let is_lit = |x: usize| lab.selection().is_some_and(|lit| lit.subgroup.contains(x));
    let element = |x: usize| {
        let pressed = Selection::tone(lab.selection(), x) == Tone::Chosen;
        let onclick = on_press.reform(move |_| Key(ELEMENT, x));
        html! { <button type="button" class={is_lit(x).then_some("lit")} aria-pressed={pressed.to_string()} {onclick}>{ &named.names[x] }</button> }
    };
    let more = |count: usize, noun: &str| {
        (count > 0).then(|| html! { <span class="caption">{ format!("and {} more{noun}", with_commas(count)) }</span> })
    };
    let class = |class: &&Vec<usize>| {
        // Where some are left out, those that are lit come first.
        let (lit, others): (Vec<usize>, Vec<usize>) = class.iter().partition(|&&x| class.len() > in_class && is_lit(x));
        html! { <li>{ for lit.into_iter().chain(others).take(in_class).map(element) }{ more(class.len().saturating_sub(in_class), "") }</li> }
    };
    let row = |classes: &&[&Vec<usize>]| {
        let order = group.order_of(classes[0][0]);
        html! {
            <tr>
                <th scope="row">{ format!("Order {order}") }<br /><span class="caption">{ counted(group.count_of_order(order), "element") }</span></th>
                <td><ul>{ for classes.iter().take(in_order).map(class) }</ul>{ more(classes.len().saturating_sub(in_order), " classes") }</td>
            </tr>
        }
    };
    let equation = html! {
        <Answer prompt="What is the class equation?" question={lab.opened.text.clone()}>
            <p><span class="caption">{ "The class equation" }</span><br />{ lab.structure().class_equation() }</p>
        </Answer>
    };
    Sheet {
        lead: "A band is a conjugacy class: x and every g x g⁻¹. Which subgroups are made of whole classes?".into(),
        figure: html! { <div class="by-order"><table><tbody>{ for orders.iter().map(row) }</tbody></table></div> },
        controls: lab.controls(Html::default()),
        margin: lab.margin(equation),
    }
}
