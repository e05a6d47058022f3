//! The panel that names the board's group and changes a grid's size.

use holonomy::base::Route;
use holonomy::base::limits::GRID_SIDE;
use holonomy::graph::GridSize;
use holonomy::job::Job;
use holonomy::paste::{Pasted, group_text};
use holonomy::puzzle::{BoardName, NamedGoal, Puzzle, PuzzleGroup};
use holonomy::teach::Question;
use yew::prelude::*;

use crate::exhibits::onward::laboratory;
use crate::stage::{Address, use_address};
use crate::widgets::game::{GameHandle, GameProps, go_to_problem};
use crate::widgets::{Answer, Link, Menu, Panel, handler, lazy, math, use_run};

pub fn board_panel(game: &GameHandle) -> Html {
    let is_grid = matches!(game.puzzle().name(), BoardName::Grid(_));
    html! {
        <Panel id="board" title={if is_grid { "Size and group" } else { "Group" }}>
            { lazy!(tools, size_and_group, game.clone(), |game: GameHandle| html! { <SizeAndGroup game={game.clone()} /> }) }
        </Panel>
    }
}

/// Goes to another grid, solved, with the same metric and any goal that has a name.
fn resize(address: &Address, current: &Puzzle, size: GridSize) {
    let usual = Puzzle::new(BoardName::Grid(size));
    let usual = usual.with_metric(current.metric()).unwrap_or(usual);
    let named = address.route().read::<NamedGoal>("goal").ok().flatten();
    let puzzle = named.and_then(|named| named.on(&usual).ok()).unwrap_or(usual);
    go_to_problem(address, &Pasted { position: puzzle.goal(), puzzle, notes: Vec::new() });
}

#[component]
fn SizeAndGroup(GameProps { game }: &GameProps) -> Html {
    let address = use_address();
    let puzzle = game.puzzle();
    let unfinished = puzzle.board().generators().filter(|_| *puzzle.board().group() == PuzzleGroup::Unfinished);
    let run = use_run(unfinished.map(|generators| Job::group(&generators.permutations(), None)));
    let found = unfinished.zip(run.report()).map(|(generators, report)| generators.group(report.proved_order()));
    let group = found.as_ref().unwrap_or(puzzle.board().group());
    let side =
        |label: &'static str, size: GridSize, chosen: usize, with_side: fn(GridSize, usize) -> Option<GridSize>| {
            let options: Vec<AttrValue> = (1..=GRID_SIDE).map(|side| side.to_string().into()).collect();
            let on_choose = handler(&(address.clone(), puzzle.clone()), move |(address, puzzle), place: usize| {
                resize(address, puzzle, with_side(size, place + 1).unwrap_or(size))
            });
            html! { <Menu {label} {options} chosen={chosen - 1} {on_choose} /> }
        };

    let makers = if puzzle.board().has_blank() { "round trips of the blank" } else { "the moves" };
    let question =
        use_memo((puzzle.clone(), game.game().start(), address.is_embedded()), |(puzzle, start, is_embedded)| {
            Question::whether_solvable(puzzle, start).ok().filter(|_| !is_embedded)
        });
    html! {
        <>
            if let BoardName::Grid(size) = puzzle.name() {
                <div class="row">
                    { side("Rows", size, size.rows(), |size, rows| GridSize::new(rows, size.columns())) }
                    { side("Columns", size, size.columns(), |size, columns| GridSize::new(size.rows(), columns)) }
                </div>
            }
            <Answer prompt="Reveal the group" question={puzzle.name().to_string()}>
                <p hidden={*group != PuzzleGroup::Unfinished}>{ "Finding the order of its group…" }</p>
                <p hidden={*group == PuzzleGroup::Unfinished}>
                    if let PuzzleGroup::Turning { tiles, sides } = group {
                        { "All the ways to permute and turn the tiles form a group, the wreath product " }
                        { math::group_name(&format!("C{sides}")) }{ " ≀ " }{ math::group_name(&format!("S{tiles}")) }
                        { ". Round trips of the blank make a " }<strong>{ "subgroup of index 2" }</strong>
                    } else {
                        { format!("The permutations that {makers} make of the tiles form a group. Here it is ") }
                        <strong>{ math::group_title(group) }</strong>
                    }
                    { ", of order " }<span class="long-number">{ math::long_number(group.order()) }</span>{ ". " }
                    { group.reason() }
                </p>
            </Answer>
            { laboratory(Route::default().with("g", group_text(&puzzle)), "Open its group in the laboratory") }
            { crate::exhibits::atlas::link(&puzzle) }
            if let Some(question) = &*question {
                <p><Link to={Route::to("worksheet").with("q", question.to_string())}>{ "Ask about its start on a worksheet" }</Link></p>
            }
        </>
    }
}
