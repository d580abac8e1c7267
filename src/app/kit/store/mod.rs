//! Versioned documents that survive damage, full storage and a second window.
//!
//! Each is a JSON object with a `version`, written as `KEY.json` and, where storage wants copies, again as `KEY.bak`.

mod document;
mod owed;
mod reading;
mod trouble;

use std::collections::{BTreeMap, BTreeSet};

use crate::app::host::{Storage, StorageError};
pub(in crate::app) use document::{Document, versioned};
use owed::Owed;
pub(in crate::app) use owed::{RIVALS, rivalled_key};
pub(in crate::app) use reading::Format;
pub(in crate::app) use trouble::Trouble;

const MAIN: &str = ".json";
const COPY: &str = ".bak";

pub(in crate::app) struct Store {
    storage: Box<dyn Storage>,
    /// What could not be written yet. It stands in for storage, so that play goes on.
    owed: BTreeMap<String, Owed>,
    /// When what is owed may next be tried.
    next_try: f64,
    /// Keys whose stored value must not be overwritten, and why.
    off_limits: BTreeMap<String, Trouble>,
    is_locked: bool,
    /// Under this lock, so that what is owed is worth another try at its end.
    has_written: bool,
    /// Whether the player has been told of a failed write, and not yet that it was made good.
    is_behind: bool,
    /// Whether a damaged file has been found since `take_damage`.
    has_met_damage: bool,
    untold: Vec<Trouble>,
    told: Vec<Trouble>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage,
            owed: BTreeMap::new(),
            next_try: 0.0,
            off_limits: BTreeMap::new(),
            is_locked: false,
            has_written: false,
            is_behind: false,
            has_met_damage: false,
            untold: Vec::new(),
            told: Vec::new(),
        }
    }

    /// Reads and writes with no other window's changes in between.
    pub fn exclusively<T>(&mut self, work: impl FnOnce(&mut Store) -> T) -> T {
        if std::mem::replace(&mut self.is_locked, true) {
            return work(self);
        }
        self.storage.set_locked(true);
        let result = work(self);
        if std::mem::take(&mut self.has_written) {
            self.pay();
        }
        self.storage.set_locked(false);
        self.is_locked = false;
        result
    }

    /// Replaces a value, at once or as soon as storage allows. Read or peek first, so that nothing unseen is lost.
    pub fn write(&mut self, key: &str, text: String) {
        self.change(key, Some(text));
    }

    pub fn remove(&mut self, key: &str) {
        self.change(key, None);
    }

    /// Replaces a value now or never, for one that must not reach storage later than its neighbours.
    pub fn try_write(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        if let Some(trouble) = self.off_limits.get(key) {
            return Err(trouble.clone());
        }
        self.put(key, Some(text)).map_err(Trouble::NotSaved)
    }

    fn put(&mut self, key: &str, text: Option<&str>) -> Result<(), StorageError> {
        let (main, copy) = (format!("{key}{MAIN}"), format!("{key}{COPY}"));
        let Some(text) = text else { return self.storage.remove(&copy).and_then(|()| self.storage.remove(&main)) };
        self.storage.write(&main, text.as_bytes())?;
        // If this fails, an older copy is still a good one.
        let _ = match self.storage.wants_copies() {
            true => self.storage.write(&copy, text.as_bytes()),
            false => self.storage.remove(&copy),
        };
        Ok(())
    }

    /// The keys that start with `prefix`, sorted. Those in a folder are listed only if `prefix` names the folder.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.try_keys(prefix).unwrap_or_else(|_| self.keys_among(&[], prefix))
    }

    pub fn try_keys(&self, prefix: &str) -> Result<Vec<String>, StorageError> {
        Ok(self.keys_among(&self.storage.keys(folder_of(prefix))?, prefix))
    }

    fn keys_among(&self, files: &[String], prefix: &str) -> Vec<String> {
        let stored = files.iter().filter_map(|file| file.strip_suffix(MAIN).or_else(|| file.strip_suffix(COPY)));
        let keys: BTreeSet<&str> = stored.chain(self.owed.keys().map(String::as_str)).collect();
        let is_listed = |key: &&str| key.starts_with(prefix) && folder_of(key) == folder_of(prefix);
        let is_there = |key: &&str| self.owed.get(*key).is_none_or(|owed| owed.text.is_some());
        keys.into_iter().filter(is_listed).filter(is_there).map(str::to_owned).collect()
    }

    /// Each trouble is told once, for as long as it lasts.
    pub fn report(&mut self, trouble: Trouble) {
        if !self.told.contains(&trouble) {
            self.told.push(trouble.clone());
            self.untold.push(trouble);
        }
    }

    pub fn take_damage(&mut self) -> bool {
        std::mem::take(&mut self.has_met_damage)
    }

    /// Why what was read lately may not be what is stored.
    pub fn doubt(&self) -> Option<Trouble> {
        let unlisted = || self.storage.keys("").err().map(Trouble::NotSaved);
        self.arrears().or_else(|| self.off_limits.values().next().cloned()).or_else(unlisted)
    }

    /// Whether damage, or a rival, has yet to be dealt with.
    pub fn is_unsettled(&self) -> bool {
        self.has_met_damage || !self.keys(RIVALS).is_empty()
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.untold)
    }
}

fn folder_of(key: &str) -> &str {
    key.find('/').map_or("", |slash| &key[..=slash])
}
