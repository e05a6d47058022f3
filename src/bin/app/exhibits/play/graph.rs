//! `#/play/graph`: the board is the graph in the link.

use std::rc::Rc;

use holonomy::graph::DrawnGraph;
use holonomy::paste::read_graph_link;
use holonomy::puzzle::{BoardName, Puzzle};
use holonomy::topics::play::kit::FULL;
use holonomy::topics::wilson::drawing_route;
use yew::prelude::*;

use super::{Play, dead_end};
use crate::stage::{use_address, use_complaint};
use crate::widgets::{Control, Link};

const PARAMETERS: [&str; 4] = ["n", "edges", "xy", "names"];

#[component]
pub(super) fn LinkedGraph() -> Html {
    let address = use_address();
    let route = address.route();
    let linked = use_memo(PARAMETERS.map(|name| route.get(name).map(String::from)), |_| {
        let (puzzle, fault) = match read_graph_link(&|name| route.get(name)).map_err(|error| error.to_string())? {
            Some(mut read) => (Puzzle::on_graph(read.drawn).map_err(|error| error.to_string())?, read.notes.pop()),
            None => (Puzzle::new(BoardName::Graph), None),
        };
        Ok::<_, String>((Rc::new(puzzle), fault))
    });
    use_complaint("xy", linked.as_ref().as_ref().ok().and_then(|(_, fault)| fault.clone()));
    match &*linked {
        Ok((puzzle, _)) => {
            html! { <Play usual={puzzle.clone()} kit={&FULL}>{ puzzle.drawn_graph().map(editor_link) }</Play> }
        }
        Err(reason) => dead_end(reason),
    }
}

/// The way to the same drawing in the editor.
fn editor_link(drawn: &DrawnGraph) -> Html {
    html! { <Control id="edit" name="Edit this graph"><Link to={drawing_route(drawn)} class="button">{ "Edit this graph" }</Link></Control> }
}
