//! The only source of randomness.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// Names one puzzle of a series. With the same options it gives the same puzzle on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed {
    series: u64,
    number: u64,
    attempt: u64,
}

impl Seed {
    /// Puzzle `number`, counted from 0, of the series `series`.
    pub fn new(series: u64, number: u64) -> Self {
        Self { series, number, attempt: 0 }
    }

    /// Another try at the same puzzle, which is no puzzle of any other series or number.
    #[doc(hidden)]
    pub fn again(self, attempt: u64) -> Self {
        Self { attempt, ..self }
    }

    #[doc(hidden)]
    pub fn random(self) -> Random {
        let mut random = ChaCha8Rng::seed_from_u64(self.series);
        random.set_stream(self.number);
        if self.attempt > 0 {
            random.set_word_pos(u128::from(self.attempt) << 48);
        }
        random
    }
}

pub type Random = ChaCha8Rng;
