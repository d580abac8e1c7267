//! The player's games: those in progress, one to a key, and the history of finished ones.

mod correspondence;
mod history;
mod replay;
mod slot;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::kit::store::{Format, Store};
use crate::core::random::scramble;
use crate::core::search::Level;
use crate::core::{Reason, Side, record};
pub(in crate::app) use correspondence::Correspondence;
pub(in crate::app) use history::History;
pub(in crate::app) use slot::Slot;

pub(in crate::app) const KEY_PREFIX: &str = "game-";

/// What is kept beside a record, in its `saved` field. Lists need nothing else.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Details {
    /// Higher for the game played more recently, whatever the clock says.
    pub order: u64,
    /// Seconds since 1970.
    pub time: i64,
    /// The map or mode.
    pub title: String,
    pub actions: usize,
    /// `None` when two people play.
    pub computer: Option<Computer>,
    pub result: Option<GameResult>,
    pub across_table: bool,
    /// The story step that this game decides.
    pub origin: Option<Origin>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Correspondence>,
    /// An author's play-test, which is never stored.
    #[serde(skip)]
    pub is_trial: bool,
    /// It was pasted or opened from a file, so its result may be anyone's.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_pasted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct Computer {
    pub side: Side,
    pub level: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct GameResult {
    pub winner: Option<Side>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::app) struct Origin {
    pub id: String,
    pub title: String,
    /// The name shown for the computer.
    pub opponent: Option<String>,
}

impl Details {
    pub fn pasted() -> Details {
        Details { is_pasted: true, ..Details::default() }
    }

    /// Whether all its players are at this device, so that it can be taken up at any time.
    pub fn is_at_hand(&self) -> bool {
        self.link.is_none()
    }

    /// "Against Medium", "Two players", or the story step's title.
    pub fn matchup(&self) -> String {
        match (&self.origin, self.computer.and_then(|computer| Level::from_number(computer.level))) {
            (Some(origin), _) => origin.title.clone(),
            (None, Some(level)) => text!("common.against_level", level),
            (None, None) if self.link.is_some() => text!("link.by_link").to_owned(),
            (None, None) => text!("common.two_players").to_owned(),
        }
    }
}

/// A stored record of any game.
#[derive(Clone, Debug)]
pub(in crate::app) struct StoredGame {
    pub id: String,
    pub details: Details,
    pub record: Value,
}

/// The games in progress, the latest first.
pub(in crate::app) fn unfinished(store: &mut Store) -> Vec<StoredGame> {
    let format = Format { name: text!("game.saved_game"), newest_version: record::VERSION, decode: &decode };
    let keys = store.keys(KEY_PREFIX);
    let read = |key: String| {
        let (details, record) = store.read(&key, &format)?;
        Some(StoredGame { id: key[KEY_PREFIX.len()..].to_owned(), details, record })
    };
    let mut games: Vec<StoredGame> = keys.into_iter().filter_map(read).collect();
    games.sort_by_key(|game| std::cmp::Reverse((game.details.order, game.details.time)));
    games
}

/// The game with this id, finished or not.
pub(in crate::app) fn find(store: &mut Store, id: &str) -> Option<StoredGame> {
    let in_progress = unfinished(store).into_iter().find(|game| game.id == id);
    in_progress.or_else(|| store.load::<History>().find(id))
}

fn decode(bytes: &[u8]) -> Option<(Details, Value)> {
    let record: Value = serde_json::from_slice(bytes).ok()?;
    let details = Details::deserialize(record.get("saved")?).ok()?;
    replay::replays(&record).then_some((details, record))
}

/// Forgets a game, finished or not.
pub(in crate::app) fn delete(store: &mut Store, game: &StoredGame) {
    match game.details.result {
        Some(_) => drop(store.update(|history: &mut History| history.remove(&game.id))),
        None => store.remove(&format!("{KEY_PREFIX}{}", game.id)),
    }
}

/// Adds a game in progress from a backup. It never replaces one that is here.
pub(in crate::app) fn import_unfinished(store: &mut Store, key: &str, record: &Value) -> Result<(), String> {
    let text = record.to_string();
    decode(text.as_bytes()).ok_or(text!("game.one_of_its_games"))?;
    let is_finished_here = store.load::<History>().contains(&key[KEY_PREFIX.len()..]);
    let same_game = |game: &StoredGame| {
        ["seed", "start", "actions", "rules"].iter().all(|&field| game.record[field] == record[field])
    };
    if !is_finished_here && !unfinished(store).iter().any(same_game) {
        // A key made from the contents is safe as a file name, whatever the backup calls the game.
        let digest = text.bytes().fold(0, |digest, byte| scramble(digest ^ u64::from(byte)));
        store.write(&format!("{KEY_PREFIX}{digest:016x}"), text);
    }
    Ok(())
}
