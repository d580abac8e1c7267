//! When two stored games are versions of one, and which of them holds the other.
//!
//! A line that parts from the game `ROOT` has the id `ROOT.BRANCH`.

use serde_json::Value;

use super::{Correspondence, StoredGame};
use crate::core::random::scramble;

const MOST_ID_BYTES: usize = 100;

/// Whether it is safe as part of a key.
pub(super) fn is_id(id: &str) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.');
    id.len() <= MOST_ID_BYTES && !root(id).is_empty() && id.bytes().all(is_allowed)
}

/// An id that is safe as part of a key, and the same each time.
pub(super) fn safe_id(id: &str) -> String {
    if is_id(id) { id.to_owned() } else { format!("{:016x}", digest(id)) }
}

/// The id of a pasted game, which is the same each time that it is pasted.
pub(super) fn id_of_contents(record: &Value) -> String {
    let contents = ["game", "rules", "start", "actions", "tags"].map(|field| record[field].to_string());
    format!("pasted-{:016x}", digest(&contents.concat()))
}

pub(super) fn root(id: &str) -> &str {
    id.split('.').next().unwrap_or(id)
}

pub(super) fn branch(id: &str, number: u64) -> String {
    let root = root(id);
    format!("{}.{:08x}", &root[..root.len().min(MOST_ID_BYTES - 9)], number as u32)
}

pub(in crate::app::saves) fn digest(text: &str) -> u64 {
    text.bytes().fold(0, |digest, byte| scramble(digest ^ u64::from(byte)))
}

/// The first release gave a game a new random id whenever it was imported or parted, but the seed stayed.
pub(super) fn lasting_seed<'a>(id: &str, seed: Option<&'a str>) -> Option<&'a str> {
    let is_random = root(id).len() == 16 && root(id).bytes().all(|byte| byte.is_ascii_hexdigit());
    seed.filter(|&seed| is_random && seed != "0")
}

impl StoredGame {
    pub(super) fn is_finished(&self) -> bool {
        self.details.result.is_some()
    }

    pub(super) fn seed(&self) -> Option<&str> {
        lasting_seed(&self.id, self.record["seed"].as_str())
    }

    /// The state of the post, unless this line has parted from the one that the friend's links belong to.
    pub fn post(&self) -> Option<Correspondence> {
        self.details.link.filter(|_| root(&self.id) == self.id)
    }

    /// Whether the friend has seen more of this line than of `other`, so that it is the one to go on with.
    pub(super) fn has_travelled_further_than(&self, other: &StoredGame) -> bool {
        let travelled = |game: &StoredGame| game.post().map(|post| (post.shared, game.is_finished()));
        self.id == other.id && self.is_kin(other) && travelled(self) > travelled(other)
    }

    /// Two finished games are two results unless their ids say otherwise. Two friends' copies of a game are two games.
    fn is_kin(&self, other: &StoredGame) -> bool {
        let seat = |game: &StoredGame| game.details.link.map(|post| post.seat);
        root(&self.id) == root(&other.id) && seat(self) == seat(other)
            || !(self.is_finished() && other.is_finished())
                && self.seed().is_some_and(|seed| other.seed() == Some(seed))
                && self.record["rules"] == other.record["rules"]
    }

    /// Whether this is `other`, or `other` played on. A finished game continues its unfinished self.
    pub(super) fn continues(&self, other: &StoredGame) -> bool {
        let same = |field: &str| self.record[field] == other.record[field];
        let (Some(own), Some(theirs)) = (self.record["actions"].as_array(), other.record["actions"].as_array()) else {
            return self.id == other.id && same("actions");
        };
        let goes_on = match other.details.result {
            Some(_) => own == theirs && self.details.result == other.details.result,
            // Whoever went back in a finished game meant to, so that game does not swallow the variation.
            None => own.starts_with(theirs) && (self.details.is_variation || !other.details.is_variation),
        };
        goes_on && same("game") && same("start") && (same("pie") || other.record["pie"] == "open") && self.is_kin(other)
    }

    /// Whether keeping this loses nothing of `other`. Of two equal lines, a result keeps its first date, and a game
    /// in progress its latest clocks.
    pub(super) fn holds(&self, other: &StoredGame) -> bool {
        let rank = |game: &StoredGame| {
            let sent = game.details.link.map(|post| (post.shared, !post.is_owed));
            match game.is_finished() {
                true => (!game.details.is_variation, sent, game.details.time.saturating_neg()),
                false => (true, sent, game.details.time),
            }
        };
        self.continues(other) && (!other.continues(self) || rank(self) >= rank(other))
    }
}
