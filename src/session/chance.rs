//! Where a game's luck comes from. Saved games rely on every number here, for good.

use std::convert::Infallible;
use std::sync::Arc;

use rand::rand_core::utils;
use rand::{Rng, TryRng};

use crate::engine::Wheel;

/// The generator of `java.util.Random`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct JavaRandom(u64);

impl JavaRandom {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;
    const MASK: u64 = (1 << 48) - 1;

    pub fn new(seed: i64) -> Self {
        Self((seed.cast_unsigned() ^ Self::MULTIPLIER) & Self::MASK)
    }

    /// A number below `bound`, which is positive. It is Java's `nextInt` unless `bound` is a power
    /// of two.
    pub fn next_int(&mut self, bound: usize) -> usize {
        loop {
            let bits = (self.next_u32() >> 1) as usize;
            let value = bits % bound;
            if i32::try_from(bits - value + (bound - 1)).is_ok() {
                return value;
            }
        }
    }
}

impl TryRng for JavaRandom {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0 = self.0.wrapping_mul(Self::MULTIPLIER).wrapping_add(11) & Self::MASK;
        Ok((self.0 >> 16) as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

/// The spins to come: any forced ones, then the generator's.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Spinner {
    forced: Arc<[usize]>,
    spun: usize,
    generator: JavaRandom,
}

impl Spinner {
    pub fn new(seed: i64, forced: &[usize]) -> Self {
        Self {
            forced: forced.into(),
            spun: 0,
            generator: JavaRandom::new(seed),
        }
    }

    /// Where the next spin stops, and the spinner after it, so that a refused spin draws nothing.
    pub fn peek(&self) -> (usize, Self) {
        let mut after = self.clone();
        after.spun += 1;
        let forced = self.forced.get(self.spun).copied();
        let position = forced.unwrap_or_else(|| after.generator.next_int(Wheel::SPACES));
        (position, after)
    }
}

/// Each has its own stream, so none disturbs another or the spins.
#[derive(Clone, Copy)]
pub enum Purpose {
    Draw = 1,
    /// A toss-up's order, or the bonus prize.
    Round = 2,
    Decision = 3,
}

/// Seeds the random choice numbered `number`, so that no generator has to be saved.
pub fn derive_seed(seed: i64, purpose: Purpose, number: u64) -> u64 {
    // SplitMix64's output function.
    let mix = |state: u64, part: u64| {
        let z = state.wrapping_add(part.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    };
    mix(mix(seed.cast_unsigned(), purpose as u64), number)
}
