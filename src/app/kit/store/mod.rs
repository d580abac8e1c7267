//! Versioned documents that survive damage, full storage and a second window.
//!
//! Each is a JSON object with a `version`, written twice: as `KEY.json`, then as `KEY.bak`.

mod trouble;

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::host::{Storage, StorageError};
pub(in crate::app) use trouble::Trouble;

const MAIN: &str = ".json";
const COPY: &str = ".bak";

/// Something of which the player has one, such as the settings.
pub(in crate::app) trait Document: Default + Serialize + DeserializeOwned {
    const KEY: &str;
    /// What the player calls it: "Your {NAME} could not be read".
    const NAME: &str;
    const VERSION: u32;

    /// Takes in the same document from a backup.
    fn merge(&mut self, imported: Self);
}

/// How to read what is stored under one key.
pub(in crate::app) struct Format<'a, T> {
    pub name: &'static str,
    pub newest_version: u32,
    pub decode: &'a dyn Fn(&[u8]) -> Option<T>,
}

enum Found<T> {
    Nothing,
    Good(T),
    Damaged(Vec<u8>),
    /// Unreadable storage, or a newer version's file.
    OffLimits(Trouble),
}

pub(in crate::app) struct Store {
    storage: Box<dyn Storage>,
    /// What could not be written. It stands in for storage, so that play goes on.
    unsaved: BTreeMap<String, String>,
    /// Keys whose stored value must not be overwritten.
    off_limits: BTreeSet<String>,
    untold: Vec<Trouble>,
    told: Vec<Trouble>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store { storage, unsaved: BTreeMap::new(), off_limits: BTreeSet::new(), untold: Vec::new(), told: Vec::new() }
    }

    pub fn load<D: Document>(&mut self) -> D {
        let decode = |bytes: &[u8]| serde_json::from_slice(bytes).ok();
        self.read(D::KEY, &Format { name: D::NAME, newest_version: D::VERSION, decode: &decode }).unwrap_or_default()
    }

    /// Changes what is stored right now rather than a copy read earlier, so two windows keep each other's work.
    pub fn update<D: Document>(&mut self, change: impl FnOnce(&mut D)) -> D {
        #[derive(Serialize)]
        struct Versioned<'a, D> {
            version: u32,
            #[serde(flatten)]
            document: &'a D,
        }
        let mut document = self.load();
        change(&mut document);
        match serde_json::to_string(&Versioned { version: D::VERSION, document: &document }) {
            Ok(text) => self.write(D::KEY, text),
            Err(error) => self.report(Trouble::NotSaved(StorageError::Other(error.to_string()))),
        }
        document
    }

    /// Reads a key. If its file is damaged, that is set aside and the copy takes its place.
    pub fn read<T>(&mut self, key: &str, format: &Format<T>) -> Option<T> {
        if let Some(text) = self.unsaved.get(key) {
            return (format.decode)(text.as_bytes());
        }
        self.off_limits.remove(key);
        let mut was_damaged = false;
        let mut value = None;
        for file in [format!("{key}{MAIN}"), format!("{key}{COPY}")] {
            match self.examine(&file, format) {
                Found::Nothing => continue,
                Found::Good(good) => value = Some(good),
                Found::Damaged(bytes) => {
                    was_damaged = true;
                    self.set_aside(key, &file, &bytes);
                    continue;
                }
                Found::OffLimits(trouble) => {
                    self.off_limits.insert(key.to_owned());
                    self.report(trouble);
                }
            }
            break;
        }
        if was_damaged {
            self.report(Trouble::Damaged { name: format.name, recovered: value.is_some() });
        }
        value
    }

    fn examine<T>(&self, file: &str, format: &Format<T>) -> Found<T> {
        let bytes = match self.storage.read(file) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Found::Nothing,
            Err(error) => return Found::OffLimits(Trouble::NotSaved(error)),
        };
        match version_of(&bytes) {
            Some(version) if version > format.newest_version.into() => {
                Found::OffLimits(Trouble::Newer { name: format.name })
            }
            version => version.and_then(|_| (format.decode)(&bytes)).map_or(Found::Damaged(bytes), Found::Good),
        }
    }

    fn set_aside(&mut self, key: &str, file: &str, bytes: &[u8]) {
        let taken = self.storage.keys().unwrap_or_default();
        let name = (1..)
            .map(|number| format!("{key}.damaged-{number}"))
            .find(|name| !taken.contains(name))
            .unwrap_or_default();
        if let Err(error) = self.storage.write(&name, bytes).and_then(|()| self.storage.remove(file)) {
            self.off_limits.insert(key.to_owned());
            self.report(Trouble::NotSaved(error));
        }
    }

    /// The text under a key, unchecked.
    pub fn peek(&self, key: &str) -> Option<Vec<u8>> {
        let stored = |ending| self.storage.read(&format!("{key}{ending}")).ok().flatten();
        self.unsaved.get(key).map(|text| text.clone().into_bytes()).or_else(|| stored(MAIN)).or_else(|| stored(COPY))
    }

    /// Replaces a value. Read or peek first, so that nothing unseen is overwritten.
    pub fn write(&mut self, key: &str, text: String) {
        if !self.off_limits.contains(key) {
            match self.storage.write(&format!("{key}{MAIN}"), text.as_bytes()) {
                Ok(()) => {
                    self.unsaved.remove(key);
                    // An older copy is still a good one.
                    let _ = self.storage.write(&format!("{key}{COPY}"), text.as_bytes());
                    return;
                }
                Err(error) => self.report(Trouble::NotSaved(error)),
            }
        }
        self.unsaved.insert(key.to_owned(), text);
    }

    /// Whether the last write to a key reached storage.
    pub fn is_saved(&self, key: &str) -> bool {
        !self.unsaved.contains_key(key)
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if !self.off_limits.contains(key)
            && let Err(error) =
                [COPY, MAIN].into_iter().try_for_each(|ending| self.storage.remove(&format!("{key}{ending}")))
        {
            self.report(Trouble::NotSaved(error));
        }
    }

    /// The keys that start with `prefix`, sorted.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let files = self.storage.keys().unwrap_or_default();
        let stored = files.iter().filter_map(|file| file.strip_suffix(MAIN).or_else(|| file.strip_suffix(COPY)));
        let keys: BTreeSet<&str> = stored.chain(self.unsaved.keys().map(String::as_str)).collect();
        keys.into_iter().filter(|key| key.starts_with(prefix)).map(str::to_owned).collect()
    }

    /// Each trouble is told once in a run.
    fn report(&mut self, trouble: Trouble) {
        if !self.told.contains(&trouble) {
            self.told.push(trouble.clone());
            self.untold.push(trouble);
        }
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.untold)
    }

    /// Merges a document from a backup into the stored one.
    pub fn import<D: Document>(&mut self, value: &Value) -> Result<(), String> {
        if value["version"].as_u64().is_none_or(|version| version > D::VERSION.into()) {
            return Err(text!("store.in_it_needs_newer", name = D::NAME));
        }
        let imported = D::deserialize(value)
            .map_err(|error| text!("store.in_it_cannot", name = D::NAME, error = error.to_string()))?;
        self.update(|document: &mut D| document.merge(imported));
        Ok(())
    }
}

fn version_of(bytes: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    serde_json::from_slice::<Versioned>(bytes).ok().map(|file| file.version)
}
