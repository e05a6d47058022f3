//! The board that is surveyed: named in the link, drawn in it, or pasted.

use std::rc::Rc;

use holonomy::base::{Choice, Route, with_spaces};
use holonomy::graph::Preset;
use holonomy::paste::{read_graph_link, write_board, write_graph_link};
use holonomy::puzzle::{BoardName, Metric, Puzzle};
use holonomy::solve::Numbering;
use yew::prelude::*;

use super::readers::{Readers, held, reading};
use crate::stage::{Address, use_address, use_complaint};
use crate::widgets::{Control, Link, Menu, PastePanel, SwitchProps, handler, use_paste_box};

const USUAL: &str = "3x3";
const NAMED: [&str; 7] = ["2x3", "2x4", USUAL, "2x5", "tricky-six", "m13", "pocket-cube"];
const GRAPHS: [Preset; 3] = [Preset::BowTie, Preset::Cube, Preset::Petersen];
/// The parameters that say which board it is.
const BOARD: [&str; 6] = ["board", "metric", "n", "edges", "xy", "names"];

/// The link's board, and the parameter that could not be used, if any.
fn linked(route: &Route, readers: Option<&Readers>) -> (Puzzle, Option<(&'static str, String)>) {
    let named = |name: &str| {
        let made = readers.and_then(|readers| (readers.moves)(&with_spaces(name)));
        let puzzle = made.unwrap_or_else(|| name.parse().map(Puzzle::new).map_err(|error| format!("{error}")));
        puzzle.map_err(|reason| ("board", reason))
    };
    let read = match read_graph_link(&|name| route.get(name)) {
        Ok(Some(mut read)) => match Puzzle::on_graph(read.drawn) {
            Ok(puzzle) => return (puzzle, read.notes.pop().map(|note| ("xy", note))),
            Err(error) => Err(("edges", error.to_string())),
        },
        Ok(None) => named(route.get("board").unwrap_or(USUAL)),
        Err(error) => Err(("edges", error.to_string())),
    };
    read.map_or_else(|fault| (named(USUAL).expect("it is a board"), Some(fault)), |puzzle| (puzzle, None))
}

#[hook]
pub fn use_subject() -> Rc<Puzzle> {
    let address = use_address();
    let route = address.route();
    let readers = held(route.get("board").is_some_and(|name| name.parse::<BoardName>().is_err()), &address);
    let read = use_memo(BOARD.map(|name| route.get(name).map(String::from)), |_| {
        let (puzzle, fault) = linked(route, readers);
        match route.read("metric").and_then(|metric| puzzle.with_metric(metric.unwrap_or_default())) {
            Ok(puzzle) => (Rc::new(puzzle), fault),
            Err(reason) => (Rc::new(puzzle), fault.or(Some(("metric", reason)))),
        }
    });
    let fault = |name| read.1.clone().filter(|(blamed, _)| *blamed == name).map(|(_, reason)| reason);
    use_complaint("board", fault("board"));
    use_complaint("edges", fault("edges"));
    use_complaint("metric", fault("metric"));
    use_complaint("xy", fault("xy"));
    read.0.clone()
}

/// `route` with `puzzle`'s metric, and the parameters of its drawing if it is a graph.
pub fn with_graph(mut route: Route, puzzle: &Puzzle) -> Route {
    puzzle.drawn_graph().into_iter().flat_map(write_graph_link).for_each(|(name, value)| route.set(name, value));
    route.set("metric", (puzzle.metric() != Metric::Slides).then(|| puzzle.metric().name().into()));
    route
}

pub fn choose(address: &Address, puzzle: Puzzle) {
    address.change(move |route| {
        BOARD.iter().chain(&["distance", "page"]).for_each(|name| route.set(name, None));
        let name = write_board(&puzzle);
        route.set("board", (puzzle.drawn_graph().is_none() && name != USUAL).then_some(name));
        *route = with_graph(route.clone(), &puzzle);
    });
}

/// The way to the atlas of `puzzle`, if it is small enough to have one.
pub fn link(puzzle: &Puzzle) -> Option<Html> {
    let named = || Route::to("atlas").with("board", write_board(puzzle));
    let to = || if puzzle.drawn_graph().is_some() { Route::to("atlas") } else { named() };
    let to = || with_graph(to(), puzzle);
    (Numbering::fits(puzzle.board()) && puzzle.has_usual_goal())
        .then(|| html! { <p><Link to={to()}>{ "Find its hardest positions" }</Link></p> })
}

pub fn caption(name: BoardName) -> String {
    match name {
        BoardName::Grid(size) => format!("{size} grid"),
        BoardName::Graph => "Your graph".into(),
        BoardName::Moves => "Your moves".into(),
        name => name.title(),
    }
}

#[derive(Properties, PartialEq)]
pub struct SubjectProps {
    pub puzzle: Rc<Puzzle>,
}

#[component]
pub fn BoardMenu(SubjectProps { puzzle }: &SubjectProps) -> Html {
    let address = use_address();
    let offered = use_memo((), |()| {
        let named = NAMED.iter().filter_map(|name| name.parse().ok()).map(|name| (caption(name), Puzzle::new(name)));
        let graph = |preset: &Preset| Some((preset.caption().into(), Puzzle::on_graph(preset.drawn()).ok()?));
        named.chain(GRAPHS.iter().filter_map(graph)).collect::<Vec<(String, Puzzle)>>()
    });
    let place = offered.iter().position(|(_, other)| other.name() == puzzle.name() && other.board() == puzzle.board());
    let captions = offered.iter().map(|(caption, _)| caption.clone());
    let own = place.is_none().then(|| caption(puzzle.name()));
    let options: Vec<AttrValue> = captions.chain(own).map(AttrValue::from).collect();
    let chosen = place.unwrap_or(offered.len());
    let (counting, metric) = ((address.clone(), puzzle.clone()), puzzle.metric());
    let on_metric = handler(&counting, |(address, puzzle), metric| {
        puzzle.with_metric(metric).into_iter().for_each(|next| choose(address, next))
    });
    let on_choose = move |place: usize| {
        offered
            .get(place)
            .into_iter()
            .for_each(|(_, next)| choose(&address, next.with_metric(metric).unwrap_or(next.clone())));
    };
    html! {
        <>
            <Control id="board" name="Board"><Menu class="bare" label="Board" {options} {chosen} {on_choose} /></Control>
            if puzzle.with_metric(Metric::Pushes).is_ok() {
                <Control id="metric" name="Count"><Menu class="bare" ..SwitchProps::among("Count", Metric::ALL, metric, on_metric) /></Control>
            }
        </>
    }
}

#[component]
pub fn ImportPanel(SubjectProps { puzzle }: &SubjectProps) -> Html {
    let address = use_address();
    let paste_box = use_paste_box("import");
    let read = reading(&paste_box, move |readers, text| {
        let (puzzle, understood) = (readers.board)(text)?;
        choose(&address, puzzle);
        Ok(understood)
    });
    let drawing = if puzzle.drawn_graph().is_some() { "Edit this graph" } else { "Draw a graph" };
    html! {
        <PastePanel
            {paste_box}
            title="Another board or graph"
            label="Type or paste a board or a graph"
            placeholder="a-b, b-c, c-d, d-a, a-c"
            submit_label="Search it"
            help="A size such as 4x2, an edge list, an adjacency matrix, graph6, DOT, DIMACS, or moves: and some permutations."
            {read}
        >
            <p><Link to={with_graph(Route::to("graph"), puzzle)}>{ drawing }</Link></p>
        </PastePanel>
    }
}
