//! What a press, an arrow key or a drag asks for. Nothing here changes a position.

use crate::puzzle::{Board, Direction, Game, Generators, Metric, Move, Position, Puzzle, Slot, Tile};
use crate::scene::{Point, point};
use crate::topics::play::board::{Layout, Turning};

/// One way in which a pressed tile can go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Push {
    /// The blank that it goes towards.
    pub blank: Slot,
    /// The slots whose tiles move, the nearest first.
    pub slots: Vec<Slot>,
    /// The moves that this counts as.
    pub moves: Vec<Move>,
}

/// The ways for the tile in `pressed` to go. On a grid with one blank, it pushes all those between it and the blank.
pub fn pushes(puzzle: &Puzzle, position: &Position, pressed: Slot) -> Vec<Push> {
    let (board, blank) = (puzzle.board(), position.blank());
    if puzzle.blank_count() != 1 {
        let holds_blank = |slot: Slot| puzzle.is_blank(position.tile_at(slot));
        let into = |blank| Push { blank, slots: vec![pressed], moves: vec![Move::Between(pressed, blank)] };
        return board
            .neighbours(pressed)
            .filter(|&next| holds_blank(next) && !holds_blank(pressed))
            .map(into)
            .collect();
    }
    let is_beside = board.graph().has_edge(blank.index(), pressed.index());
    let push = |slots: Vec<Slot>| {
        let counted = if puzzle.metric() == Metric::Pushes { &[pressed][..] } else { &slots };
        Push { blank, moves: counted.iter().map(|&slot| slot.into()).collect(), slots }
    };
    is_beside.then(|| vec![pressed]).or_else(|| board.straight_walk(blank, pressed)).map(push).into_iter().collect()
}

/// What a press on the tile in `pressed` does. Of several ways it takes the one that is queued, and otherwise the
/// next after the way that the tile came, so that further presses try them all.
pub fn pressed_moves(game: &Game, pressed: Slot) -> Option<Vec<Move>> {
    let (puzzle, position) = (game.puzzle(), game.position());
    if let Some(generators) = puzzle.board().generators() {
        let carries = |step: &Move| {
            generators.effect(*step).is_some_and(|effect| effect.apply(pressed.index()) != pressed.index())
        };
        let forwards =
            generators.moves().into_iter().rev().filter(|step| matches!(step, Move::Turn { inverted: false, .. }));
        return game.next_queued().into_iter().chain(forwards).find(carries).map(|step| vec![step]);
    }
    let mut ways = pushes(puzzle, position, pressed);
    let came = game.moves().last().and_then(|step| step.vacated());
    let queued = ways.iter().position(|way| way.moves.first().copied() == game.next_queued());
    let place = queued.or(ways.iter().position(|way| Some(way.blank) == came).map(|back| (back + 1) % ways.len()));
    (!ways.is_empty()).then(|| ways.swap_remove(place.unwrap_or(0)).moves)
}

/// What an arrow key does when it sends a blank in `direction`. Of several, the one that moved last has first refusal.
pub fn steered_move(game: &Game, layout: &Layout, direction: Direction) -> Option<Move> {
    let (puzzle, position) = (game.puzzle(), game.position());
    let legal = puzzle.moves(position);
    let blanks = legal.iter().filter_map(|step| step.slots(position)).map(|(_, blank)| blank);
    game.moves().last().and_then(|step| step.vacated()).into_iter().chain(blanks).find_map(|blank| {
        let from = steered_slot(puzzle.board(), layout, blank, direction)?;
        legal.iter().copied().find(|step| step.slots(position) == Some((from, blank)))
    })
}

/// The generator that a key plays: its initial, its number, or an arrow for the first two. Shift plays it backwards.
pub fn keyed_turn(generators: &Generators, key: &str, is_shifted: bool) -> Option<Move> {
    let names = generators.names();
    let (generator, inverted) = match Direction::of_arrow(key) {
        Some(direction) => (direction.offset().1.unsigned_abs(), matches!(direction, Direction::Left | Direction::Up)),
        None => {
            let named = names.iter().position(|name| name.to_lowercase() == key.to_lowercase());
            (
                named
                    .filter(|_| key.chars().count() == 1)
                    .or(key.parse::<usize>().ok().and_then(|number| number.checked_sub(1)))?,
                is_shifted,
            )
        }
    };
    (generator < names.len()).then_some(Move::Turn { generator: generator as u8, inverted })
}

/// The move that brings the piece in `slot` nearest to where it has been dragged, and how far that move has gone.
pub fn dragged_turn(
    generators: &Generators,
    layout: &Layout,
    slot: Slot,
    on_solid: bool,
    drag: Point,
) -> Option<Turning> {
    const STAGES: u8 = 24;
    let both_ways = (0..generators.names().len() as u8)
        .flat_map(|generator| [false, true].map(|inverted| Move::Turn { generator, inverted }));
    let carries =
        |step: &Move| generators.effect(*step).is_some_and(|effect| effect.apply(slot.index()) != slot.index());
    let stages = both_ways
        .filter(carries)
        .flat_map(|step| (0..=STAGES).map(move |stage| (step, f32::from(stage) / f32::from(STAGES))));
    let miss = |&(step, progress): &Turning| {
        let [start, now] =
            [0.0, progress].map(|progress| layout.travelling(generators, slot, (step, progress), on_solid));
        now.distance(start + drag)
    };
    stages.min_by(|a, b| miss(a).total_cmp(&miss(b)))
}

/// The neighbour of the blank whose edge leaves most nearly in `direction`, if any does.
pub fn steered_slot(board: &Board, layout: &Layout, blank: Slot, direction: Direction) -> Option<Slot> {
    let (right, down) = direction.offset();
    let wanted = point(right as f32, down as f32);
    // A slight twist settles a tie, and keeps opposite keys undoing each other.
    let wanted = Point::from_angle(0.02).rotate(wanted);
    let agreement = |slot: &Slot| layout.heading(blank, *slot).dot(wanted);
    board.neighbours(blank).filter(|slot| agreement(slot) > 0.3).max_by(|a, b| agreement(a).total_cmp(&agreement(b)))
}

/// A tile part of the way to the blank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull {
    /// How far to draw it from its slot.
    pub offset: Point,
    /// Whether letting go now makes the move.
    pub completes: bool,
}

/// Where the tile in `from`, a neighbour of the blank, goes when the pointer has moved by `drag`.
pub fn pull(layout: &Layout, blank: Slot, from: Slot, drag: Point) -> Pull {
    let span = layout.place(blank) - layout.place(from);
    let progress = drag.dot(layout.heading(from, blank));
    let far_enough = progress > layout.pitch() * 0.25;
    if layout.way(from, blank).len() > 2 {
        // A bent edge is hard to trace, so the tile just follows the pointer.
        return Pull { offset: drag, completes: far_enough || drag.distance(span) < span.length() / 2.0 };
    }
    Pull { offset: span.normalize_or_zero() * progress.max(0.0).min(span.length()), completes: far_enough }
}

/// The tile after `from`, or else after the blank, round a ring of slots. Right and down go clockwise.
pub fn next_round_the_ring(position: &Position, from: Option<Tile>, direction: Direction) -> Tile {
    let count = position.slot_count();
    let step = if matches!(direction, Direction::Right | Direction::Down) { 1 } else { count - 1 };
    let next = |slot: Slot| Slot::new((slot.index() + step) % count);
    let beside = next(from.map_or(position.blank(), |tile| position.slot_of(tile)));
    position.tile_at(if beside == position.blank() { next(beside) } else { beside })
}
