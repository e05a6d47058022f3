//! `#/atlas`: how far positions lie from the goal, and how a solver estimates that.

mod distances;
mod positions;
mod race;
mod readers;
mod records;
mod subject;

use holonomy::choice;
use holonomy::graph::GridSize;
use holonomy::job::Job;
use holonomy::puzzle::{BoardName, Puzzle};
use holonomy::scene::Scene;
use holonomy::solve::Survey;
use holonomy::topics::atlas::{Chart, Record, Scale, steps};
use yew::prelude::*;

use super::{Listing, Section};
use crate::exhibits::sources::{Paper, credit};
use crate::stage::{use_address, use_param};
use crate::widgets::{Exhibit, Run, tabs, use_run_with};
pub use subject::link;

pub const LISTING: Listing = Listing {
    path: "atlas",
    title: "An atlas of distances",
    blurb: "Search every position of a small puzzle, and play the hardest.",
    section: Section::Groups,
    miniature,
    view: || html! { <Atlas /> },
};

const PAPERS: [Paper; 4] = [
    Paper("Richard Korf and Peter Schultze", "Large-Scale Parallel Breadth-First Search"),
    Paper("Richard Korf", "Depth-First Iterative-Deepening"),
    Paper(
        "Othar Hansson, Andrew Mayer and Moti Yung",
        "Criticizing Solutions to Relaxed Models Yields Powerful Admissible Heuristics",
    ),
    Paper("Richard Korf and Ariel Felner", "Disjoint Pattern Database Heuristics"),
];

fn miniature() -> Scene {
    let board = Puzzle::new(BoardName::Grid(GridSize::new(2, 3).expect("it is within the limit")));
    let mut survey = Survey::new(&board).expect("it has 360 positions");
    while !survey.is_finished() {
        survey.advance();
    }
    Chart::new(&survey.findings().counts, Scale::Linear, false).scene(survey.findings().gods_number())
}

choice! {
    enum View {
        Distances = ("distances", "Distances"),
        Records = ("records", "Records"),
        Heuristics = ("heuristics", "Heuristics"),
    }
}

/// On the projector a search waits to be started, so that a class can guess.
#[hook]
fn use_search(job: Option<Job>) -> Run {
    let address = use_address();
    use_run_with(job, f64::INFINITY, address.is_guessing() && !address.is_guided())
}

#[component]
fn Atlas() -> Html {
    let view = use_param("view", View::Distances);
    let distances = distances::use_distances(*view == View::Distances);
    let record = use_param("record", Record::Fifteen);
    let race = race::use_race(*view == View::Heuristics);
    let steps = use_memo((), |()| steps());
    let sheet = match *view {
        View::Distances => distances.sheet(),
        View::Records => records::sheet(&record),
        View::Heuristics => race.sheet(),
    };
    html! {
        <Exhibit
            class="atlas"
            title={LISTING.title}
            tabs={tabs(&view)}
            {sheet}
            {steps}
            source={credit(&PAPERS, "")}
        />
    }
}
