//! All progress as one file, to keep or to take to another device.

use serde_json::{Map, Value, json};

use super::shelves::{Library, Recovery};
use crate::app::kit::settings::Settings;
use crate::app::kit::store::{Document, Store};
use crate::app::saves::games::{self, History};
use crate::core::json::decode;
use crate::core::problem::quoted;
use crate::core::story::progress::Progress;

const FORMAT: &str = "wachesaw-backup";
const VERSION: u64 = 1;
pub(in crate::app) const FILE_NAME: &str = "wachesaw-progress.json";

pub(in crate::app) fn export(store: &Store) -> String {
    let readable = |key: String| Some((key.clone(), serde_json::from_slice::<Value>(&store.peek(&key)?).ok()?));
    let documents: Map<String, Value> =
        store.keys("").into_iter().filter_map(readable).filter(|(_, value)| value["version"].is_u64()).collect();
    json!({ "format": FORMAT, "version": VERSION, "documents": documents }).to_string()
}

/// The file's contents, if it says that it is a backup.
pub(in crate::app) fn recognise(bytes: &[u8]) -> Option<Value> {
    // The first try has no size limit, as a long history may pass it.
    let file =
        serde_json::from_slice::<Value>(bytes).ok().or_else(|| serde_json::from_str(&decode(bytes).ok()?).ok())?;
    (file["format"] == FORMAT).then_some(file)
}

/// Adds a backup to what is stored, and gives the reason for each part that it could not take.
pub(in crate::app) fn import(store: &mut Store, file: &Value) -> Vec<String> {
    if file["version"].as_u64().is_none_or(|version| version > VERSION) {
        return vec![text!("store.backup_needs_newer_wachesaw").to_owned()];
    }
    let Some(documents) = file["documents"].as_object() else {
        return vec![text!("store.backup_holds_no_documents").to_owned()];
    };
    documents.iter().filter_map(|(key, value)| import_document(store, key, value).err()).collect()
}

fn import_document(store: &mut Store, key: &str, value: &Value) -> Result<(), String> {
    match key {
        Settings::KEY => store.import::<Settings>(value),
        History::KEY => store.import::<History>(value),
        _ if key.starts_with(games::KEY_PREFIX) => games::import_unfinished(store, key, value),
        Progress::KEY => store.import::<Progress>(value),
        Library::KEY => store.import::<Library>(value),
        Recovery::KEY => store.import::<Recovery>(value),
        _ => Err(text!("store.its_part_is_unknown", part = quoted(key))),
    }
}
