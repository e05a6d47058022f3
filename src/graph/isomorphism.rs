//! Small graphs up to isomorphism.

use super::{Graph, pairs};

/// A graph of up to eight vertices, numbered so that isomorphic graphs are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Canonical {
    pub vertices: usize,
    /// One bit for each pair of vertices, the first pair highest.
    bits: u32,
}

impl Canonical {
    pub const POINT: Self = Self { vertices: 1, bits: 0 };

    pub fn graph(self) -> Graph {
        let last = pairs(self.vertices).count();
        let edges = pairs(self.vertices).enumerate().filter(|(pair, _)| self.bits >> (last - 1 - pair) & 1 == 1);
        Graph::of_family(self.vertices, edges.map(|(_, edge)| edge))
    }

    /// The graphs made by joining one new vertex to some of these. Every connected graph arises
    /// from a connected one in this way, since it has a vertex that is not a cut vertex.
    pub fn extensions(self) -> impl Iterator<Item = Self> {
        let (graph, new) = (self.graph(), self.vertices);
        (1..1u32 << new).map(move |chosen| {
            let joins = (0..new).filter(|old| chosen >> old & 1 == 1).map(|old| (old, new));
            let larger = Graph::of_family(new + 1, graph.edges().chain(joins));
            Self { vertices: new + 1, bits: greatest_bits(&larger, &mut Vec::new(), 0) }
        })
    }
}

/// The greatest bits over all ways to continue `order` through the vertices by falling degree.
fn greatest_bits(graph: &Graph, order: &mut Vec<usize>, bits: u32) -> u32 {
    let degree = |vertex: usize| graph.neighbours(vertex).len();
    let highest = (0..graph.vertex_count()).filter(|vertex| !order.contains(vertex)).map(degree).max();
    let mut greatest = bits;
    for vertex in 0..graph.vertex_count() {
        if Some(degree(vertex)) == highest && !order.contains(&vertex) {
            let longer =
                order.iter().fold(bits, |bits, &earlier| bits << 1 | u32::from(graph.has_edge(earlier, vertex)));
            order.push(vertex);
            greatest = greatest.max(greatest_bits(graph, order, longer));
            order.pop();
        }
    }
    greatest
}
