//! The lattice of subgroups as a Hasse diagram, with a level for each order.

use super::{label, width};
use crate::base::with_commas;
use crate::group::finite::Subgroup;
use crate::scene::{Anchor, Colour, Item, Key, Mark, Point, Scene, Target, Tone, point};
use crate::topics::group_lab::studying::MOST_NAMED;
use crate::topics::group_lab::{Selection, Structure, SubgroupClass};

/// The kind of the items that stand for subgroups. The index counts through the members of all the classes.
pub const SUBGROUP: &str = "subgroup";

const HEIGHT: f32 = 520.0;
/// The room at each side for the orders and indices.
const AXIS: f32 = 58.0;
/// Up to so many subgroups, the lattice is drawn whole unless classes are asked for.
const MOST_AT_A_GLANCE: usize = 40;
/// With too many classes, so many are drawn on each side of the one that is lit.
const MOST_NEIGHBOURS: usize = 12;
/// With more edges than this, only those of the lit subgroup show their index.
const MOST_INDEXED: usize = 18;

/// The subgroups that are drawn, and which is maximal in which.
#[derive(Clone, Debug, PartialEq)]
pub struct Lattice {
    /// Each is a class and a member of it, with its place.
    nodes: Vec<(usize, usize, Point)>,
    edges: Vec<(usize, usize)>,
    /// The orders that have a level.
    levels: Vec<usize>,
    width: f32,
    /// Whether a node stands for a whole class.
    pub is_by_class: bool,
    /// Whether it could be drawn either way.
    pub has_choice: bool,
    /// A sentence on what is left out.
    pub left_out: Option<String>,
}

impl Lattice {
    /// Whole or by class, as wanted if both fit. If neither does, the classes next to `lit`.
    pub fn new(classes: &[SubgroupClass], by_class: Option<bool>, lit: Option<&Subgroup>) -> Self {
        let count: usize = classes.iter().map(|class| class.members.len()).sum();
        let is_by_class = count > MOST_NAMED || by_class.unwrap_or(count > MOST_AT_A_GLANCE);
        let members = |(place, class): (usize, &SubgroupClass)| {
            (0..if is_by_class { 1 } else { class.members.len() }).map(move |member| (place, member))
        };
        let all: Vec<(usize, usize)> = classes.iter().enumerate().flat_map(members).collect();
        let maximal = |(class, member): (usize, usize)| {
            let (above, mut found) = (&classes[class].members[member], Vec::<(usize, usize)>::new());
            for (class, below) in classes[..class]
                .iter()
                .enumerate()
                .rev()
                .filter(|(_, below)| above.order().is_multiple_of(below.members[0].order()))
            {
                for (member, subgroup) in
                    below.members.iter().enumerate().filter(|&(_, subgroup)| above.includes(subgroup))
                {
                    let is_maximal =
                        !found.iter().any(|&(class, member)| classes[class].members[member].includes(subgroup));
                    found.extend(is_maximal.then_some((class, member)));
                }
            }
            Vec::from_iter(found.into_iter().map(|(class, member)| (class, if is_by_class { 0 } else { member })))
        };
        let (mut nodes, mut left_out) = (all.clone(), None);
        if classes.len() > MOST_NAMED {
            let centre = lit
                .and_then(|lit| classes.iter().position(|class| class.members.contains(lit)))
                .unwrap_or(classes.len() - 1);
            let is_above = |&(class, _): &(usize, usize)| {
                classes[class].members.iter().any(|above| above.includes(&classes[centre].members[0]))
            };
            let above = all[centre + 1..].iter().copied().filter(is_above).take(MOST_NEIGHBOURS);
            let below =
                std::collections::BTreeSet::from_iter(maximal((centre, 0))).into_iter().rev().take(MOST_NEIGHBOURS);
            nodes =
                std::collections::BTreeSet::from_iter(above.chain(below).chain([(centre, 0)])).into_iter().collect();
            left_out = Some(format!(
                "Of the {} classes, only some next to the lit one are shown. Press one to go on from there.",
                with_commas(classes.len())
            ));
        }
        let below = |above: usize| {
            maximal(nodes[above])
                .into_iter()
                .filter_map(|node| nodes.binary_search(&node).ok())
                .map(move |below| (below, above))
        };
        let edges = std::collections::BTreeSet::from_iter((0..nodes.len()).flat_map(below)).into_iter().collect();
        let mut levels: Vec<usize> = nodes.iter().map(|&(class, _)| classes[class].members[0].order()).collect();
        let widest = levels.chunk_by(usize::eq).map(<[_]>::len).max().unwrap_or(1);
        let width = (2.0 * AXIS + 108.0 * widest as f32).clamp(500.0, 860.0);
        levels.dedup();
        let nodes = nodes.into_iter().map(|(class, member)| (class, member, Point::ZERO)).collect();
        let has_choice = count <= MOST_NAMED && count > classes.len();
        let mut lattice = Self { nodes, edges, levels, width, is_by_class, has_choice, left_out };
        lattice.place(classes);
        lattice
    }

