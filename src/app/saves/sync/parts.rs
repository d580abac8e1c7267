//! What is stored, as the parts that an account holds. Each part's text is in the format of the saves.
//!
//! A document has its own key. The key of a work or a game is made from its contents, so two devices agree on it,
//! and a changed one is a new part.

use serde_json::Value;

use crate::app::kit::store::{Document, Store, versioned};
use crate::app::saves::backup::Kind;
use crate::app::saves::games::{self, StoredGame, digest};
use crate::app::saves::shelves::Library;

pub(super) const WORK: &str = "work/";
pub(super) const IN_PROGRESS: &str = "game/";
pub(super) const FINISHED: &str = "history/";

pub(super) fn work_key(work: &Value) -> String {
    format!("{WORK}{:016x}", digest(&work.to_string()))
}

pub(super) fn game_key(game: &StoredGame) -> String {
    format!("{}{}", if game.details.result.is_some() { FINISHED } else { IN_PROGRESS }, game.line_name())
}

pub(super) fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

/// The keys and texts of all but the finished games.
pub(super) fn all(store: &mut Store) -> Vec<(String, String)> {
    let mut parts: Vec<_> =
        Kind::synced().filter_map(|kind| Some((kind.key.to_owned(), (kind.read)(store)?))).collect();
    for item in store.load::<Library>().items {
        parts.push((work_key(&item.work), versioned(Library::VERSION, &Library { items: vec![item] })));
    }
    parts.extend(games::unfinished(store).iter().map(|game| (game_key(game), game.to_text())));
    parts
}
