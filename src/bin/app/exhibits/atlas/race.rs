//! The tab that compares heuristics on one position.

use std::rc::Rc;

use holonomy::base::limits::RACE_NODES;
use holonomy::base::{counted, times_as_many, with_commas, with_spaces};
use holonomy::job::{Job, Report};
use holonomy::paste::write_position;
use holonomy::puzzle::{Position, Puzzle, scramble, seeded};
use holonomy::topics::atlas::{Lane, RaceGrid, grouped_board, lanes};
use holonomy::topics::play::kit::BASIC;
use yew::prelude::*;

use super::positions::thumbnail;
use super::readers::{Readers, held, reading};
use super::subject::caption;
use super::use_search;
use crate::browser::fresh_random;
use crate::stage::{Address, use_address, use_complaint};
use crate::widgets::{
    Alert, Control, Figure, Finding, Menu, PasteBox, PastePanel, Run, Sheet, action, control, use_paste_box,
};

const GRIDS: [&str; 4] = ["3x3", "2x5", "3x4", "4x4"];
/// One of Korf's hundred instances, easy enough for all three heuristics to finish quickly.
const OPENING: &str = "1,0,12,8,2,4,9,15,6,11,7,5,14,13,3,10";

#[derive(Clone, PartialEq)]
struct Start {
    grid: RaceGrid,
    puzzle: Rc<Puzzle>,
    position: Position,
}

impl Start {
    fn usual(grid: RaceGrid) -> Self {
        let puzzle = Rc::new(Puzzle::new(grid.name()));
        let opening = (BASIC.read_position)(OPENING, &puzzle).ok().filter(|_| grid == RaceGrid::FIFTEEN);
        let position = opening.or_else(|| scramble(puzzle.board(), &mut seeded(15)));
        Self { grid, position: position.unwrap_or_else(|| puzzle.board().solved()), puzzle }
    }

    /// The position in `text`, on this grid or the one that the text describes.
    fn read(&self, readers: Option<&Readers>, text: &str) -> Result<Self, String> {
        let read = readers.map(|readers| (readers.position)(text, &self.puzzle).map_err(|error| error.to_string()));
        let (puzzle, position) = match read.transpose()? {
            Some(pasted) => (Rc::new(pasted.puzzle), pasted.position),
            None => (self.puzzle.clone(), (BASIC.read_position)(text, &self.puzzle)?),
        };
        let (grid, verdict) = (puzzle.name().try_into()?, puzzle.verdict(&position));
        if !verdict.is_solvable() {
            return Err(format!("That position has no solution. {}", verdict.reason(puzzle.labels())));
        }
        Ok(Self { grid, puzzle, position })
    }

    fn scrambled(&self) -> Self {
        let position = scramble(self.puzzle.board(), &mut fresh_random());
        Self { position: position.unwrap_or_else(|| self.position.clone()), ..self.clone() }
    }

    fn show(&self, address: &Address) {
        address.set("grid", (self.grid != RaceGrid::FIFTEEN).then(|| self.grid.name().to_string()));
        address.set("at", Some(write_position(&self.puzzle, &self.position)));
    }
}

pub struct Contest {
    address: Address,
    start: Start,
    run: Run,
    paste_box: PasteBox,
}

#[hook]
pub fn use_race(is_shown: bool) -> Contest {
    let address = use_address();
    let [grid, at] = ["grid", "at"].map(|name| address.route().get(name).map(String::from));
    let grid = grid.as_deref().map_or(Ok(RaceGrid::FIFTEEN), str::parse);
    let usual = use_memo(grid.clone().unwrap_or(RaceGrid::FIFTEEN), |&grid| Start::usual(grid));
    let readers = held(at.as_ref().is_some_and(|text| (BASIC.read_position)(text, &usual.puzzle).is_err()), &address);
    let linked = use_memo((usual.clone(), at), |(usual, at)| {
        at.as_ref().map(|text| usual.read(readers, &with_spaces(text))).transpose()
    });
    let (start, bad_position) =
        ((*linked).clone().ok().flatten().unwrap_or(Start::clone(&usual)), (*linked).clone().err());
    use_complaint("grid", grid.err());
    use_complaint("at", bad_position);
    let run = use_search(is_shown.then(|| Job::race(start.grid, &start.position)));
    Contest { address, start, run, paste_box: use_paste_box("position") }
}

