//! Dijkstra's algorithm from many sources, where every step costs one: a queue, merged with the sorted sources.

use super::bound::{LOST, lowers};
use crate::Limit;
use crate::budget::Meter;

/// Lowers the moves of each node to one more than those of a neighbour that `passes`, for as long as that is less.
#[inline(always)]
pub(super) fn spread(
    moves: &mut [u32],
    around: impl Fn(usize) -> [usize; 4],
    passes: impl Fn(usize) -> bool,
    meter: Meter<'_>,
) -> Result<(), Limit> {
    let known = moves.iter().zip(0_u64..).filter(|&(&known, _)| known != LOST);
    let mut sources = Vec::from_iter(known.map(|(&known, node)| u64::from(known) << 32 | node));
    // Most sources lower nothing, and need not be sorted.
    sources.retain(|&source| {
        let (known, node) = ((source >> 32) as u32, source as u32 as usize);
        passes(node) && around(node).iter().any(|&beside| known + 1 < moves[beside])
    });
    sources.sort_unstable();
    let (mut sources, mut queue) = (sources.into_iter().peekable(), vec![0_u32; moves.len() + 1]);
    let (mut done, mut len) = (0, 0);
    loop {
        meter.check_at(done)?;
        let next = (done < len).then(|| queue[done] as usize);
        let source = sources.next_if(|&source| next.is_none_or(|next| (source >> 32) as u32 <= moves[next]));
        let node = match (source, next) {
            (Some(source), _) if (source >> 32) as u32 > moves[source as u32 as usize] => continue,
            (Some(source), _) => source as u32 as usize,
            (None, Some(node)) => {
                done += 1;
                node
            }
            (None, None) => return Ok(()),
        };
        if passes(node) {
            let farther = moves[node] + 1;
            // Without branches: whether a neighbour is lowered is as good as random.
            for beside in around(node) {
                queue[len] = beside as u32;
                len += usize::from(lowers(&mut moves[beside], farther));
            }
        }
    }
}
