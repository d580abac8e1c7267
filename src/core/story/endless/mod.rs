//! Endless puzzles that follow the player's results.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::pool::{self, Entry};
use crate::core::random::scramble;

const FIRST_RATING: u16 = 700;
const RATINGS: (f64, f64) = (100.0, 3000.0);
/// Puzzles are chosen this far below the player's rating, so that about two in three are solved.
const KINDNESS: u16 = 100;
/// A puzzle that was met before waits until every unmet one is this much further from the rating.
const REPEAT_PENALTY: u64 = 400;
const VARIETY: u64 = 80;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Endless {
    standing: Standing,
    /// How often each puzzle was rated, by its id.
    met: BTreeMap<String, u32>,
}

/// Ordered so that the one with more puzzles behind it is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
struct Standing {
    played: u32,
    solved: u32,
    rating: u16,
}

impl Default for Standing {
    fn default() -> Standing {
        Standing { played: 0, solved: 0, rating: FIRST_RATING }
    }
}

impl Endless {
    pub fn rating(&self) -> u16 {
        self.standing.rating
    }

    /// How many puzzles have been rated, on all the devices whose progress has been merged.
    pub fn played(&self) -> u32 {
        self.met.values().copied().fold(0, u32::saturating_add)
    }

    /// It stays the same until a result is recorded, so leaving does not dodge a hard one.
    pub fn next_puzzle(&self) -> &'static Entry {
        let target = self.rating().saturating_sub(KINDNESS);
        let distance = |&(index, entry): &(usize, &Entry)| {
            let times_met = self.met.get(entry.id()).copied().unwrap_or(0);
            let jitter = scramble(u64::from(self.standing.played) << 32 | index as u64) % VARIETY;
            u64::from(entry.rating.abs_diff(target)) + u64::from(times_met) * REPEAT_PENALTY + jitter
        };
        pool::entries().iter().enumerate().min_by_key(distance).expect("the pool is not empty").1
    }

    /// Moves the rating as Elo's system does, faster while it is new.
    pub fn record(&mut self, entry: &Entry, solved_unaided: bool) {
        let Standing { played, solved, rating } = self.standing;
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(entry.rating) - f64::from(rating)) / 400.0));
        let pace = 40.0 + 120.0 / (1.0 + f64::from(played) / 5.0);
        let rating = f64::from(rating) + pace * (f64::from(u8::from(solved_unaided)) - expected);
        self.standing = Standing {
            played: played.saturating_add(1),
            solved: solved.saturating_add(solved_unaided.into()),
            rating: rating.clamp(RATINGS.0, RATINGS.1).round() as u16,
        };
        let times_met = self.met.entry(entry.id().to_owned()).or_default();
        *times_met = times_met.saturating_add(1);
    }

    pub(super) fn merge(&mut self, other: Endless) {
        self.standing = self.standing.max(other.standing);
        for (id, theirs) in other.met {
            let ours = self.met.entry(id).or_default();
            *ours = theirs.max(*ours);
        }
    }
}
