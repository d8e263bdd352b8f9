//! The dominator tree of any graph, by the iteration of Cooper, Harvey and Kennedy.
//!
//! Translation needs only a tree much like it, which `flow` builds in one pass.

use std::ops::Range;

use crate::maxwell::flow::BlockId;

/// A block's place in postorder. A dominator's is higher than that of what it dominates.
type Rank = usize;

/// Each block that the first of `blocks` reaches, with its immediate dominator.
pub(super) fn tree<'a>(
    blocks: Range<BlockId>,
    successors: impl Fn(BlockId) -> &'a [BlockId],
) -> Vec<(BlockId, Option<BlockId>)> {
    let order: Vec<BlockId> = postorder(&blocks, &successors);
    let mut ranks: Vec<Rank> = vec![0; blocks.len()];
    for (rank, block) in order.iter().enumerate() {
        ranks[(block - blocks.start) as usize] = rank;
    }

    let root: Rank = order.len() - 1;
    let mut above: Vec<Option<Rank>> = vec![None; order.len()];
    let mut has_changed: bool = true;
    while std::mem::take(&mut has_changed) {
        for (from, &block) in order.iter().enumerate().rev() {
            let targets =
                successors(block).iter().map(|next| ranks[(next - blocks.start) as usize]);
            for to in targets.filter(|&to: &Rank| to != root) {
                let found: Rank = above[to].map_or(from, |known: Rank| meet(&above, known, from));
                has_changed |= above[to].replace(found) != Some(found);
            }
        }
    }
    order
        .iter()
        .zip(above)
        .map(|(&block, above)| (block, above.map(|rank: Rank| order[rank])))
        .collect()
}

/// The nearest block that is above or the same as both.
fn meet(above: &[Option<Rank>], mut first: Rank, mut second: Rank) -> Rank {
    while first != second {
        let lower: &mut Rank = if first < second { &mut first } else { &mut second };
        *lower = above[*lower].unwrap_or(above.len() - 1);
    }
    first
}

fn postorder<'a>(
    blocks: &Range<BlockId>,
    successors: impl Fn(BlockId) -> &'a [BlockId],
) -> Vec<BlockId> {
    let mut order: Vec<BlockId> = Vec::new();
    let mut is_seen: Vec<bool> = vec![false; blocks.len()];
    is_seen[0] = true;
    let mut path: Vec<(BlockId, usize)> = vec![(blocks.start, 0)];
    while let Some((block, index)) = path.pop() {
        let Some(&next) = successors(block).get(index) else {
            order.push(block);
            continue;
        };
        path.push((block, index + 1));
        if !std::mem::replace(&mut is_seen[(next - blocks.start) as usize], true) {
            path.push((next, 0));
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether `to` can be reached from block 0 without passing `avoided`.
    fn reaches(edges: &[Vec<BlockId>], to: BlockId, avoided: BlockId) -> bool {
        let (mut seen, mut open) = (vec![avoided], vec![0]);
        while let Some(block) = open.pop() {
            if !seen.contains(&block) {
                seen.push(block);
                open.extend(&edges[block as usize]);
            }
        }
        seen[1..].contains(&to)
    }

    #[test]
    fn random_graphs_agree_with_the_definition() {
        let mut state = 1_u32;
        let mut random = || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 16) % 10
        };
        for _ in 0..500 {
            let edges: Vec<_> = (0..10).map(|_| vec![random(), random()]).collect();
            let tree = tree(0..10, |block| &edges[block as usize]);
            let above = |block: &BlockId| tree.iter().find(|node| node.0 == *block).unwrap().1;
            for &(block, _) in &tree {
                let chain: Vec<_> = std::iter::successors(Some(block), above).collect();
                for other in 0..10 {
                    assert_eq!(chain.contains(&other), !reaches(&edges, block, other), "{edges:?}");
                }
            }
        }
    }
}
