//! A basic loop on the board: the tree that all of them share, and the one edge outside it.

use crate::figure::board::{Layout, put_under_tiles};
use crate::figure::{Colour, Item, Key, Mark, Point, Scene};
use crate::graph::offset_from_edge;
use crate::puzzle::{BasicLoop, Board, Slot};

/// The board's `scene` with its tree drawn heavy, and the route of `chosen` picked out.
pub fn with_loop(mut scene: Scene, layout: &Layout, board: &Board, chosen: Option<&BasicLoop>) -> Scene {
    let width = (layout.pitch() * 0.06).max(1.8);
    let parents = board.graph().tree_towards(board.home().index());
    let branch = |slot: Slot| {
        let parent = Slot::new(parents[slot.index()]?);
        Some(Mark::line(layout.place(slot), layout.place(parent)).stroke(Colour::Ink, width))
    };
    let mut items = Vec::new();
    if let Some(BasicLoop { edge: (from, to), route, .. }) = chosen {
        let way: Vec<Point> = [board.home()].iter().chain(route).map(|&slot| layout.place(slot)).collect();
        let identity = from.index() * board.slot_count() + to.index();
        let (from, to) = (layout.place(*from), layout.place(*to));
        let tip = from.midpoint(to) + (to - from).normalize_or_zero() * width * 2.4;
        let marks = vec![
            Mark::polyline(way).stroke(Colour::Accent, width * 4.5).opacity(0.22),
            Mark::line(from, to).stroke(Colour::Accent, width * 1.2),
            Mark::arrowhead(tip, to - from, width * 4.8).fill(Colour::Accent),
        ];
        items.push(Item::new(Key("loop", identity), marks));
    }
    items.push(Item::new(Key("tree", 0), board.slots().filter_map(branch).collect()));
    put_under_tiles(&mut scene, items);
    scene
}

/// The place in `loops` of the one whose own edge a tap at `place` means.
pub fn loop_near(loops: &[BasicLoop], layout: &Layout, place: Point) -> Option<usize> {
    const REACH: f32 = 18.0;
    let distance = |basic: &BasicLoop| offset_from_edge(place, layout.place(basic.edge.0), layout.place(basic.edge.1));
    let near = loops.iter().map(|basic| distance(basic).length()).enumerate().filter(|&(_, length)| length < REACH);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
