//! Some finished games, with each set of rules once, since the rules are most of a record's size.
//!
//! The archive is many small pages. A backup, and the first release's `history`, are one long page.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value};

use super::{Details, StoredGame, kin};
use crate::app::kit::store::{Format, versioned};
use crate::core::sorting::Sorting;

pub(in crate::app::saves) const PAGE_PREFIX: &str = "history/page-";
const VERSION: u32 = 1;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(in crate::app::saves) struct Page {
    rules: Vec<Box<RawValue>>,
    pub(super) games: Vec<Entry>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Entry {
    pub id: String,
    pub details: Details,
    /// An index into the page's rules.
    rules: usize,
    /// The record without its rules. It stays text until it is opened.
    #[serde(deserialize_with = "object_text")]
    record: Box<RawValue>,
}

fn object_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box<RawValue>, D::Error> {
    let text = Box::<RawValue>::deserialize(deserializer)?;
    if text.get().starts_with('{') { Ok(text) } else { Err(de::Error::custom("a game's record is not an object")) }
}

fn raw(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("JSON can be written as JSON")
}

impl Entry {
    pub fn seed(&self) -> Option<&str> {
        #[derive(Deserialize)]
        struct Seeded<'a> {
            seed: &'a str,
        }
        kin::lasting_seed(&self.id, serde_json::from_str::<Seeded>(self.record.get()).ok().map(|record| record.seed))
    }

    fn game(&self, rules: &[Box<RawValue>]) -> StoredGame {
        let mut record: Map<String, Value> = serde_json::from_str(self.record.get()).unwrap_or_default();
        let rules = rules.get(self.rules).and_then(|rules| serde_json::from_str(rules.get()).ok());
        record.insert("rules".to_owned(), rules.unwrap_or_default());
        StoredGame { id: self.id.clone(), details: self.details.clone(), record: Value::Object(record) }
    }
}

impl Page {
    pub const NAME: &str = text!("game.game_history");

    pub fn format() -> Format<Page> {
        // Not `Format::json`, which would parse each game's record too.
        Format { name: Page::NAME, newest_version: VERSION, decode: |bytes| serde_json::from_slice(bytes).ok() }
    }

    pub fn to_text(&self) -> String {
        versioned(VERSION, self)
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Takes in the games of a page's text, unless it is damaged or a newer version's.
    pub fn absorb(&mut self, text: &str) -> Option<()> {
        let mut other = UnreadPage::new(text).ok()?;
        let places: Vec<usize> = other.rules.drain(..).map(|rules| self.place_of(rules)).collect();
        for entry in other.games {
            let entry: Entry = serde_json::from_str(entry.get()).ok()?;
            self.games.push(Entry { rules: places.get(entry.rules).copied().unwrap_or(usize::MAX), ..entry });
        }
        Some(())
    }

    /// Puts the oldest first, so that the pages made from this one each cover a short time.
    pub fn sort(&mut self) {
        self.games.order_by(|entry| entry.details.time);
    }

    pub(super) fn game(&self, index: usize) -> StoredGame {
        self.games[index].game(&self.rules)
    }

    pub(super) fn entry_for(&mut self, StoredGame { id, details, record }: StoredGame) -> Entry {
        let mut record = if let Value::Object(record) = record { record } else { Map::new() };
        record.shift_remove("saved");
        let rules = self.place_of(raw(&record.shift_remove("rules")));
        Entry { id, details, rules, record: raw(&record) }
    }

    fn place_of(&mut self, rules: Box<RawValue>) -> usize {
        self.rules.iter().rposition(|own| own.get() == rules.get()).unwrap_or_else(|| {
            self.rules.push(rules);
            self.rules.len() - 1
        })
    }
}

/// A page from elsewhere. Its games are read one at a time, so that one bad game costs no other.
pub(in crate::app::saves) struct UnreadPage {
    rules: Vec<Box<RawValue>>,
    games: std::vec::IntoIter<Box<RawValue>>,
}

impl UnreadPage {
    pub fn new(text: &str) -> Result<UnreadPage, String> {
        #[derive(Deserialize)]
        struct Parts<'a> {
            version: u64,
            #[serde(borrow)]
            rules: Option<&'a RawValue>,
            #[serde(borrow)]
            games: Option<&'a RawValue>,
        }
        let unreadable =
            |error: serde_json::Error| text!("store.in_it_cannot", name = Page::NAME, error = error.to_string());
        let list = |part: Option<&RawValue>| {
            serde_json::from_str::<Vec<Box<RawValue>>>(part.map_or("null", RawValue::get)).map_err(unreadable)
        };
        let parts: Parts = serde_json::from_str(text).map_err(unreadable)?;
        if parts.version > VERSION.into() {
            return Err(text!("store.in_it_needs_newer", name = Page::NAME));
        }
        Ok(UnreadPage { games: list(parts.games)?.into_iter(), rules: list(parts.rules)? })
    }
}

impl Iterator for UnreadPage {
    /// The game, if it can be read, and the length of its text.
    type Item = (Option<StoredGame>, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.games.next()?;
        let entry = serde_json::from_str::<Entry>(text.get()).ok();
        let is_whole = |entry: &Entry| entry.rules < self.rules.len() && entry.details.result.is_some();
        Some((entry.filter(is_whole).map(|entry| entry.game(&self.rules)), text.get().len()))
    }
}
