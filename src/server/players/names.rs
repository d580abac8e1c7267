//! The names that guests are given, and those that accounts may choose.

use crate::core::online::{ErrorCode, NAME_LENGTH};
use crate::server::{Result, ids};

const MANNERS: [&str; 16] = [
    "Bold", "Brisk", "Calm", "Clever", "Eager", "Gentle", "Keen", "Lively", "Merry", "Nimble", "Patient", "Quiet",
    "Steady", "Swift", "Wary", "Wise",
];
const CREATURES: [&str; 16] = [
    "Beaver", "Bittern", "Crane", "Egret", "Finch", "Fox", "Hare", "Ibis", "Kestrel", "Marten", "Mink", "Osprey",
    "Plover", "Rail", "Teal", "Turtle",
];

pub(super) fn for_a_guest() -> String {
    let [manner, creature, number, ..] = ids::random().to_le_bytes().map(usize::from);
    format!("{} {} {}", MANNERS[manner % 16], CREATURES[creature % 16], 10 + number % 90)
}

/// What an account is looked up by. A phone's keyboard adds capitals and a space, so neither counts.
pub(in crate::server) fn login_of(name: &str) -> Result<String> {
    let name = name.trim();
    let (shortest, longest) = NAME_LENGTH.into_inner();
    let cause = if !name.chars().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-')) {
        "a name has only the letters A to Z, digits, _ and -".to_owned()
    } else if !NAME_LENGTH.contains(&name.len()) {
        format!("a name has {shortest} to {longest} characters")
    } else if name.parse::<ids::Id>().is_ok() {
        // It could pass for another player's id.
        "a name cannot be a number".to_owned()
    } else {
        return Ok(name.to_ascii_lowercase());
    };
    Err(ErrorCode::Invalid.because(cause))
}
