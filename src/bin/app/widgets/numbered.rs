//! A choice of one thing from a numbered list, and the controls that leaf through the list.

use std::ops::Range;

use holonomy::base::{number_in, with_commas};
use yew::prelude::*;

use super::{Button, control, menu, primary};
use crate::stage::{Address, use_address, use_read};

/// One of `count` things. The link counts them from 1, and `index` from 0.
#[derive(Clone)]
pub struct Numbered {
    pub index: usize,
    pub count: usize,
    name: &'static str,
    address: Address,
}

#[hook]
pub fn use_numbered(name: &'static str, count: usize) -> Numbered {
    let number = use_read(name, move |text| if text.is_empty() { Ok(1) } else { number_in(&(1..=count), text) });
    Numbered { index: number.map_or(0, |number| number - 1), count, name, address: use_address() }
}

impl Numbered {
    pub fn set(&self, index: usize) {
        self.address.set(self.name, (index > 0).then(|| (index + 1).to_string()));
    }

    pub fn setter(&self) -> Callback<usize> {
        let numbered = self.clone();
        Callback::from(move |index| numbered.set(index))
    }

    /// A menu of them all. A link hides it by the parameter's name.
    pub fn menu(&self, label: &'static str) -> Html {
        let options = (1..=self.count).map(|number| format!("{number} of {}", self.count).into()).collect();
        menu(self.name, label, options, self.index, self.setter())
    }

    /// That menu between Previous and Next, which go round at the ends.
    pub fn pager(&self, label: &'static str) -> Html {
        let go_to = |index: usize| {
            let index = index % self.count;
            self.setter().reform(move |()| index)
        };
        Html::from_iter([
            control("previous", "Previous", true, go_to(self.index + self.count - 1)),
            self.menu(label),
            primary("next", "Next", true, go_to(self.index + 1)),
        ])
    }
}

/// Earlier and Later, for a list of `count` rows that has `size` on a page and shows those in `shown`. `turn` goes to a page.
pub fn page_turner(shown: Range<usize>, size: usize, count: usize, turn: impl Fn(usize) -> Callback<()>) -> Html {
    let (page, [from, to, all]) = (shown.start / size, [shown.start + 1, shown.end, count].map(with_commas));
    html! {
        if count > size {
            <Button label="Earlier" class="small" disabled={page == 0} on_press={turn(page.saturating_sub(1))} />
            <span class="caption">{ format!("{from}–{to} of {all}") }</span>
            <Button label="Later" class="small" disabled={shown.end == count} on_press={turn(page + 1)} />
        }
    }
}
