//! Finished games.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::{Details, StoredGame};
use crate::app::kit::store::Document;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(in crate::app) struct History {
    /// Each set of rules once, since it is most of a record's size and a browser allows about 5 MB.
    rules: Vec<Value>,
    /// The oldest first.
    games: Vec<Entry>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Entry {
    id: String,
    details: Details,
    /// An index into `History::rules`.
    rules: usize,
    /// The record without its rules. It stays text until it is opened, which saves memory.
    #[serde(deserialize_with = "object_text")]
    record: Box<RawValue>,
}

fn object_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box<RawValue>, D::Error> {
    let text = Box::<RawValue>::deserialize(deserializer)?;
    if text.get().starts_with('{') { Ok(text) } else { Err(de::Error::custom("a game's record is not an object")) }
}

impl History {
    pub fn add(&mut self, StoredGame { id, details, record }: StoredGame) {
        let Value::Object(mut record) = record else { return };
        let own_rules = record.shift_remove("rules").unwrap_or_default();
        record.shift_remove("saved");
        let rules = self.rules.iter().position(|rules| *rules == own_rules).unwrap_or_else(|| {
            self.rules.push(own_rules);
            self.rules.len() - 1
        });
        let record = serde_json::value::to_raw_value(&record).expect("JSON can be written as JSON");
        self.games.push(Entry { id, details, rules, record });
    }

    pub fn contains(&self, id: &str) -> bool {
        self.games.iter().any(|entry| entry.id == id)
    }

    pub fn find(&self, id: &str) -> Option<StoredGame> {
        self.game(self.games.iter().rev().position(|entry| entry.id == id)?)
    }

    pub fn remove(&mut self, id: &str) {
        self.games.retain(|entry| entry.id != id);
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// The latest first.
    pub fn details(&self) -> impl Iterator<Item = &Details> {
        self.games.iter().rev().map(|entry| &entry.details)
    }

    /// The game at `index` of `details`.
    pub fn game(&self, index: usize) -> Option<StoredGame> {
        let entry = self.games.iter().rev().nth(index)?;
        let mut record: Map<String, Value> = serde_json::from_str(entry.record.get()).unwrap_or_default();
        record.insert("rules".to_owned(), self.rules.get(entry.rules).cloned().unwrap_or_default());
        Some(StoredGame { id: entry.id.clone(), details: entry.details.clone(), record: Value::Object(record) })
    }
}

impl Document for History {
    const KEY: &str = "history";
    const NAME: &str = text!("game.game_history");
    const VERSION: u32 = 1;

    fn merge(&mut self, imported: History) {
        for game in (0..imported.len()).rev().filter_map(|index| imported.game(index)) {
            if !self.contains(&game.id) {
                self.add(game);
            }
        }
        self.games.sort_by_key(|entry| entry.details.time);
    }
}
