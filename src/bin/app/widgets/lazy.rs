//! Parts of the page whose code is fetched when they are first shown.

use std::any::Any;
use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Alert, Button, nothing};
use crate::browser::NOT_FETCHED;
use crate::stage::use_address;

/// What `draw` makes of `value`, once `bundle` has come. `name` must be unique.
macro_rules! lazy {
    ($bundle:ident, $name:ident, $value:expr, |$argument:tt: $type:ty| $draw:expr) => {{
        $crate::browser::split!($bundle, $name: $crate::widgets::Part = |any| {
            any.downcast_ref::<$type>().map_or_else(yew::Html::default, |$argument| $draw)
        });
        let fetch: $crate::widgets::Fetch = || Box::pin(async { $name().await.ok() });
        let value: std::rc::Rc<dyn std::any::Any> = std::rc::Rc::<$type>::new($value);
        yew::html! { <$crate::widgets::Lazy {fetch} {value} /> }
    }};
}

pub(crate) use lazy;

pub type Part = fn(&dyn Any) -> Html;
pub type Fetch<T = Part> = fn() -> Pin<Box<dyn Future<Output = Option<T>>>>;

#[derive(Properties)]
pub struct LazyProps {
    pub fetch: Fetch,
    pub value: Rc<dyn Any>,
}

impl PartialEq for LazyProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub fn Lazy(&LazyProps { fetch, ref value }: &LazyProps) -> Html {
    let fetched = use_state(|| None::<Option<Part>>);
    let report = fetched.setter();
    use_effect_with(fetched.is_none(), move |&is_wanted| {
        if is_wanted {
            spawn_local(async move { report.set(Some(fetch().await)) });
        }
    });
    match *fetched {
        None => nothing(),
        Some(Some(part)) => part(&**value),
        Some(None) => html! {
            <div class="row">
                <Alert>{ NOT_FETCHED }</Alert>
                <Button label="Try again" class="small" on_press={move |()| fetched.set(None)} />
            </div>
        },
    }
}

/// What `fetch` gives, once it has been needed. The exhibit is hidden until that has come or failed, and then reads its link again.
#[hook]
pub fn use_awaited<T: Copy + 'static>(is_needed: bool, fetch: Fetch<T>) -> Option<T> {
    let (address, fetched) = (use_address(), use_state(|| None));
    let report = fetched.setter();
    use_effect_with(is_needed && fetched.is_none(), move |&is_lacking| {
        let is_wanted = Rc::new(Cell::new(is_lacking));
        let is_still_wanted = is_wanted.clone();
        spawn_local(async move {
            // Another effect of the same drawing may have ended the need.
            if is_still_wanted.get() {
                address.set_waiting(true);
                let outcome = fetch().await;
                is_still_wanted.get().then(|| address.reload());
                report.set(outcome);
                address.set_waiting(false);
            }
        });
        move || is_wanted.set(false)
    });
    *fetched
}