impl Contest {
    fn lanes(&self) -> &[Lane] {
        match self.run.report() {
            Some(Report::Race(lanes)) => lanes,
            _ => &[],
        }
    }

    pub fn sheet(&self) -> Sheet {
        let (start, address) = (&self.start, self.address.clone());
        let groups = start.grid.groups().len();
        let tables = match self.lanes().last().filter(|lane| !lane.rounds.is_empty()) {
            Some(lane) => {
                format!("Their {} entries are worked out first, and are not counted.", with_commas(lane.entries))
            }
            None => "They are worked out first, and are not counted.".into(),
        };
        let colours = match groups {
            1 => "One pattern database holds all the tiles.".into(),
            _ => format!("Colours show the tiles of the {groups} pattern databases. {tables}"),
        };
        Sheet {
            lead: "One search, and three ways to estimate the moves that are left. Which saves the most work?".into(),
            figure: html! { <Figure scene={Rc::new(lanes(self.lanes(), self.run.is_running))} milliseconds=100.0 /> },
            controls: html! {
                <>
                    { self.menu() }
                    { control("scramble", "Scramble", true, action(start, move |start| start.scrambled().show(&address))) }
                    { self.run.button("Race", "Repeat") }
                </>
            },
            margin: html! {
                <>
                    { self.outcome() }
                    <div class="start">
                        { thumbnail(&start.puzzle, &start.position, grouped_board(start.grid, &start.position)) }
                        <p class="note">{ "A node is a position that the search generates. " }{ colours }</p>
                    </div>
                    <div class="panels">{ self.panel() }</div>
                </>
            },
        }
    }

    fn menu(&self) -> Html {
        let mut grids: Vec<RaceGrid> = GRIDS.iter().filter_map(|name| name.parse().ok()).collect();
        let chosen = grids.iter().position(|&grid| grid == self.start.grid).unwrap_or_else(|| {
            grids.push(self.start.grid);
            grids.len() - 1
        });
        let options: Vec<AttrValue> = grids.iter().map(|grid| caption(grid.name()).into()).collect();
        let address = self.address.clone();
        let on_choose = move |place: usize| Start::usual(grids[place]).show(&address);
        html! { <Control id="board" name="Board"><Menu class="bare" label="Board" {options} {chosen} {on_choose} /></Control> }
    }

    fn panel(&self) -> Html {
        let (current, address) = (self.start.clone(), self.address.clone());
        let read = reading(&self.paste_box, move |readers, text| {
            let start = current.read(Some(readers), text)?;
            start.show(&address);
            Ok(format!("Read as {}.", start.puzzle.rows(&start.position)))
        });
        html! {
            <PastePanel
                paste_box={self.paste_box.clone()}
                title="Type a position"
                label="Type or paste a position"
                placeholder={self.start.puzzle.rows(&self.start.position)}
                submit_label="Set position"
                help="Rows with / between them, a list, or cells from a spreadsheet."
                {read}
            />
        }
    }

    fn outcome(&self) -> Html {
        if let Some(reason) = self.run.failure() {
            return html! { <Alert>{ reason }</Alert> };
        }
        let lanes = self.lanes();
        let length = lanes.iter().find_map(|lane| Some(lane.solution.as_ref()?.len()));
        let headline = match length {
            Some(length) => format!("Shortest: {}", counted(length, "move")),
            None if self.run.is_running => "Searching…".into(),
            None if lanes.is_empty() => "Make a guess".into(),
            None => "Stopped".into(),
        };
        let words = match lanes {
            _ if length == Some(0) => "It is solved already, so there is nothing to search.".into(),
            [manhattan, conflict, patterns] if lanes.iter().all(|lane| lane.solution.is_some()) => format!(
                "Manhattan distance took {} times the nodes of linear conflict, and {} times those of the databases.",
                times_as_many(manhattan.nodes(), conflict.nodes()),
                times_as_many(manhattan.nodes(), patterns.nodes()),
            ),
            _ => format!(
                "The three take equal turns, and each stops at its first solution or after {} nodes.",
                with_commas(RACE_NODES)
            ),
        };
        Finding::new(headline, words).html()
    }
}
