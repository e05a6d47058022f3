//! The pocket cube, as a solid beside its net.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec3};

use super::{BLACK, Turning, plastic, turned};
use crate::puzzle::toy::{CUBE_MOVES, FACES, sticker};
use crate::puzzle::{Move, Position, Puzzle, Slot};
use crate::scene::{Colour, Font, Item, Key, Mark, Point, Target, in_rows, point};
use crate::topics::play::board::Layout;

/// The kind of the items that are the solid's stickers. The index is the slot's.
pub const STICKER: &str = "sticker";

pub const SIZE: Point = point(720.0, 380.0);
pub const PITCH: f32 = 44.0;
const FACE: f32 = 2.0 * PITCH + 7.0;
const NET_CORNER: Point = point(SIZE.x - 4.0 * FACE - 2.0, (SIZE.y - 3.0 * FACE) / 2.0);
const SOLID_CENTRE: Point = point(166.0, SIZE.y / 2.0);
/// The length on the page of half a small cube's side.
const UNIT: f32 = 46.0;

fn face_centre(face: usize) -> Point {
    NET_CORNER + (in_rows([1, 4, 5, 6, 7, 9][face], 4) + 0.5) * FACE
}

pub fn in_net(slot: usize) -> Point {
    face_centre(slot / 4) + (in_rows(slot % 4, 2) - 0.5) * PITCH
}

pub fn travelling(from: usize, to: usize, progress: f32) -> Point {
    match from / 4 == to / 4 {
        true => turned(in_net(from), face_centre(from / 4), progress / 4.0),
        false => in_net(from).lerp(in_net(to), progress),
    }
}

pub fn ground() -> Vec<Item> {
    let backing =
        |face| Mark::rect(face_centre(face), Point::splat(FACE - 2.0), 7.0).fill(BLACK).stroke(Colour::Rule, 1.0);
    let name = |(name, face, side): (&str, usize, Point)| {
        Mark::text(face_centre(face) + side * (PITCH + 22.0), name, 26.0).font(Font::Italic).fill(Colour::Muted)
    };
    // The front is named at its corner, since it has a face on each side.
    let names = [("U", 0, point(0.0, -1.0)), ("F", 2, point(-1.0, 1.0)), ("R", 3, point(0.0, 1.0))].map(name);
    vec![Item::new(Key("net", 0), (0..6).map(backing).chain(names).collect())]
}

/// The axis of the layer that is turning, and its rotation so far.
fn layer(turning: Option<Turning>) -> (Vec3, Quat) {
    let Some((Move::Turn { generator, inverted }, progress)) = turning else { return (Vec3::Y, Quat::IDENTITY) };
    let axis = CUBE_MOVES[usize::from(generator) % CUBE_MOVES.len()].1.as_vec3();
    (axis, Quat::from_axis_angle(axis, progress * if inverted { FRAC_PI_2 } else { -FRAC_PI_2 }))
}

/// With y down the page, and z towards the viewer. At first the three faces that turn are in view.
fn seen(layout: &Layout, at: Vec3) -> Vec3 {
    let at_first = Quat::from_rotation_x(0.5) * Quat::from_rotation_y(-0.6) * at * Vec3::new(1.0, -1.0, 1.0);
    layout.orientation.since_first() * at_first
}

fn on_page(layout: &Layout, at: Vec3) -> Point {
    SOLID_CENTRE + seen(layout, at).truncate() * UNIT
}

pub fn on_solid(layout: &Layout, slot: usize, turning: Option<Turning>) -> Point {
    let ((axis, rotation), at) = (layer(turning), sticker(slot).as_vec3());
    on_page(layout, if at.dot(axis) > 0.0 { rotation * at } else { at })
}

/// The faces that can be seen. Each half of the cube is convex, so it is enough to draw the far half first.
pub(super) fn solid(puzzle: &Puzzle, position: &Position, layout: &Layout, turning: Option<Turning>) -> Vec<Item> {
    let (axis, rotation) = layer(turning);
    let nearer = seen(layout, axis).z.signum();
    let mut items = Vec::new();
    for side in [-nearer, nearer] {
        let rotation = if side > 0.0 { rotation } else { Quat::IDENTITY };
        // A square with its corners cut by `round`.
        let square = |centre: Vec3, [right, down]: [Vec3; 2], half: f32, round: f32| {
            let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().zip(0..).flat_map(
                |((x, y), corner)| {
                    (0..4).map(move |step| {
                        point(x, y) * (half - round)
                            + Point::from_angle(FRAC_PI_2 * (corner as f32 + step as f32 / 3.0)) * round
                    })
                },
            );
            Mark::polygon(corners.map(|at| on_page(layout, rotation * (centre + right * at.x + down * at.y))).collect())
        };
        if turning.is_some() && side != nearer {
            let across = Vec3::new(axis.y, axis.z, axis.x);
            let inside = square(Vec3::ZERO, [across, axis.cross(across)], 2.0, 0.0);
            items.push(Item::new(Key("inside", 0), vec![inside.fill(BLACK)]));
        }
        for slot in (0..position.slot_count()).filter(|&slot| sticker(slot).as_vec3().dot(axis) * side > 0.0) {
            let ([normal, right, down], centre) = (FACES[slot / 4].map(|way| way.as_vec3()), sticker(slot).as_vec3());
            let (facing, tile) = (seen(layout, rotation * normal), position.tile_at(Slot::new(slot)));
            let shade = 0.16 * (1.0 - facing.dot(Vec3::new(-0.3, -0.7, 0.65)));
            let face = square(centre, [right, down], 0.89, 0.2);
            let marks = vec![
                square(centre, [right, down], 1.0, 0.0).fill(BLACK).stroke(BLACK, 1.5),
                face.clone().fill(plastic(puzzle, tile).unwrap_or(Colour::Tile)),
                face.fill(BLACK).opacity(shade),
            ];
            let target = Target::button(format!("Sticker {}", puzzle.label(tile))).focusable(false).draggable(true);
            items.extend((facing.z > 0.0).then(|| Item::new(Key(STICKER, slot), marks).target(target)));
        }
    }
    items
}
