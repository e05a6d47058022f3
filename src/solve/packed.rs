//! Positions and sets of slots that fit in one word, on boards of up to 16 slots.

use crate::graph::Graph;
use crate::puzzle::Position;

/// The tiles in slot order, four bits for each.
pub fn pack(position: &Position) -> u64 {
    position.tiles().iter().rev().fold(0, |packed, tile| packed << 4 | tile.index() as u64)
}

/// Exchanges two of the four-bit fields of `fields`.
#[inline]
pub fn exchange(fields: u64, a: usize, b: usize) -> u64 {
    let difference = (fields >> (4 * a) ^ fields >> (4 * b)) & 15;
    fields ^ difference << (4 * a) ^ difference << (4 * b)
}

/// Bit `k` stands for slot `k`.
pub type SlotSet = u16;

/// The slots of `set`, in rising order.
#[inline]
pub fn members(mut set: SlotSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(slot)
    })
}

/// The slots beside each slot.
pub fn neighbour_sets(graph: &Graph) -> Vec<SlotSet> {
    (0..graph.vertex_count()).map(|slot| graph.neighbours(slot).iter().map(|next| 1 << next).sum()).collect()
}

/// The slots that can be reached from `slot` through those that are `free`.
pub fn region_round(slot: usize, free: SlotSet, neighbours: &[SlotSet]) -> SlotSet {
    let (mut region, mut rim) = (0, 1 << slot);
    while rim != 0 {
        region |= rim;
        rim = members(rim).fold(0, |reached, slot| reached | neighbours[slot]) & free & !region;
    }
    region
}
