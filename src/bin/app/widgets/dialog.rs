use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::icons::CLOSE;
use super::{Button, action};

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A modal dialog, open for as long as it is mounted.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| drop(node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())));
    // Closing it the browser's way returns the focus to where it came from.
    let close = action(&node, |node| node.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close));
    let (own, on_close) = (node.clone(), props.on_close.clone());
    let onclose = move |event: Event| {
        if crate::browser::events::origin(&event) == own.cast() {
            on_close.emit(());
        }
    };
    html! {
        <dialog ref={node} class={props.class.clone()} aria-label={&props.title} {onclose}>
            <div class="dialog-head">
                <h2>{ &props.title }</h2>
                <Button label="Close" icon={CLOSE} on_press={close} />
            </div>
            { props.children.clone() }
        </dialog>
    }
}
