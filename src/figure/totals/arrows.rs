//! Permutations of six points, drawn as arrows.

use super::parts;
use crate::figure::{Colour, Font, Item, Key, Mark, Point, Scene, point};
use crate::geometry::synthemes::{MONADS, Side};
use crate::group::Permutation;

const CELL: Point = point(200.0, 230.0);
const DISC: f32 = 17.0;

/// One permutation in a figure of [`arrows`].
#[derive(Clone, Debug, PartialEq)]
pub struct ArrowDiagram {
    heading: String,
    side: Side,
    permutation: Permutation,
}

impl ArrowDiagram {
    /// `permutation` of the points of `side`, under a heading.
    pub fn new(heading: impl Into<String>, side: Side, permutation: Permutation) -> Self {
        Self { heading: heading.into(), side, permutation }
    }

    fn cycles(&self) -> String {
        self.side.alphabet().cycles(&self.permutation)
    }

    fn marks(&self) -> Vec<Mark> {
        let places = parts::corners(Point::ZERO, 62.0);
        let mut marks = vec![
            Mark::text(point(0.0, -98.0), &self.heading, 26.0).font(Font::Italic).fill(Colour::Muted),
            Mark::text(point(0.0, 98.0), self.cycles(), 26.0),
        ];
        for (index, &from) in places.iter().enumerate() {
            let image = self.permutation.apply(index);
            let heading = (places[image] - from).normalize_or_zero();
            let (start, tip) = (from + heading * (DISC + 2.0), places[image] - heading * (DISC + 2.0));
            let opacity = f32::from(image != index);
            // The two arrows of a swap lie on one line, so each shaft starts clear of the other's head.
            let start = if self.permutation.apply(image) == index { start + heading * 6.0 } else { start };
            marks.push(Mark::line(start, tip - heading * 6.0).stroke(Colour::Ink, 2.0).opacity(opacity));
            marks.push(Mark::arrowhead(tip, heading, 10.0).fill(Colour::Ink).opacity(opacity));
        }
        marks.extend((0..MONADS).flat_map(|index| parts::disc(self.side, index, places[index], DISC)));
        marks
    }
}

/// Rows of diagrams, each row centred.
pub fn arrows(rows: &[&[ArrowDiagram]]) -> Scene {
    let columns = rows.iter().map(|row| row.len()).max().unwrap_or_default();
    let mut scene = Scene::new("", CELL * point(columns as f32, rows.len() as f32));
    for (down, row) in rows.iter().enumerate() {
        for (across, diagram) in row.iter().enumerate() {
            let at = CELL * point(across as f32 + (columns - row.len() + 1) as f32 / 2.0, down as f32 + 0.5);
            scene.title += &format!("{}: {}. ", diagram.heading, diagram.cycles());
            scene.push(Item::new(Key("arrows", down * columns + across), diagram.marks()).at(at));
        }
    }
    scene
}
