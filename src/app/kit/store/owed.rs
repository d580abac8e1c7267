//! A write that fails stays owed until it succeeds.

use super::{Store, Trouble};
use crate::app::host::StorageError;

/// The folder for a value that came too late: another window had changed its key meanwhile. Whoever knows the value
/// merges it in. web/src/storage-changes.js names its rivals in the same way.
pub(in crate::app) const RIVALS: &str = "rival/";
const SECONDS_BETWEEN_TRIES: f64 = 1.0;

pub(super) struct Owed {
    /// `None` is a removal.
    pub text: Option<String>,
    /// The stored value that it was made from.
    base: Option<Vec<u8>>,
}

fn rival_key(key: &str, text: &str) -> String {
    format!("{RIVALS}{:08x}.{}", crc32fast::hash(text.as_bytes()), key.replace('/', "."))
}

/// The key that a rival was meant for, with `.` in place of `/`. Any other key stands for itself.
pub(in crate::app) fn rivalled_key(key: &str) -> &str {
    key.strip_prefix(RIVALS).and_then(|name| name.split_once('.')).map_or(key, |(_, meant)| meant)
}

impl Store {
    pub(super) fn change(&mut self, key: &str, text: Option<String>) {
        if let Some(owed) = self.owed.get_mut(key) {
            owed.text = text;
        } else if self.off_limits.contains_key(key) {
            self.owed.insert(key.to_owned(), Owed { text, base: None });
        } else if let Err(error) = self.put(key, text.as_deref()) {
            self.owed.insert(key.to_owned(), Owed { text, base: self.stored(key) });
            return self.fall_behind(error);
        }
        // Paying for another key may put another window's value under it, which must not happen between a read and
        // the change that rests on it.
        if self.is_locked {
            self.has_written = true;
            return self.pay_for(&|owed| owed == key);
        }
        self.pay();
    }

    /// Whether the last write to a key reached storage.
    pub fn is_saved(&self, key: &str) -> bool {
        !self.owed.contains_key(key) && self.storage.is_writing().is_ok()
    }

    /// Whether storage has writes under way. Their failure would still be told.
    pub fn is_writing(&self) -> bool {
        self.storage.is_writing() == Ok(true)
    }

    /// Whether another window has changed a key since this one began to owe it.
    pub fn is_overtaken(&self, key: &str) -> bool {
        self.owed.get(key).is_some_and(|owed| self.stored(key) != owed.base)
    }

    /// What other windows have stored under keys that this one owes, and so does not see. Each is named as a rival.
    pub fn hidden_by_arrears(&self) -> Vec<(String, String)> {
        let hidden = |key: &String| {
            let text = String::from_utf8(self.stored(key)?).ok()?;
            Some((rival_key(key, &text), text))
        };
        self.owed.keys().filter(|key| self.is_overtaken(key)).filter_map(hidden).collect()
    }

    /// Why something is still owed, if it is.
    pub fn arrears(&self) -> Option<Trouble> {
        if let Err(error) = self.storage.is_writing() {
            return Some(Trouble::NotSaved(error));
        }
        let key = self.owed.keys().next()?;
        self.off_limits.get(key).or(self.told.iter().rfind(|trouble| matches!(trouble, Trouble::NotSaved(_)))).cloned()
    }

    /// Call it in every frame. Says whether the writes that the player was told had failed are now all made good.
    pub fn catch_up(&mut self, now: f64, is_last_chance: bool) -> bool {
        if is_last_chance || now >= self.next_try {
            self.next_try = now + SECONDS_BETWEEN_TRIES;
            self.pay();
        }
        match self.storage.is_writing() {
            Err(error) => self.fall_behind(error),
            Ok(false) if self.is_behind && self.owed.is_empty() => {
                self.is_behind = false;
                self.told.retain(|trouble| !matches!(trouble, Trouble::NotSaved(_)));
                return true;
            }
            Ok(_) => {}
        }
        false
    }

    /// When `catch_up` wants another frame: once after the last that came anyway, so an idle game stays idle.
    pub fn wakes_at(&self, now: f64) -> Option<f64> {
        let has_just_tried = self.next_try == now + SECONDS_BETWEEN_TRIES;
        (self.is_behind && (self.is_writing() || !has_just_tried)).then_some(self.next_try)
    }

    pub(super) fn pay(&mut self) {
        self.pay_for(&|_| true);
    }

    fn pay_for(&mut self, is_meant: &dyn Fn(&str) -> bool) {
        if self.owed.is_empty() {
            return;
        }
        self.exclusively(|store| {
            for (key, owed) in std::mem::take(&mut store.owed) {
                let is_newer = matches!(store.off_limits.get(&key), Some(Trouble::Newer { .. }));
                if !is_meant(&key)
                    || is_newer
                    || store.deliver(&key, &owed).map_err(|error| store.fall_behind(error)).is_err()
                {
                    store.owed.insert(key, owed);
                }
            }
        });
    }

    fn deliver(&mut self, key: &str, owed: &Owed) -> Result<(), StorageError> {
        // A value that cannot be read must not pass for one that is absent.
        self.storage.read(&format!("{key}{}", super::MAIN))?;
        match &owed.text {
            text if self.stored(key) == owed.base => {
                self.off_limits.remove(key);
                self.put(key, text.as_deref())
            }
            Some(text) => self.put(&rival_key(key, text), Some(text)),
            // The other window's work outweighs a removal that never saw it.
            None => Ok(()),
        }
    }

    fn fall_behind(&mut self, error: StorageError) {
        self.is_behind = true;
        self.report(Trouble::NotSaved(error));
    }
}
