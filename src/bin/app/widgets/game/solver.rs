//! Solve and Hint: asking the worker, and acting on its answers.

use std::rc::Rc;

use holonomy::job::{Job, Lane, Reply, Report, SolveReport};
use holonomy::puzzle::{Metric, Position, Puzzle, Standing};
use holonomy::solve::Solver;
use yew::prelude::*;

use super::GameHandle;
use crate::browser::engine::{self, Ticket};
use crate::stage::{Claim, Click, Offer, Store, use_address, use_offer, use_store};

/// How long a hint may take before it settles for the best solution so far.
const HINT_SECONDS: f64 = 2.5;
/// The same for Solve on boards too large for a proof to be likely. The reader can ask for more.
const LARGE_BOARD_SECONDS: f64 = 3.0;
const LARGEST_PROVABLE_BOARD: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Hint,
    Solve,
}

/// One question put to the worker.
struct Inquiry {
    purpose: Purpose,
    puzzle: Rc<Puzzle>,
    start: Position,
    /// Present while the worker is still at it.
    ticket: Option<Ticket>,
    /// Shared, because its walk may have millions of moves.
    report: Option<Rc<SolveReport>>,
    /// The game's number for the walk that was queued from the report.
    queue_number: Option<u32>,
    failure: Option<String>,
    /// Whether the worker keeps its place when it is stopped.
    is_long_proof: bool,
}

#[derive(Clone, PartialEq)]
pub struct SolverHandle {
    pub(super) game: GameHandle,
    inquiry: Store<Option<Inquiry>>,
    /// A lecturer steps through a solution with the clicker, so it must not run off by itself.
    autoplays: bool,
}

#[hook]
pub fn use_solver(game: &GameHandle) -> SolverHandle {
    let inquiry = use_store(|| None::<Inquiry>);
    inquiry.update_quietly(|inquiry| {
        // An answer about one goal says nothing of another.
        inquiry.take_if(|inquiry| !inquiry.puzzle.has_rules_of(&game.puzzle()));
        // Once the reader has moved on, a better answer would come too late.
        if let Some(inquiry) = inquiry.as_mut().filter(|inquiry| inquiry.start != game.position() || game.is_playing())
        {
            (inquiry.ticket, inquiry.failure) = (None, None);
        }
    });
    let teardown = inquiry.clone();
    use_effect_with((), move |()| move || drop(teardown.update_quietly(Option::take)));
    let address = use_address();
    let autoplays = !address.is_projected();
    let solver = SolverHandle { game: game.clone(), inquiry, autoplays };
    let clicked = solver.clone();
    let take = move |click| match clicked.current_report() {
        Some(_) => clicked.game.click(click),
        None => {
            click == Click::Forward && address.is_improvised() && !address.hides("solve") && clicked.solve_if_idle()
        }
    };
    use_offer(Some(Offer::Clicker(Claim::Solution, take.into())));
    solver
}

impl SolverHandle {
    /// Finds a solution and plays it.
    pub fn solve(&self) {
        let puzzle = self.game.puzzle();
        let is_usual = puzzle.board().has_blank() && !puzzle.has_repeats() && puzzle.metric() == Metric::Slides;
        let is_large = puzzle.board().slot_count() > LARGEST_PROVABLE_BOARD || !is_usual;
        self.ask(Purpose::Solve, if is_large { LARGE_BOARD_SECONDS } else { f64::INFINITY });
    }

    /// Solves, unless the reader is following another walk. Says whether there was anything to solve.
    fn solve_if_idle(&self) -> bool {
        if self.game.queue_number().is_none() && !self.is_running() {
            self.solve();
        }
        self.is_running()
    }

    /// Lights the tile to slide next.
    pub fn hint(&self) {
        self.ask(Purpose::Hint, HINT_SECONDS);
    }

