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
    let mut sources = Vec::from_iter(moves.iter().copied().zip(0_u32..).filter(|&(known, _)| known != LOST));
    sources.sort_unstable_by_key(|&(known, _)| known);
    let (mut sources, mut queue, mut done) =
        (sources.into_iter().peekable(), Vec::<u32>::with_capacity(moves.len()), 0);
    loop {
        meter.check_at(done)?;
        let next = queue.get(done).map(|&node| node as usize);
        let node = match (sources.next_if(|&(known, _)| next.is_none_or(|next| known <= moves[next])), next) {
            (Some((known, node)), _) if known > moves[node as usize] => continue,
            (Some((_, node)), _) => node as usize,
            (None, Some(node)) => {
                done += 1;
                node
            }
            (None, None) => return Ok(()),
        };
        if passes(node) {
            let farther = moves[node] + 1;
            for beside in around(node) {
                if lowers(&mut moves[beside], farther) {
                    queue.push(beside as u32);
                }
            }
        }
    }
}
