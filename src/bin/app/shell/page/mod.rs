//! The site: an exhibit with a header and footer, kept in step with the browser's address.

mod entry;
mod keys;
mod layout;
mod location;
mod projector;

use yew::prelude::*;

use crate::exhibits::guest::{EmbedTools, root_classes};
use crate::exhibits::{CurrentExhibit, dead_end};
use crate::shell::embed::use_height_reports;
use crate::shell::share::ShareDialog;
use crate::stage::{Fresh, Stage, Venue, use_address};
use crate::widgets::action;
use keys::use_shortcuts;
use layout::{Footer, Header, contents};
use location::use_location;
use projector::{ProjectorTools, set_projecting, use_full_screen};

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub on_ready: Callback<()>,
}

#[component]
pub fn Page(props: &PageProps) -> Html {
    use_effect_with(props.on_ready.clone(), |on_ready| on_ready.emit(()));
    let location = use_location();
    let content = match location.fault {
        None => html! { <CurrentExhibit /> },
        Some(too_long) => dead_end(&too_long.to_string()),
    };
    html! {
        <Stage visit={location.visit.to_string()} workspace={location.workspace} venue={Venue::Site} on_change={location.on_change}>
            <Frame visit={location.visit}>{ content }</Frame>
        </Stage>
    }
}

/// What can lie over the page.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    Exhibits,
    Share,
    Keys,
}

#[derive(Properties, PartialEq)]
struct FrameProps {
    visit: u32,
    children: Html,
}

#[component]
fn Frame(props: &FrameProps) -> Html {
    let address = use_address();
    let (embedded, projected) = (address.is_embedded(), address.is_projected());
    let overlay = use_state_eq(|| None);
    let show = |wanted| action(&overlay, move |overlay| overlay.set(wanted));
    let setter = overlay.setter();
    let letter_keys = use_shortcuts((move |wanted| setter.set(Some(wanted))).into());
    use_full_screen();
    use_height_reports(embedded && !projected);

    let main = use_node_ref();
    let (arrived_in, close) = (main.clone(), show(None));
    use_effect_with(props.visit, move |&visit| {
        close.emit(());
        // Following a link starts at the top of the new page, for eyes and screen readers alike.
        if let Some(main) = arrived_in.cast::<web_sys::HtmlElement>().filter(|_| visit > 0 && !embedded) {
            let _ = main.focus();
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    let is_bare = embedded || projected;
    html! {
        <div class={classes!(root_classes(&address), if is_bare { "fitted" } else { "site" })}>
            if !is_bare {
                <Header on_project={action(&address, |address| set_projecting(address, true))} on_share={show(Some(Overlay::Share))} />
            }
            <main ref={main} tabindex="-1">
                if embedded {
                    <EmbedTools />
                } else if projected {
                    <ProjectorTools
                        on_exhibits={show(Some(Overlay::Exhibits))}
                        on_share={show(Some(Overlay::Share))}
                        on_keys={show(Some(Overlay::Keys))}
                    />
                }
                <Fresh>{ props.children.clone() }</Fresh>
            </main>
            if !is_bare {
                <Footer on_keys={show(Some(Overlay::Keys))} />
            }
            { match *overlay {
                Some(Overlay::Exhibits) => contents(show(None)),
                Some(Overlay::Share) => html! { <ShareDialog on_close={show(None)} /> },
                Some(Overlay::Keys) => keys::dialog(letter_keys, show(None)),
                None => Html::default(),
            } }
        </div>
    }
}