    fn row_height(&self) -> f32 {
        ((HEIGHT - 30.0) / self.levels.len() as f32).min(110.0)
    }

    fn level_y(&self, level: usize) -> f32 {
        HEIGHT / 2.0 + 12.0 + self.row_height() * ((self.levels.len() - 1) as f32 / 2.0 - level as f32)
    }

    /// Sorts each level by where its nodes' neighbours are, keeping conjugates side by side.
    fn place(&mut self, classes: &[SubgroupClass]) {
        for level in (0..8).flat_map(|_| 0..self.levels.len()) {
            let mut row: Vec<usize> = (0..self.nodes.len())
                .filter(|&node| classes[self.nodes[node].0].members[0].order() == self.levels[level])
                .collect();
            let pull = |node: usize| {
                let others =
                    self.edges.iter().filter_map(|&(a, b)| [(a, b), (b, a)].into_iter().find(|pair| pair.0 == node));
                mean(others.map(|(_, other)| self.nodes[other].2.x))
            };
            let of_class =
                |class: usize| mean(row.iter().filter(|&&node| self.nodes[node].0 == class).map(|&node| pull(node)));
            let mut keys: Vec<(f32, usize, f32, usize)> =
                row.iter().map(|&node| (of_class(self.nodes[node].0), self.nodes[node].0, pull(node), node)).collect();
            keys.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)).then(a.2.total_cmp(&b.2)));
            row = keys.iter().map(|key| key.3).collect();
            let room = self.width - 2.0 * AXIS;
            let pitch = (room / row.len() as f32).min(200.0);
            let spare = (room - pitch * row.len() as f32) / 2.0;
            // Exaggerating a row's lean keeps lone subgroups out of the way of long edges.
            let is_end = level == 0 || level + 1 == self.levels.len();
            let lean = 1.3 * mean(keys.iter().map(|key| key.2)) + if level % 2 == 0 { 30.0 } else { -30.0 };
            let shift = if is_end || self.edges.len() < self.nodes.len() {
                0.0
            } else {
                lean.clamp(-0.7 * spare.abs(), 0.7 * spare.abs())
            };
            for (place, &node) in row.iter().enumerate() {
                self.nodes[node].2 =
                    point(shift + pitch * (place as f32 - (row.len() - 1) as f32 / 2.0), self.level_y(level));
            }
        }
        self.nodes.iter_mut().for_each(|node| node.2.x += self.width / 2.0);
    }

    /// The figure. A normal subgroup has a heavy frame.
    pub fn scene(&self, structure: &Structure, selection: Option<&Selection>) -> Scene {
        let (classes, named) = (structure.classes.as_deref().unwrap_or_default(), &structure.named);
        let members = |node: usize| {
            let (class, member, _) = self.nodes[node];
            if self.is_by_class { &classes[class].members[..] } else { &classes[class].members[member..=member] }
        };
        let is_lit = |node: usize| selection.is_some_and(|lit| members(node).contains(&lit.subgroup));
        let is_inside = |node: usize| {
            selection.is_some_and(|lit| members(node).iter().any(|subgroup| lit.subgroup.includes(subgroup)))
        };
        let height = (0.92 * self.row_height()).min(44.0);
        let mut scene = Scene::new(
            if self.is_by_class { "The subgroups, by conjugacy class" } else { "The lattice of subgroups" },
            point(self.width, HEIGHT),
        );
        let figure = |x: f32, y: f32, words: String, anchor| {
            Mark::text(point(x, y), words, (0.8 * height).min(22.0)).fill(Colour::Muted).anchor(anchor)
        };
        let mut axes = vec![
            figure(4.0, 14.0, "order".into(), Anchor::Start),
            figure(self.width - 4.0, 14.0, "index".into(), Anchor::End),
        ];
        for (level, &order) in self.levels.iter().enumerate() {
            axes.push(figure(4.0, self.level_y(level), order.to_string(), Anchor::Start));
            axes.push(figure(
                self.width - 4.0,
                self.level_y(level),
                (named.group.order() / order).to_string(),
                Anchor::End,
            ));
        }
        let room = |node: usize| {
            (self.width - 2.0 * AXIS)
                / self.nodes.iter().filter(|other| other.2.y == self.nodes[node].2.y).count() as f32
        };
        let mut first = 0;
        for class in self.nodes.chunk_by(|a, b| a.0 == b.0) {
            let (low, high) =
                class.iter().fold((Point::MAX, Point::MIN), |(low, high), node| (low.min(node.2), high.max(node.2)));
            let size = high - low + point((room(first) - 3.0).min(84.0), (height + 10.0).min(self.row_height() - 1.0));
            axes.extend((class.len() > 1).then(|| Mark::rect(low.midpoint(high), size, 10.0).fill(Colour::Tray)));
            first += class.len();
        }
        scene.push(Item::new(Key("levels", 0), axes));

        let (mut lines, mut indices) = (Vec::new(), Vec::new());
        for &(below, above) in &self.edges {
            let (from, to, is_touched) = (self.nodes[below].2, self.nodes[above].2, is_lit(below) || is_lit(above));
            let (colour, thickness) = if is_touched { (Colour::Accent, 2.4) } else { (Colour::Muted, 1.1) };
            let faintness = if self.edges.len() > 100 { 0.3 } else { 0.55 };
            lines.push(Mark::line(from, to).stroke(colour, thickness).opacity(if is_touched {
                1.0
            } else {
                faintness
            }));
            if is_touched || self.edges.len() <= MOST_INDEXED {
                let is_clear = |at: &Point| {
                    self.nodes.iter().all(|node| (node.2 - *at).abs().cmpgt(point(48.0, height / 2.0 + 8.0)).any())
                };
                let at = [0.5, 0.38, 0.62, 0.25, 0.75].map(|share| from.lerp(to, share)).into_iter().find(is_clear);
                let index = (members(above)[0].order() / members(below)[0].order()).to_string();
                indices.extend(at.into_iter().flat_map(|at| {
                    [Mark::circle(at, 12.0).fill(Colour::Paper), Mark::text(at, &index, 22.0).fill(colour)]
                }));
            }
        }
        scene.push(Item::new(Key("edges", 0), [lines, indices].concat()));

        for (node, &(class, member, at)) in self.nodes.iter().enumerate() {
            let (subgroup, conjugates) = (&members(node)[0], classes[class].members.len());
            let name =
                classes[class].name.clone().or_else(|| structure.name_of(subgroup).filter(|_| self.left_out.is_some()));
            let name = name.unwrap_or_else(|| format!("order {}", subgroup.order()));
            let tone =
                if is_lit(node) { Tone::Chosen } else { [Tone::Plain, Tone::Touched][usize::from(is_inside(node))] };
            let count = (self.is_by_class && conjugates > 1).then(|| conjugates.to_string());
            let (words, type_size) = (name.replace(' ', ""), (0.68 * height).clamp(17.0, 26.0));
            let beside = count.as_ref().map_or(0.0, |count| 0.72 * type_size * width(count) + 6.0);
            let size =
                point((type_size * width(&words) + 18.0 + beside).max(height).min(room(node) - 5.0).max(3.0), height);
            let frame = tone.frame(size, 7.0f32.min(size.x / 2.0));
            let mut marks = vec![if conjugates == 1 {
                frame.stroke(if tone == Tone::Plain { Colour::Ink } else { Colour::Accent }, 3.0)
            } else {
                frame
            }];
            let words = label(
                &words,
                point(-beside / 2.0, 0.0),
                point(size.x - beside - 5.0, height),
                type_size,
                tone.colours()[2],
            );
            let quiet = if tone == Tone::Chosen { Colour::Paper } else { Colour::Muted };
            let count = count
                .filter(|_| !words.is_empty())
                .map(|count| Mark::text(point(size.x / 2.0 - 4.0, 0.0), count, 0.72 * type_size));
            marks.extend(words.into_iter().chain(count.map(|count| count.fill(quiet).anchor(Anchor::End))));
            let kind = if conjugates == 1 { "normal".into() } else { format!("one of {conjugates} conjugates") };
            let target =
                Target::button(format!("{name}, {kind}, generated by {}", named.join_some(subgroup.generators(), 4)))
                    .selected(is_lit(node));
            let index = classes[..class].iter().map(|earlier| earlier.members.len()).sum::<usize>() + member;
            scene.push(Item::new(Key(SUBGROUP, index), marks).at(at).target(target));
        }
        scene
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (total, count) = values.fold((0.0, 0.0), |(total, count), value| (total + value, count + 1.0));
    total / f32::max(count, 1.0)
}
