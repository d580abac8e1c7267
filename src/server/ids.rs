//! Ids, codes and tokens.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use super::now;

/// Ids rise with time, so the rows of games in progress lie together, and order by id is order by age.
pub(super) type Id = i64;

const COUNTER_BITS: u32 = 20;
/// Without 0, 1, I and O, which are mistaken for each other.
const CODE_LETTERS: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";

pub(super) fn new_id() -> Id {
    static COUNTER: LazyLock<AtomicU64> = LazyLock::new(|| AtomicU64::new(random()));
    now() << COUNTER_BITS | (COUNTER.fetch_add(1, Ordering::Relaxed) % (1 << COUNTER_BITS)) as Id
}

fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

pub(super) fn random() -> u64 {
    u64::from_le_bytes(random_bytes())
}

pub(super) fn new_token() -> String {
    URL_SAFE_NO_PAD.encode(random_bytes::<32>())
}

/// For people to read out and type.
pub(super) fn new_code<const LENGTH: usize>() -> String {
    random_bytes::<LENGTH>().iter().map(|byte| char::from(CODE_LETTERS[usize::from(byte % 32)])).collect()
}

/// A code as it was issued, whatever its case and however it was spaced.
pub(super) fn normal_code(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase()).collect()
}

/// Enough for what is too random to guess. A password needs more.
pub(super) fn digest(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(Sha256::digest(text))
}
