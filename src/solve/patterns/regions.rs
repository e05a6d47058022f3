//! The regions that a pattern's tiles cut the board into.

use super::MOST_SLOTS;
use crate::graph::Graph;
use crate::solve::packed::{SlotSet, members, neighbour_sets, region_round};

/// How many slots of `set` come before `slot`.
pub fn place_in(set: SlotSet, slot: usize) -> usize {
    (set & ((1 << slot) - 1)).count_ones() as usize
}

/// The slots that a pattern's tiles are in, and those that the blank can reach without moving one.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub occupied: SlotSet,
    pub region: SlotSet,
}

/// The layouts that share one set of occupied slots.
#[derive(Clone, Copy, Debug)]
struct Regions {
    first: u32,
    is_mirrored: bool,
    /// Four bits for each slot of the blank, to add to `first`.
    offsets: u64,
}

/// Every layout of some numbers of tiles. Those of each number are counted from zero.
///
/// One number may be *folded*: of two sets of slots that are mirror images, only the lesser has
/// layouts. The mirror reverses the order of the slots.
#[derive(Debug)]
pub struct Layouts {
    by_tile_count: Vec<Vec<Layout>>,
    /// By size of the set, then in rising order. With no gaps, this stays in the processor's cache.
    by_occupied: Vec<Regions>,
    /// A set's place in that list is the sum of one number for its size and upper byte, and one for its lower byte.
    upper_places: Box<[[u16; 256]; MOST_SLOTS]>,
    lower_places: [u8; 256],
    neighbours: Vec<SlotSet>,
    folded: Option<usize>,
}

impl Layouts {
    pub fn new(graph: &Graph, tile_counts: &[usize], folded: Option<usize>) -> Self {
        let slot_count = graph.vertex_count();
        let place_among_its_size =
            |byte: usize| (0..byte).filter(|less| less.count_ones() == byte.count_ones()).count();
        let mut layouts = Self {
            by_tile_count: vec![Vec::new(); slot_count],
            by_occupied: Vec::new(),
            upper_places: Box::new([[0; 256]; MOST_SLOTS]),
            lower_places: std::array::from_fn(|byte| place_among_its_size(byte) as u8),
            neighbours: neighbour_sets(graph),
            folded,
        };
        let board = SlotSet::MAX >> (SlotSet::BITS as usize - slot_count);
        for tile_count in (0..slot_count).filter(|count| tile_counts.contains(count)) {
            for occupied in (0..=board).filter(|set| set.count_ones() as usize == tile_count) {
                let is_mirrored = folded == Some(tile_count) && layouts.mirror(occupied) < occupied;
                let regions =
                    if is_mirrored { layouts.borrow(occupied) } else { layouts.add(occupied, board & !occupied) };
                let [lower, upper] = occupied.to_le_bytes().map(usize::from);
                layouts.upper_places[tile_count][upper] =
                    layouts.by_occupied.len() as u16 - u16::from(layouts.lower_places[lower]);
                layouts.by_occupied.push(regions);
            }
        }
        layouts
    }

    pub fn of(&self, tile_count: usize) -> &[Layout] {
        &self.by_tile_count[tile_count]
    }

    /// The number of the layout with the blank in a slot that is not occupied, and whether it is
    /// the mirror image that has that number.
    pub fn find(&self, occupied: SlotSet, blank: usize) -> (usize, bool) {
        let [lower, upper] = occupied.to_le_bytes().map(usize::from);
        let upper_place = self.upper_places[occupied.count_ones() as usize % MOST_SLOTS][upper];
        let regions = self.by_occupied[usize::from(upper_place) + usize::from(self.lower_places[lower])];
        (regions.first as usize + (regions.offsets >> (4 * blank) & 15) as usize, regions.is_mirrored)
    }

    /// The same, and then the mirror image too if it is on the fold, where both are kept.
    pub fn find_all(&self, occupied: SlotSet, blank: usize) -> impl Iterator<Item = (usize, bool)> {
        let is_on_fold = self.folded == Some(occupied.count_ones() as usize) && self.mirror(occupied) == occupied;
        let image = is_on_fold.then(|| (self.find(occupied, self.neighbours.len() - 1 - blank).0, true));
        std::iter::once(self.find(occupied, blank)).chain(image)
    }

    /// The slots that the blank can reach.
    pub fn region(&self, occupied: SlotSet, blank: usize) -> SlotSet {
        let (number, is_mirrored) = self.find(occupied, blank);
        let region = self.of(occupied.count_ones() as usize)[number].region;
        if is_mirrored { self.mirror(region) } else { region }
    }

    /// The slides of a tile into the blank's region, as the slots that it leaves and enters.
    pub fn slides(&self, layout: Layout) -> impl Iterator<Item = (usize, usize)> {
        members(layout.occupied)
            .flat_map(move |from| members(self.neighbours[from] & layout.region).map(move |to| (from, to)))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.by_occupied[..]) + self.by_tile_count.iter().map(|all| size_of_val(&all[..])).sum::<usize>()
    }

    fn mirror(&self, set: SlotSet) -> SlotSet {
        set.reverse_bits() >> (SlotSet::BITS as usize - self.neighbours.len())
    }

    /// The layouts of the mirror image, which must have been added.
    fn borrow(&self, occupied: SlotSet) -> Regions {
        let numbers = (0..self.neighbours.len()).map(|slot| self.find(self.mirror(occupied), slot).0);
        let first = numbers.clone().min().unwrap_or(0);
        let offsets = numbers.fold(0, |offsets, number| offsets << 4 | (number - first) as u64);
        Regions { first: first as u32, is_mirrored: true, offsets }
    }

    fn add(&mut self, occupied: SlotSet, mut free: SlotSet) -> Regions {
        let tile_count = occupied.count_ones() as usize;
        let first = self.of(tile_count).len();
        let mut offsets = 0;
        while free != 0 {
            let region = region_round(free.trailing_zeros() as usize, free, &self.neighbours);
            let offset = self.of(tile_count).len() - first;
            offsets |= members(region).map(|slot| (offset as u64) << (4 * slot)).sum::<u64>();
            self.by_tile_count[tile_count].push(Layout { occupied, region });
            free &= !region;
        }
        Regions { first: first as u32, is_mirrored: false, offsets }
    }
}
