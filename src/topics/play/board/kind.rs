//! What differs from one kind of board to the next.

use super::{Emphasis, Layout, Orientation, Turning, tiles};
use crate::puzzle::{Generators, Position, Puzzle, Slot};
use crate::scene::{Item, Point, Scene};

/// All that a scene is drawn from.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub puzzle: &'a Puzzle,
    pub position: &'a Position,
    pub layout: &'a Layout,
    pub emphasis: &'a Emphasis,
}

/// A layout holds its kind, so that a page fetches the code of only those that it can lay out. The methods that are
/// not described are [`Layout`]'s, and their defaults suit a flat board with straight edges.
pub(super) trait Kind {
    /// The parts that never move.
    fn ground(&self, shown: Shown) -> Vec<Item>;

    /// The tile in `slot`, or the blank.
    fn piece(&self, shown: Shown, slot: Slot) -> Item {
        tiles::piece(shown, slot, tiles::counter(shown, slot))
    }

    /// Adds whatever lies over the pieces.
    fn finish(&self, _scene: &mut Scene, _shown: Shown) {}

    fn depth(&self, _layout: &Layout, _slot: Slot) -> f32 {
        1.0
    }

    fn dragged(&self, layout: &Layout, _from: Point, _to: Point) -> Orientation {
        layout.orientation
    }

    fn following(&self, layout: &Layout, _slot: Slot) -> Orientation {
        layout.orientation
    }

    fn centred_on(&self, layout: &Layout, _slot: Slot) -> Orientation {
        layout.orientation
    }

    fn heading(&self, layout: &Layout, from: Slot, to: Slot) -> Point {
        let way = layout.way(from, to);
        way[1] - way[0]
    }

    fn way(&self, layout: &Layout, from: Slot, to: Slot) -> Vec<Point> {
        vec![layout.place(from), layout.place(to)]
    }

    fn travelling(
        &self,
        layout: &Layout,
        _moves: &Generators,
        slot: Slot,
        _turning: Turning,
        _on_solid: bool,
    ) -> Point {
        layout.place(slot)
    }
}
