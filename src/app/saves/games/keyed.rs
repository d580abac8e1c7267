//! Games that have a key of their own: those in progress, and finished ones that the archive has had no room for.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Details, StoredGame, kin, replay};
use crate::app::kit::store::{Format, Store};
use crate::core::record;

pub(in crate::app::saves) const KEY_PREFIX: &str = "game-";

pub(super) fn key(id: &str) -> String {
    format!("{KEY_PREFIX}{id}")
}

fn format<T>(decode: fn(&[u8]) -> Option<T>) -> Format<T> {
    Format { name: text!("game.saved_game"), newest_version: record::VERSION, decode }
}

fn parse(bytes: &[u8]) -> Option<(Details, Value)> {
    let record: Value = serde_json::from_slice(bytes).ok()?;
    Some((Details::deserialize(record.get("saved")?).ok()?, record))
}

fn parse_and_replay(bytes: &[u8]) -> Option<(Details, Value)> {
    parse(bytes).filter(|(_, record)| replay::replays(record))
}

fn read(store: &mut Store, id: &str, decode: fn(&[u8]) -> Option<(Details, Value)>) -> Option<StoredGame> {
    if !kin::is_id(id) {
        return None;
    }
    let (details, record) = store.read(&key(id), &format(decode))?;
    Some(StoredGame { id: id.to_owned(), details, record })
}

pub(super) fn parsed(store: &mut Store, id: &str) -> Option<StoredGame> {
    read(store, id, parse)
}

/// A file whose actions cannot be played is damaged, and gives way to its copy.
pub(super) fn replayed(store: &mut Store, id: &str) -> Option<StoredGame> {
    read(store, id, parse_and_replay)
}

pub(super) fn all(store: &mut Store) -> Vec<StoredGame> {
    store.keys(KEY_PREFIX).iter().filter_map(|key| parsed(store, &key[KEY_PREFIX.len()..])).collect()
}

/// An `order` above that of every game here.
pub(super) fn next_order(store: &mut Store) -> u64 {
    #[derive(Deserialize)]
    struct Saved {
        saved: Details,
    }
    let format = format(|bytes| serde_json::from_slice::<Saved>(bytes).ok());
    let orders = store.keys(KEY_PREFIX).into_iter().filter_map(|key| Some(store.read(&key, &format)?.saved.order));
    orders.max().map_or(0, |latest| latest.saturating_add(1))
}

pub(super) fn write(store: &mut Store, game: &StoredGame) {
    let mut record = game.record.clone();
    record["saved"] = json!(game.details);
    store.write(&key(&game.id), record.to_string());
}

/// The best text under a game's key.
pub(in crate::app::saves) fn salvage_game(store: &Store, key: &str) -> Option<String> {
    store.salvage(key, &format(parse_and_replay))
}

/// A game from elsewhere, if every action in it can be played.
pub(in crate::app::saves) fn read_game(key: &str, text: &str) -> Option<StoredGame> {
    let (details, record) = parse_and_replay(text.as_bytes())?;
    Some(StoredGame { id: key.strip_prefix(KEY_PREFIX)?.to_owned(), details, record })
}
