//! Reads a key, falling back on its copy.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{COPY, MAIN, Store, Trouble, folder_of};
use crate::core::json;

/// How to read what is stored under one key.
pub(in crate::app) struct Format<T> {
    pub name: &'static str,
    pub newest_version: u32,
    pub decode: fn(&[u8]) -> Option<T>,
}

impl<T: DeserializeOwned> Format<T> {
    pub fn json(name: &'static str, newest_version: u32) -> Format<T> {
        Format { name, newest_version, decode: |bytes| json::typed(bytes).ok() }
    }
}

enum Found<T> {
    Nothing,
    Good(T, Vec<u8>),
    Damaged(Vec<u8>),
    /// Unreadable storage, or a newer version's file.
    OffLimits(Trouble),
}

impl Store {
    /// Reads a key. If its file is damaged, that is set aside and the copy takes its place.
    pub fn read<T>(&mut self, key: &str, format: &Format<T>) -> Option<T> {
        if let Some(owed) = self.owed.get(key) {
            return (format.decode)(owed.text.as_ref()?.as_bytes());
        }
        self.off_limits.remove(key);
        let mut was_damaged = false;
        let mut value = None;
        for file in files_of(key) {
            match self.examine(&file, format) {
                Found::Nothing => continue,
                Found::Good(good, bytes) => {
                    if was_damaged && !self.off_limits.contains_key(key) {
                        // Two files again, if there is room.
                        let _ = self.storage.write(&format!("{key}{MAIN}"), &bytes);
                    }
                    value = Some(good);
                }
                Found::Damaged(bytes) => {
                    was_damaged = true;
                    self.set_aside(key, &file, &bytes);
                    continue;
                }
                Found::OffLimits(trouble) => self.keep_off(key, trouble),
            }
            break;
        }
        if was_damaged {
            self.has_met_damage = true;
            self.report(Trouble::Damaged { name: format.name, recovered: value.is_some() });
        }
        value
    }

    /// The best text under a key, and changes nothing. A newer version's is taken on trust.
    pub fn salvage<T>(&self, key: &str, format: &Format<T>) -> Option<String> {
        if let Some(owed) = self.owed.get(key) {
            return owed.text.clone();
        }
        files_of(key).into_iter().find_map(|file| match self.examine(&file, format) {
            Found::Good(_, bytes) => String::from_utf8(bytes).ok(),
            Found::OffLimits(Trouble::Newer { .. }) => String::from_utf8(self.storage.read(&file).ok()??).ok(),
            _ => None,
        })
    }

    /// The text under a key, unchecked.
    pub fn peek(&self, key: &str) -> Option<Vec<u8>> {
        self.owed.get(key).map_or_else(|| self.stored(key), |owed| owed.text.clone().map(String::into_bytes))
    }

    pub(super) fn stored(&self, key: &str) -> Option<Vec<u8>> {
        files_of(key).into_iter().find_map(|file| self.storage.read(&file).ok().flatten())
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
            version => match version.and_then(|_| (format.decode)(&bytes)) {
                Some(good) => Found::Good(good, bytes),
                None => Found::Damaged(bytes),
            },
        }
    }

    fn set_aside(&mut self, key: &str, file: &str, bytes: &[u8]) {
        let taken = self.storage.keys(folder_of(key)).unwrap_or_default();
        let name = (1..)
            .map(|number| format!("{key}.damaged-{number}"))
            .find(|name| !taken.contains(name))
            .unwrap_or_default();
        if let Err(error) = self.storage.write(&name, bytes).and_then(|()| self.storage.remove(file)) {
            self.keep_off(key, Trouble::NotSaved(error));
        }
    }

    fn keep_off(&mut self, key: &str, trouble: Trouble) {
        self.off_limits.insert(key.to_owned(), trouble.clone());
        self.report(trouble);
    }
}

fn files_of(key: &str) -> [String; 2] {
    [format!("{key}{MAIN}"), format!("{key}{COPY}")]
}

fn version_of(bytes: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    serde_json::from_slice::<Versioned>(bytes).ok().map(|file| file.version)
}
