//! Parts of the page whose code is fetched when they are first shown.

use std::any::Any;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Alert, Button};
use crate::browser::{Fetch, NOT_FETCHED};

/// What `draw` makes of `value`, once `bundle` has come. `name` must be unique.
macro_rules! lazy {
    ($bundle:ident, $name:ident, $value:expr, |$argument:tt: $type:ty| $draw:expr) => {{
        $crate::browser::split!($bundle, $name: $crate::widgets::Part = |any| {
            any.downcast_ref::<$type>().map_or_else(yew::Html::default, |$argument| $draw)
        });
        let fetch: $crate::browser::Fetch<$crate::widgets::Part> = || Box::pin(async { $name().await.ok() });
        let value: std::rc::Rc<dyn std::any::Any> = std::rc::Rc::<$type>::new($value);
        yew::html! { <$crate::widgets::Lazy {fetch} {value} /> }
    }};
}

pub(crate) use lazy;

pub type Part = fn(&dyn Any) -> Html;

#[derive(Properties)]
pub struct LazyProps {
    pub fetch: Fetch<Part>,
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
        None => html! { <p class="note pending">{ "Fetching…" }</p> },
        Some(Some(part)) => part(&**value),
        Some(None) => html! {
            <div class="row">
                <Alert>{ NOT_FETCHED }</Alert>
                <Button label="Try again" class="small" on_press={move |()| fetched.set(None)} />
            </div>
        },
    }
}
