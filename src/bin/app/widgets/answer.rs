use yew::prelude::*;

use super::{Button, action};
use crate::stage::{Claim, Offer, use_address, use_offer};

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    /// The words on the button that stands in for it.
    #[prop_or(AttrValue::Static("Reveal"))]
    pub prompt: AttrValue,
    /// Hides it everywhere, as for an exercise, and not just on the projector.
    #[prop_or_default]
    pub concealed: bool,
    /// Makes the clicker pass over it, as one of many that are revealed singly.
    #[prop_or_default]
    pub withheld: bool,
    /// What it answers. When this changes, it is hidden again.
    #[prop_or_default]
    pub question: AttrValue,
    pub children: Html,
}

/// Whether the clicker should pass over hidden answers, because the argument has not reached them.
#[derive(Clone, PartialEq)]
pub(super) struct Withheld(pub bool);

/// Something that a class should guess first. On the projector it is hidden until revealed.
#[component]
pub fn Answer(props: &AnswerProps) -> Html {
    let address = use_address();
    let revealed_for = use_state(|| None);
    let hidden = (address.is_projected() || props.concealed) && revealed_for.as_ref() != Some(&props.question);
    let question = props.question.clone();
    let reveal = action(&revealed_for, move |revealed_for| revealed_for.set(Some(question.clone())));
    use_offer(hidden.then(|| Offer::Answer(reveal.clone())));

    // The clicker alone must be enough to teach with.
    let is_withheld = use_context::<Withheld>().is_some_and(|Withheld(is_withheld)| is_withheld) || props.withheld;
    let is_due = hidden && !props.concealed && !is_withheld && (address.is_guided() || address.is_improvised());
    use_offer(
        is_due.then(|| Offer::forward(Claim::Answer, action(&address, |address| address.inventory().reveal_answers()))),
    );

    // The button goes when it is pressed, so the focus moves to what it hid.
    let root = use_node_ref();
    let on_press = action(&root, move |root| {
        reveal.emit(());
        root.cast::<web_sys::HtmlElement>().map(|root| root.focus());
    });
    html! {
        <div class="answer" ref={root} tabindex="-1">
            if hidden {
                <Button label={&props.prompt} {on_press} class="reveal" />
            } else {
                { props.children.clone() }
            }
        </div>
    }
}
