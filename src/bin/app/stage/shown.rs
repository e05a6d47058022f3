use yew::Callback;

use super::Address;

/// The parameters that a step of a walk-through decides. A reader's own work is not among them.
#[derive(Clone, Copy)]
pub struct Shown(pub &'static [&'static str]);

impl Shown {
    /// Forgets them all, and then sets what `query` says, as in `view=conic&stage=tangents`.
    pub fn set(self, address: &Address, query: &'static str) {
        address.change(move |route| {
            self.0.iter().for_each(|name| route.set(name, None));
            for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
                route.set(name, Some(value.into()));
            }
        });
    }

    /// A callback that does that.
    pub fn show(self, address: &Address, query: &'static str) -> Callback<()> {
        let address = address.clone();
        Callback::from(move |()| self.set(&address, query))
    }
}
