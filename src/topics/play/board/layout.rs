//! Where the slots of a board lie in one of its drawings.

use std::rc::Rc;

use super::kind::Kind;
use super::{Drawing, Orientation, Turning, curved, drawn, grid, hexagon, rainbow, ring, toys};
use crate::graph::{Bends, Course};
use crate::puzzle::{BoardName, Generators, Puzzle, Slot};
use crate::scene::Point;

/// The longer side of every board's scene.
pub(super) const SIDE: f32 = 500.0;

/// The geometry of one drawing of one board.
#[derive(Clone)]
pub struct Layout {
    pub(super) kind: Rc<dyn Kind>,
    pub(super) drawing: Drawing,
    pub(super) orientation: Orientation,
    /// The edges of a drawn graph that go round other slots.
    pub(super) bends: Bends,
    size: Point,
    places: Vec<Point>,
    pitch: f32,
}

impl Layout {
    /// Lays out `puzzle`, in its usual drawing if it has not the one asked for. Only a
    /// [movable](Drawing::is_movable) drawing depends on `orientation`.
    pub fn new(puzzle: &Puzzle, drawing: Drawing, orientation: Orientation) -> Self {
        let (board, drawing) = (puzzle.board(), drawing.or_usual(puzzle.name()));
        let layout = match (puzzle.name(), puzzle.drawn_graph(), board.generators(), board.tiling()) {
            (_, Some(graph), ..) => drawn::lay_out(graph),
            (_, _, Some(generators), _) => toys::lay_out(drawing, generators),
            (.., Some(tiling)) => curved::lay_out(drawing, tiling, orientation),
            (BoardName::M13, ..) => ring::lay_out(),
            (BoardName::RainbowBall, ..) => rainbow::lay_out(drawing, board, orientation),
            _ => Self::basic(puzzle, drawing),
        };
        Self { orientation, ..layout }
    }

    /// The same for a board that [`Puzzle::basic`] gives.
    pub fn basic(puzzle: &Puzzle, drawing: Drawing) -> Self {
        let drawing = drawing.or_usual(puzzle.name());
        match puzzle.board().grid_size() {
            Some(size) => grid::lay_out(size, puzzle.name() == BoardName::Coiled, drawing),
            None => hexagon::lay_out(drawing, puzzle.board()),
        }
    }

    /// The same for such a board or a drawn graph.
    pub(crate) fn of_graph(puzzle: &Puzzle, drawing: Drawing) -> Self {
        puzzle.drawn_graph().map_or_else(|| Self::basic(puzzle, drawing), drawn::lay_out)
    }

    pub(super) fn of(kind: Rc<dyn Kind>, drawing: Drawing, size: Point, pitch: f32, places: Vec<Point>) -> Self {
        Self { kind, drawing, orientation: Orientation::default(), bends: Bends::default(), size, places, pitch }
    }

    /// Which drawing this is.
    pub fn drawing(&self) -> Drawing {
        self.drawing
    }

    /// The width and height of the scene.
    pub fn size(&self) -> Point {
        self.size
    }

    /// The centre of `slot`.
    pub fn place(&self, slot: Slot) -> Point {
        self.places[slot.index()]
    }

    /// The room that one slot takes up: on a grid, the distance between neighbours.
    pub fn pitch(&self) -> f32 {
        self.pitch
    }

    /// How squarely `slot` faces the viewer, from 1 down to 0 at the ball's rim and less behind it.
    pub fn depth(&self, slot: Slot) -> f32 {
        self.kind.depth(self, slot)
    }

    /// The orientation after a hand has dragged the surface from one place to another.
    pub fn dragged(&self, from: Point, to: Point) -> Orientation {
        self.kind.dragged(self, from, to)
    }

    /// The orientation after the least change that shows `slot` and its neighbours.
    pub fn following(&self, slot: Slot) -> Orientation {
        self.kind.following(self, slot)
    }

    /// The orientation that brings `slot` of a disc or a globe to the middle.
    pub fn centred_on(&self, slot: Slot) -> Orientation {
        self.kind.centred_on(self, slot)
    }

    /// The direction in which a tile sets off from one slot to the next.
    pub fn heading(&self, from: Slot, to: Slot) -> Point {
        self.kind.heading(self, from, to).normalize_or_zero()
    }

    /// Whether `slot` can be seen.
    pub fn shows(&self, slot: Slot) -> bool {
        self.depth(slot) > 0.0
    }

    /// The visible slot that `place` lies in.
    pub fn slot_at(&self, place: Point) -> Option<Slot> {
        let distance = |slot: &Slot| self.place(*slot).distance(place);
        let visible = (0..self.places.len()).map(Slot::new).filter(|&slot| self.shows(slot));
        visible.min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|slot| distance(slot) < self.pitch * 0.75)
    }

    /// The points that a tile passes on its way between two neighbouring slots, ends included.
    pub fn way(&self, from: Slot, to: Slot) -> Vec<Point> {
        self.kind.way(self, from, to)
    }

    /// Where the piece that was in `slot` is during a move. With `on_solid`, where it is on the cube and not in its net.
    pub fn travelling(&self, generators: &Generators, slot: Slot, turning: Turning, on_solid: bool) -> Point {
        self.kind.travelling(self, generators, slot, turning, on_solid)
    }

    /// The edge between two slots of a drawn graph. On any other board it is the straight line.
    pub(crate) fn course(&self, from: Slot, to: Slot) -> Course {
        self.bends.course(&self.places, (from.index(), to.index()))
    }
}
