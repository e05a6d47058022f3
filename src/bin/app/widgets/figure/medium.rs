//! How a figure is drawn where it stands.

use gloo::events::EventListener;
use holonomy::scene::svg::Medium;
use web_sys::SvgGraphicsElement;
use yew::prelude::*;

use crate::stage::use_address;

/// The height of text that the back of a hall can read, in pixels.
const LEGIBLE: f32 = 24.0;

/// On the projector this follows the size of the figure at `root`. Measuring makes the browser lay the page out, so it waits for a rest.
#[hook]
pub(super) fn use_medium(root: &NodeRef, is_at_rest: bool) -> Medium {
    let (is_projected, least) = (use_address().is_projected(), use_state_eq(|| 0));
    let (root, report) = (root.clone(), least.setter());
    let measure = move || {
        let map = root.cast::<SvgGraphicsElement>().and_then(|svg| svg.get_screen_ctm());
        map.into_iter().for_each(|map| report.set((LEGIBLE / map.a()).ceil() as u16));
    };
    use_effect(move || {
        let listener = (is_projected && is_at_rest).then(|| {
            measure();
            EventListener::new(&gloo::utils::window(), "resize", move |_| measure())
        });
        move || drop(listener)
    });
    if is_projected { Medium::Projector(*least) } else { Medium::Screen }
}
