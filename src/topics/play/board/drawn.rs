//! Any graph, as it has been drawn.

use std::rc::Rc;

use super::kind::{Kind, Shown};
use super::layout::SIDE;
use super::tiles::ROUND_TILE;
use super::{Drawing, Layout, slot_caption};
use crate::graph::{Bends, DrawnGraph};
use crate::puzzle::Slot;
use crate::scene::web::Web;
use crate::scene::{Item, Key, Point};

/// What a bent edge leaves clear at the side of the scene, for a heavy line along it.
const BEND_MARGIN: f32 = 12.0;

struct Drawn;

/// The drawing as large as fits, with tiles as large as its two closest vertices allow.
pub(super) fn lay_out(drawn: &DrawnGraph) -> Layout {
    let places = drawn.places();
    let (low, high) = places.iter().fold((Point::MAX, Point::MIN), |(low, high), &at| (low.min(at), high.max(at)));
    let (extent, gap) = ((high - low).max_element().max(1.0), drawn.closest_gap().min(DrawnGraph::SIDE));
    let pitch = (1.05 * gap * SIDE / (extent + 1.5 * gap)).clamp(8.0, 92.0);
    // The border holds half a tile and the caption beyond it.
    let border = pitch * 0.5 + if drawn.names().is_empty() { 20.0 } else { 36.0 };
    let (size, scale) = (Point::splat(SIDE), (SIDE - 2.0 * border) / extent);
    let places: Vec<Point> = places.iter().map(|&place| size / 2.0 + (place - low.midpoint(high)) * scale).collect();
    let bends =
        Bends::new(drawn.graph(), &places, pitch * ROUND_TILE / 2.0, [Point::splat(BEND_MARGIN), size - BEND_MARGIN]);
    let mut layout = Layout::of(Rc::new(Drawn), Drawing::Graph, size, pitch, places);
    layout.bends = bends;
    layout
}

impl Kind for Drawn {
    /// Edges, and beside each slot its own caption or else its number.
    fn ground(&self, Shown { puzzle, position, layout, .. }: Shown) -> Vec<Item> {
        let board = puzzle.board();
        let places = board.slots().map(|slot| layout.place(slot)).collect();
        let radius = layout.pitch() * ROUND_TILE / 2.0;
        let web = Web { graph: board.graph(), places, bends: &layout.bends, radius, size: layout.size() };
        let mut items = web.edges_in_bulk(Some(position.blank().index()));
        let words = |slot: Slot| {
            let own = &slot_caption(puzzle, slot);
            let name = puzzle.drawn_graph().and_then(|drawn| drawn.name(slot.index())).unwrap_or(own);
            (slot.index(), name.into(), web.caption_size())
        };
        for (vertex, caption) in web.captions(&board.slots().map(words).collect::<Vec<_>>()).into_iter().enumerate() {
            items.push(Item::new(Key("slot", vertex), vec![caption]).at(web.places[vertex]));
        }
        items
    }

    fn way(&self, layout: &Layout, from: Slot, to: Slot) -> Vec<Point> {
        layout.course(from, to).points().collect()
    }
}
