//! A scene on the screen.

mod item;
mod medium;
mod motion;
mod pointer;

use std::rc::Rc;

use holonomy::scene::svg;
use holonomy::scene::{Key, Point, Scene};
use web_sys::SvgGraphicsElement;
use yew::prelude::*;

use crate::browser::events;
use crate::stage::{Offer, use_offer};
use item::{ItemView, key_text, node};
use medium::use_medium;
use motion::use_motion;
pub use pointer::{Drag, DragPhase};
use pointer::{Pointer, in_scene};

#[derive(Properties, PartialEq)]
pub struct FigureProps {
    /// Whatever changes between one scene and the next is animated.
    pub scene: Rc<Scene>,
    /// A target was clicked or tapped, or Enter or Space was pressed on it.
    #[prop_or_default]
    pub on_press: Callback<Key>,
    /// A place with no target on it was clicked or tapped.
    #[prop_or_default]
    pub on_tap: Callback<Point>,
    /// The target that is hovered over, touched or focused has changed.
    #[prop_or_default]
    pub on_point: Callback<Option<Key>>,
    /// Whether pointing shows what a press would do, so that a long press only points.
    #[prop_or_default]
    pub previews: bool,
    #[prop_or_default]
    pub on_drag: Option<Callback<Drag>>,
    /// Any other key. With this, the figure itself can take the focus.
    #[prop_or_default]
    pub on_key: Option<Callback<KeyboardEvent>>,
    #[prop_or(220.0)]
    pub milliseconds: f64,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Figure(props: &FigureProps) -> Html {
    let root = use_node_ref();
    use_offer(Some(Offer::Figure(props.scene.clone(), root.clone())));
    let pointer = use_mut_ref(Pointer::default);
    let frame = use_motion(&props.scene, if pointer.borrow().is_dragging() { 0.0 } else { props.milliseconds });
    let medium = use_medium(&root, Rc::ptr_eq(&frame, &props.scene));

    let input = Rc::new(Input {
        scene: props.scene.clone(),
        root: root.clone(),
        pointer,
        previews: props.previews,
        on_press: props.on_press.clone(),
        on_tap: props.on_tap.clone(),
        on_point: props.on_point.clone(),
        on_drag: props.on_drag.clone(),
        on_key: props.on_key.clone(),
    });
    let has_targets = props.scene.items.iter().any(|item| item.target.is_some());
    let is_live = has_targets || props.on_drag.is_some() || props.on_key.is_some();
    let items =
        frame.items.iter().map(|item| html! { <ItemView key={key_text(item.key)} item={item.clone()} {medium} /> });

    let mut svg = html! {
        <svg
            ref={root}
            class={classes!("figure", props.class.clone())}
            viewBox={svg::view_box(&frame)}
            role={if is_live { "group" } else { "img" }}
            aria-label={props.scene.title.clone()}
            tabindex={props.on_key.as_ref().map(|_| "0")}
            onclick={input.handler(Input::click)}
            onkeydown={input.handler(Input::key)}
            onpointerdown={input.handler(Input::pointer_down)}
            onpointermove={input.handler(Input::pointer_move)}
            onpointerup={input.handler(|input, _: PointerEvent| input.release(DragPhase::Dropped))}
            onpointercancel={input.handler(|input, _: PointerEvent| input.release(DragPhase::Cancelled))}
            onpointerover={input.handler(|input, event: PointerEvent| input.on_point.emit(input.target(&event)))}
            onpointerleave={input.handler(Input::pointer_leave)}
            onfocusin={input.handler(|input, event: FocusEvent| input.on_point.emit(input.target(&event)))}
            onfocusout={props.on_point.reform(|_| None)}
        >
            <defs>{ svg::definitions(&frame).map(|gradient| Html::from(node(gradient))) }</defs>
            <g>{ for items }</g>
        </svg>
    };
    if let (Html::VTag(tag), Some((attribute, value))) = (&mut svg, &props.scene.data) {
        Rc::make_mut(tag).add_attribute(attribute, value.clone());
    }
    svg
}

/// Turns the DOM's events into the figure's.
struct Input {
    scene: Rc<Scene>,
    root: NodeRef,
    pointer: Rc<std::cell::RefCell<Pointer>>,
    previews: bool,
    on_press: Callback<Key>,
    on_tap: Callback<Point>,
    on_point: Callback<Option<Key>>,
    on_drag: Option<Callback<Drag>>,
    on_key: Option<Callback<KeyboardEvent>>,
}

impl Input {
    fn handler<E: 'static>(self: &Rc<Self>, handle: fn(&Self, E)) -> Callback<E> {
        let input = self.clone();
        Callback::from(move |event| handle(&input, event))
    }

    fn target(&self, event: &Event) -> Option<Key> {
        let wanted = events::closest(event, ".target")?.get_attribute("data-key")?;
        self.scene.items.iter().map(|item| item.key).find(|&key| key_text(key) == wanted)
    }

    fn click(&self, event: MouseEvent) {
        // A screen reader's click has no pointer behind it.
        let has_pointer = event.detail() > 0;
        let ended_drag = has_pointer && self.pointer.borrow().dragged;
        let only_pointed = has_pointer && self.previews && self.pointer.borrow().was_long_press(&event);
        match (self.target(&event), self.root.cast()) {
            _ if ended_drag || only_pointed => {}
            (Some(key), _) => self.on_press.emit(key),
            (None, Some(svg)) if has_pointer => self.on_tap.emit(in_scene(&svg, &event)),
            _ => {}
        }
    }

    fn key(&self, event: KeyboardEvent) {
        match (self.target(&event), &self.on_key) {
            (Some(key), _) if matches!(event.key().as_str(), "Enter" | " ") => {
                event.prevent_default();
                self.on_press.emit(key);
            }
            (_, Some(on_key)) => on_key.emit(event),
            _ => {}
        }
    }

    fn pointer_down(&self, event: PointerEvent) {
        if let Some(svg) = self.root.cast::<SvgGraphicsElement>().filter(|_| event.is_primary()) {
            self.pointer.borrow_mut().down(&svg, &event, self.target(&event));
        }
    }

    fn pointer_move(&self, event: PointerEvent) {
        if let (Some(on_drag), Some(svg), true) = (&self.on_drag, self.root.cast(), event.is_primary()) {
            let drag = self.pointer.borrow_mut().moved(&svg, &event);
            drag.into_iter().for_each(|drag| on_drag.emit(drag));
        }
    }

    fn release(&self, phase: DragPhase) {
        let drag = self.pointer.borrow_mut().up(phase);
        if let (Some(on_drag), Some(drag)) = (&self.on_drag, drag) {
            on_drag.emit(drag);
        }
    }

    fn pointer_leave(&self, event: PointerEvent) {
        // A finger leaves as it lifts, and what it tapped should stay lit.
        if event.pointer_type() != "touch" {
            self.on_point.emit(None);
        }
    }
}
