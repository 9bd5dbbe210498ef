//! Dominators: states that every walk passes. Every path does too, so their cells can be closed to all other use.

use foldhash::HashMap;

use super::walks::{End, State, Walks};
use crate::Limit;
use crate::budget::Meter;
use crate::grid::bits::Bits;

/// The states of `walk`, which repeats none, that no walk from the inlet avoids. Only `usable` states count.
pub(super) fn bottlenecks(
    walks: &Walks,
    walk: &[State],
    usable: impl Fn(State) -> bool,
    meter: Meter<'_>,
) -> Result<Vec<State>, Limit> {
    let places: HashMap<State, usize> = walk.iter().copied().zip(0..).collect();
    let (mut on_walk, mut seen) =
        (Bits::zeroed(walks.cell_count() * 4), Bits::zeroed(walks.cell_count() * 4));
    walk.iter().for_each(|&state| on_walk.set(state as usize, true));
    let (mut found, mut stack) = (Vec::new(), Vec::new());
    // The farthest place on the walk at which a detour from an earlier place comes back.
    let (mut farthest, mut work) = (0, 0_u32);
    for (place, &state) in walk.iter().enumerate() {
        if farthest == place {
            found.push(state);
        }
        stack.push(state);
        while let Some(state) = stack.pop() {
            work += 1;
            if work % (1 << 14) == 0 {
                meter.check()?;
            }
            for next in walks.successors(End::Inlet, state) {
                if on_walk.get(next as usize) {
                    farthest = farthest.max(places[&next]);
                } else if !seen.get(next as usize) && usable(next) {
                    seen.set(next as usize, true);
                    stack.push(next);
                }
            }
        }
    }
    Ok(found)
}
