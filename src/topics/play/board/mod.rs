//! Drawings of the boards.

mod ball;
mod curved;
mod drawing;
mod drawn;
mod grid;
mod hexagon;
mod kind;
mod layout;
mod marking;
mod rainbow;
pub(crate) mod ring;
mod tiles;
mod toys;

pub use ball::Orientation;
pub use drawing::Drawing;
pub use layout::Layout;
pub(crate) use marking::{plain_face, put_under_tiles, shrink_tiles};
pub use ring::with_preview;
pub use toys::{STICKER, Turning};

use crate::puzzle::{Position, Puzzle, Slot, Tile};
use crate::scene::{Key, Point, Scene};
use kind::Shown;

/// The kind of the items that are tiles, the blank among them. The index is the tile's.
pub const TILE: &str = "tile";

/// The key of a tile's item.
pub fn tile_key(tile: Tile) -> Key {
    Key(TILE, tile.index())
}

/// What a board shows beyond its position. Undo restores none of it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Emphasis {
    /// Tiles picked out in the accent colour.
    pub lit: Vec<Tile>,
    /// Slots whose tiles answer a press.
    pub pressable: Vec<Slot>,
    /// Whether a press lifts a tile instead of sliding it.
    pub lifting: bool,
    /// The tile that has been lifted and waits for a partner.
    pub lifted: Option<Tile>,
    /// Tiles under the pointer, and how far they have been dragged.
    pub held: Vec<(Tile, Point)>,
    /// How far a wave of colour has crossed the board, from 0 to 1.
    pub cheer: Option<f32>,
    /// A generator that is part of the way through its move.
    pub turning: Option<Turning>,
}

impl Emphasis {
    fn lights(&self, tile: Tile) -> bool {
        self.lifted == Some(tile) || self.lit.contains(&tile)
    }

    /// How far `tile` has been dragged.
    fn offset_of(&self, tile: Tile) -> Point {
        self.held.iter().find(|(held, _)| *held == tile).map_or(Point::ZERO, |(_, offset)| *offset)
    }
}

/// The picture of `position`.
pub fn scene(puzzle: &Puzzle, position: &Position, layout: &Layout, emphasis: &Emphasis) -> Scene {
    let mut scene = Scene::new(puzzle.name().title(), layout.size());
    scene.data = Some(("data-position", puzzle.spell(position)));
    // A dense drawn graph's edges are all straight, and there may be thousands.
    if puzzle.board().has_blank() && puzzle.drawn_graph().is_none_or(|drawn| !drawn.graph().is_dense()) {
        scene.tracks = edges(puzzle).map(|(a, b)| layout.way(a, b)).filter(|way| way.len() > 2).collect();
    }
    let shown = Shown { puzzle, position, layout, emphasis };
    scene.items = layout.kind.ground(shown);
    scene.items.extend(tiles::items(shown));
    layout.kind.finish(&mut scene, shown);
    scene
}

/// A picture of `position` in the board's first drawing, with nothing to press.
pub fn still(puzzle: &Puzzle, position: &Position) -> Scene {
    still_by(Layout::new, puzzle, position)
}

/// The same with a [kit](super::kit)'s way to lay it out.
pub(crate) fn still_by(
    lay_out: fn(&Puzzle, Drawing, Orientation) -> Layout,
    puzzle: &Puzzle,
    position: &Position,
) -> Scene {
    let drawing = Drawing::of(puzzle.name())[0];
    let orientation = lay_out(puzzle, drawing, Orientation::default()).following(position.blank());
    let layout = lay_out(puzzle, drawing, orientation);
    scene(puzzle, position, &layout, &Emphasis::default()).inert()
}

fn edges(puzzle: &Puzzle) -> impl Iterator<Item = (Slot, Slot)> {
    puzzle.board().graph().edges().map(|(a, b)| (Slot::new(a), Slot::new(b)))
}

/// A slot's number. The usual goal has the tile of that number there, and the blank in the last.
fn slot_caption(puzzle: &Puzzle, slot: Slot) -> String {
    if slot == puzzle.board().home() && puzzle.has_usual_goal() {
        "home".into()
    } else {
        (slot.index() + 1).to_string()
    }
}
