//! Seeded randomness that is the same on every platform.

use nanorand::{Rng, WyRand};

#[derive(Clone)]
pub(crate) struct Random(WyRand);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(WyRand::new_seed(scramble(seed)))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.generate()
    }

    /// A number below `bound`. It never draws a `usize`, whose ranges differ between wasm and native.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}

/// Spreads neighbouring numbers far apart (the SplitMix64 finaliser).
pub(crate) const fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
