//! Things of which the player has one, and caches of what other keys hold.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Format, MAIN, Store, Trouble};

/// Something of which the player has one, such as the settings.
pub(in crate::app) trait Document: Default + Serialize + DeserializeOwned {
    /// One that starts with `device/` stays on this device. List any other in `saves::backup`.
    const KEY: &str;
    /// What the player calls it: "Your {NAME} could not be read".
    const NAME: &str;
    const VERSION: u32;

    /// Takes in the same document from a backup or another window. It only adds, and twice is the same as once.
    fn merge(&mut self, imported: Self);
}

/// The JSON of a struct, with a `version` before its fields.
pub(in crate::app) fn versioned<T: Serialize>(version: u32, fields: &T) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u32,
        #[serde(flatten)]
        fields: &'a T,
    }
    serde_json::to_string(&Versioned { version, fields }).expect("what is stored is a struct with text for keys")
}

impl Store {
    pub fn load<D: Document>(&mut self) -> D {
        self.read(D::KEY, &Format::json(D::NAME, D::VERSION)).unwrap_or_default()
    }

    /// Changes what is stored right now rather than a copy read earlier, so two windows keep each other's work.
    /// `Context::notify_if_saved` tells the player that it is kept.
    pub fn update<D: Document>(&mut self, change: impl FnOnce(&mut D)) -> D {
        self.exclusively(|store| {
            let mut document = store.load();
            change(&mut document);
            store.write(D::KEY, versioned(D::VERSION, &document));
            document
        })
    }

    /// Merges a document from elsewhere into the stored one, or says why it cannot be read.
    pub fn import<D: Document>(&mut self, text: &str) -> Result<(), String> {
        let unreadable =
            |error: serde_json::Error| text!("store.in_it_cannot", name = D::NAME, error = error.to_string());
        let value: Value = serde_json::from_str(text).map_err(unreadable)?;
        if value["version"].as_u64().is_none_or(|version| version > D::VERSION.into()) {
            return Err(text!("store.in_it_needs_newer", name = D::NAME));
        }
        let imported = D::deserialize(&value).map_err(unreadable)?;
        self.update(|document: &mut D| document.merge(imported));
        Ok(())
    }

    /// Reads what can be worked out again from other keys. Damage to it, or another version, is no trouble.
    pub fn read_cache<T: DeserializeOwned>(&self, key: &str, version: u32) -> Option<T> {
        let bytes = self.storage.read(&format!("{key}{MAIN}")).ok()??;
        let cache: Cache<T> = serde_json::from_slice(&bytes).ok()?;
        (cache.version == version).then_some(cache.holds)
    }

    /// A cache has no copy, and is never owed.
    pub fn write_cache<T: Serialize>(&mut self, key: &str, version: u32, holds: &T) -> Result<(), Trouble> {
        let bytes = serde_json::to_vec(&Cache { version, holds }).expect("what is stored has text for keys");
        self.storage.write(&format!("{key}{MAIN}"), &bytes).map_err(Trouble::NotSaved)
    }

    pub fn remove_cache(&mut self, key: &str) -> Result<(), Trouble> {
        self.storage.remove(&format!("{key}{MAIN}")).map_err(Trouble::NotSaved)
    }
}

#[derive(Serialize, Deserialize)]
struct Cache<T> {
    version: u32,
    holds: T,
}
