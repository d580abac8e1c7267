//! Shared parts of the property tests.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0x5eed), failure_persistence: None, ..Config::default() }
}

/// A file with a few stretches cut out, overwritten or replaced by awkward tokens.
pub(crate) fn damaged(file: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let tokens =
        ["", "0", "9", "-1", "1e999", "99999999999999999999", "null", "true", "[]", "{}", "\"", "\"é\"", "/*", ","];
    let token = prop::sample::select(tokens.to_vec()).prop_map(|token| token.as_bytes().to_vec());
    let patch = prop_oneof![4 => token, 1 => prop::collection::vec(any::<u8>(), 1..3)];
    prop::collection::vec((any::<Index>(), 0..6_usize, patch), 1..4).prop_map(|edits| {
        let mut bytes = file.as_bytes().to_vec();
        for (place, length, patch) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), patch);
        }
        bytes
    })
}
