use crate::group::Permutation;

/// Blocks in a normal form: each in rising order, and the list sorted.
pub(super) struct System {
    point_count: usize,
    blocks: Vec<Vec<usize>>,
}

/// The points in cells, which any symmetry that fixes the points singled out so far must keep.
///
/// The cells are numbered by how they meet the blocks and never by which points they hold. So a
/// symmetry that matches the points singled out in two partitions matches their cells too.
pub(super) struct Partition {
    cell_of: Vec<usize>,
    cell_count: usize,
    /// A digest of how the cells meet the blocks. Partitions that a symmetry matches agree in it.
    digest: u64,
}

impl System {
    pub fn new(point_count: usize, blocks: impl Iterator<Item = Vec<usize>>) -> Self {
        let mut blocks: Vec<Vec<usize>> = blocks.collect();
        for block in &mut blocks {
            block.sort_unstable();
            block.dedup();
        }
        blocks.sort_unstable();
        Self { point_count, blocks }
    }

    pub fn is_kept_by(&self, permutation: &Permutation) -> bool {
        let moved = self.blocks.iter().map(|block| block.iter().map(|&point| permutation.apply(point)).collect());
        Self::new(self.point_count, moved).blocks == self.blocks
    }

    /// The partition with no point singled out.
    pub fn coarsest(&self) -> Partition {
        self.refine(Partition { cell_of: vec![0; self.point_count], cell_count: 1, digest: 0 })
    }

    /// `partition` with `point`, which must not be alone yet, put in a cell of its own.
    pub fn single_out(&self, partition: &Partition, point: usize) -> Partition {
        let mut cell_of = partition.cell_of.clone();
        cell_of[point] = partition.cell_count;
        self.refine(Partition { cell_of, cell_count: partition.cell_count + 1, digest: partition.digest })
    }

    /// Splits cells until the points of each lie in blocks of the same make-up. A clash of hashes
    /// can only leave a cell unsplit, which costs time and changes no answer.
    fn refine(&self, mut partition: Partition) -> Partition {
        loop {
            let mut profiles: Vec<(usize, u64)> = partition.cell_of.iter().map(|&cell| (cell, 0)).collect();
            for block in &self.blocks {
                let cells = block.iter().map(|&point| scatter(partition.cell_of[point] as u64));
                let make_up = scatter(cells.fold(0, u64::wrapping_add));
                for &point in block {
                    profiles[point].1 = profiles[point].1.wrapping_add(make_up);
                }
            }
            let mut ranked = profiles.clone();
            ranked.sort_unstable();
            let digest = ranked.iter().fold(partition.digest, |digest, &(_, profile)| scatter(digest ^ profile));
            ranked.dedup();
            let cell_of = profiles.iter().map(|profile| ranked.partition_point(|other| other < profile)).collect();
            let settled = ranked.len() <= partition.cell_count;
            partition = Partition { cell_of, cell_count: ranked.len(), digest };
            if settled {
                return partition;
            }
        }
    }
}

impl Partition {
    /// The points of a largest cell, or none if every point is alone. Singling out a point of a
    /// small cell tends to tell little: in a plane it would walk along one line.
    pub fn largest_cell(&self) -> Vec<usize> {
        let mut cells = vec![Vec::new(); self.cell_count];
        for (point, &cell) in self.cell_of.iter().enumerate() {
            cells[cell].push(point);
        }
        cells.into_iter().filter(|cell| cell.len() > 1).max_by_key(Vec::len).unwrap_or_default()
    }

    /// False only if no symmetry matches the two.
    pub fn resembles(&self, other: &Self) -> bool {
        (self.cell_count, self.digest) == (other.cell_count, other.digest)
    }

    /// The permutation that matches the cells, if in both partitions every point is alone.
    pub fn onto(&self, other: &Self) -> Option<Permutation> {
        let [from, to] = [self, other].map(|partition| Permutation::from_images(partition.cell_of.clone()));
        Some(from?.then(&to?.inverse()))
    }
}

/// The SplitMix64 step. Sums of scattered numbers stand for multisets.
fn scatter(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ (number >> 31)
}
