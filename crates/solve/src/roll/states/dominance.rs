//! Dominance pruning. A bridge never hinders, so a state is no use if one found before it has the piece in the same
//! place and all its bridges present, and agrees with it about those that a switch toggles. The same moves from that state
//! would win sooner, or come first in order, so the first shortest route passes no dominated state.

use foldhash::HashMap;

use super::compiled::wiring::Wiring;
use super::encoding::CompactState;

/// With fewer groups that are only opened and closed, there is too little to prune.
const FEWEST_GROUPS: u32 = 8;
/// It gives up once it has compared more words than this: at first, and for each state that it has pruned.
const PATIENCE: [usize; 2] = [1 << 17, 1 << 11];

pub(super) struct Dominance {
    toggled: Vec<u64>,
    /// For each place, an antichain: the settings there that no other dominates, one after the other.
    antichains: HashMap<[u32; 2], Vec<u64>>,
    setting: Vec<u64>,
    patience: usize,
    pub(super) bytes: usize,
}

impl Dominance {
    pub(super) fn new(wiring: &Wiring) -> Option<Self> {
        (wiring.groups() >= FEWEST_GROUPS as usize).then_some(())?;
        let [toggled, closed] = wiring.toggled_and_closed();
        let groups: u32 =
            closed.iter().zip(&toggled).map(|(closed, toggled)| (closed & !toggled).count_ones()).sum();
        let (antichains, setting) = Default::default();
        (groups >= FEWEST_GROUPS).then_some(Self {
            toggled,
            antichains,
            setting,
            patience: PATIENCE[0],
            bytes: 0,
        })
    }

    /// For any level, and to the end.
    #[cfg(test)]
    pub(super) fn tireless(wiring: &Wiring) -> Self {
        let ([toggled, _], (antichains, setting)) = (wiring.toggled_and_closed(), Default::default());
        Self { toggled, antichains, setting, patience: usize::MAX, bytes: 0 }
    }

    pub(super) fn pays(&self) -> bool {
        self.patience > 0
    }

    /// Whether a new state is not dominated. It may then dominate those that follow.
    pub(super) fn admits(&mut self, wiring: &Wiring, state: CompactState) -> bool {
        let Self { toggled, setting, antichains, patience, bytes } = self;
        if *patience == 0 {
            return true;
        }
        wiring.copy(state.setting, setting);
        let antichain = antichains.entry([state.cell, state.rest]).or_default();
        let dominates = |a: &[u64], b: &[u64]| {
            a.iter().zip(b).zip(&*toggled).fold(0, |all, ((a, b), toggled)| all | (a ^ b) & (toggled | b))
                == 0
        };
        let mut others = antichain.rchunks_exact(setting.len());
        let (all, found) = (others.len(), others.find(|other| dominates(other, setting)));
        // A look-up costs as much as some comparisons.
        let work = 16 + setting.len() * (all - others.len());
        let gain = if found.is_some() { PATIENCE[1] } else { 0 };
        *patience = patience.saturating_add(gain).saturating_sub(work);
        if found.is_some() {
            return false;
        }
        *bytes += if antichain.is_empty() { 128 } else { 2 * size_of_val(&setting[..]) };
        let mut kept = 0;
        for first in (0..antichain.len()).step_by(setting.len()) {
            if !dominates(setting, &antichain[first..]) {
                (0..setting.len()).for_each(|word| antichain[kept + word] = antichain[first + word]);
                kept += setting.len();
            }
        }
        antichain.truncate(kept);
        antichain.extend_from_slice(setting);
        true
    }
}