    fn ask(&self, purpose: Purpose, seconds: f64) {
        let (puzzle, start) = (self.game.puzzle(), self.game.position());
        if matches!(self.game.verdict().standing(), Standing::Solved | Standing::Impossible) {
            return;
        }
        // Hints keep to one solution. Taken from different ones they could lead round in a circle.
        let known = self.current_report().filter(|report| purpose == Purpose::Hint || report.is_shortest());
        if known.is_some() {
            self.edit(|inquiry| inquiry.purpose = purpose);
            return self.conclude();
        }
        // A new search may begin from nothing, so what is known stands until it does better.
        let done = self.game.game().playback().map_or(0, |playback| playback.done);
        let report = self.current_report().map(|report| Rc::new(report.after(done)));
        match &report {
            Some(report) => self.game.queue(&report.moves),
            None => self.game.pause(),
        }
        let solver = self.clone();
        let on_reply = Callback::from(move |reply| solver.receive(reply));
        let lane = if purpose == Purpose::Hint { Lane::First } else { Lane::First.or_shared(&puzzle) };
        let ticket = Some(engine::start(Job::solve(&puzzle, &start), seconds, lane, on_reply));
        let is_long_proof = seconds.is_infinite() && Solver::has_long_proofs(&puzzle);
        let queue_number = report.as_ref().and(self.game.queue_number());
        self.inquiry.update(|inquiry| {
            *inquiry =
                Some(Inquiry { purpose, puzzle, start, ticket, report, queue_number, failure: None, is_long_proof })
        });
    }

    fn receive(&self, reply: Reply) {
        if self.inquiry.get().as_ref().is_none_or(|inquiry| inquiry.start != self.game.position()) {
            return;
        }
        match reply.report {
            Report::Solve(report) => {
                let earlier = self.current_report();
                let report = earlier.iter().fold(report, |report, earlier| report.keeping_best_of(earlier));
                if earlier.is_none_or(|earlier| earlier.moves != report.moves) {
                    self.game.queue(&report.moves);
                }
                let is_last = reply.is_last || report.is_shortest();
                let report = Rc::new(report);
                self.edit(|inquiry| (inquiry.report, inquiry.queue_number) = (Some(report), self.game.queue_number()));
                if is_last {
                    self.conclude();
                }
            }
            Report::Failed(reason) | Report::Verdict(_, reason) => {
                self.edit(|inquiry| (inquiry.failure, inquiry.ticket) = (Some(reason), None))
            }
            _ => {}
        }
    }

    /// Acts on the solution in hand.
    fn conclude(&self) {
        self.cancel();
        if self.inquiry.get().as_ref().is_some_and(|inquiry| inquiry.purpose == Purpose::Solve) {
            return if self.autoplays { self.game.resume() } else { self.game.pause() };
        }
        let next = self.game.game().next_queued();
        // The reader is about to press the lit tile, which must slide.
        self.game.set_lifting(false);
        let (puzzle, position) = (self.game.puzzle(), self.game.position());
        self.game.light(next.map(|step| puzzle.tiles_moved(&position, step)).unwrap_or_default());
    }

    pub(super) fn cancel(&self) {
        self.edit(|inquiry| inquiry.ticket = None);
    }

    pub(super) fn search_longer(&self) {
        self.game.seek(0);
        self.ask(Purpose::Solve, f64::INFINITY);
    }

    fn edit(&self, change: impl FnOnce(&mut Inquiry)) {
        self.inquiry.update(|inquiry| inquiry.as_mut().map(change));
    }

    /// Whether it has been asked anything about this puzzle.
    pub(super) fn is_asked(&self) -> bool {
        self.inquiry.get().is_some()
    }

    pub(super) fn is_running(&self) -> bool {
        self.inquiry.get().as_ref().is_some_and(|inquiry| inquiry.ticket.is_some())
    }

    pub(super) fn is_hinting(&self) -> bool {
        self.inquiry.get().as_ref().is_some_and(|inquiry| inquiry.purpose == Purpose::Hint)
    }

    pub(super) fn is_long_proof(&self) -> bool {
        self.inquiry.get().as_ref().is_some_and(|inquiry| inquiry.is_long_proof)
    }

    pub(super) fn failure(&self) -> Option<String> {
        self.inquiry.get().as_ref()?.failure.clone()
    }

    /// The latest report, if the board is somewhere along its solution.
    pub(super) fn current_report(&self) -> Option<Rc<SolveReport>> {
        let inquiry = self.inquiry.get();
        let inquiry = inquiry.as_ref()?;
        inquiry
            .report
            .clone()
            .filter(|_| inquiry.queue_number.is_some() && inquiry.queue_number == self.game.queue_number())
    }
}
