use super::system::{Partition, System};
use crate::group::{Permutation, orbits};

/// Generators of the group of all permutations of `0..point_count` that carry blocks to blocks.
///
/// A block is a set of points, and one that is listed twice must go to one that is listed twice.
/// The trivial group has no generators.
///
/// Points are singled out one by one until the blocks tell all the others apart. Then, from the
/// last of those to the first, a backtracking search looks for symmetries that move it and fix the
/// earlier ones. It tries only one image from each orbit of the symmetries found so far.
///
/// ```
/// use holonomy::group::symmetry::automorphisms;
/// use holonomy::group::closure;
///
/// let square = [vec![0, 1], vec![1, 2], vec![2, 3], vec![3, 0]];
/// assert_eq!(closure(4, &automorphisms(4, &square)).len(), 8);
/// ```
///
/// # Panics
///
/// If a block holds a point that is not below `point_count`.
pub fn automorphisms(point_count: usize, blocks: &[Vec<usize>]) -> Vec<Permutation> {
    let system = System::new(point_count, blocks.iter().cloned());
    let first_branch: Vec<Partition> = std::iter::successors(Some(system.coarsest()), |partition| {
        partition.largest_cell().first().map(|&point| system.single_out(partition, point))
    })
    .collect();

    let mut generators = Vec::new();
    for (depth, partition) in first_branch.iter().enumerate().rev() {
        let cell = partition.largest_cell();
        let Some((&base_point, images)) = cell.split_first() else { continue };
        let mut tried = vec![base_point];
        let mut known = orbits(point_count, &generators);
        for &image in images {
            if known.iter().any(|orbit| orbit.contains(&image) && tried.iter().any(|point| orbit.contains(point))) {
                continue;
            }
            tried.push(image);
            if let Some(found) = matching(&system, &first_branch[depth + 1..], &system.single_out(partition, image)) {
                generators.push(found);
                known = orbits(point_count, &generators);
            }
        }
    }
    generators
}

/// A symmetry that carries the first partition of `branch` to `target`, if there is one.
fn matching(system: &System, branch: &[Partition], target: &Partition) -> Option<Permutation> {
    let (source, deeper) = branch.split_first().filter(|(source, _)| source.resembles(target))?;
    if deeper.is_empty() {
        return source.onto(target).filter(|permutation| system.is_kept_by(permutation));
    }
    target.largest_cell().into_iter().find_map(|point| matching(system, deeper, &system.single_out(target, point)))
}
