//! Writes a backup of everything that can be read.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{DEVICE_ONLY, FORMAT, HISTORY, Kind, VERSION};
use crate::app::host::MOST_FILE_BYTES;
use crate::app::kit::context::Context;
use crate::app::kit::store::{Format, RIVALS, Store, rivalled_key};
use crate::app::saves::games::{self, KEY_PREFIX, PAGE_PREFIX, Page};
use crate::core::sorting::Sorting;

#[derive(Serialize)]
struct File {
    format: &'static str,
    version: u64,
    documents: BTreeMap<String, Box<RawValue>>,
}

/// The file's contents. The player is told of anything that they would expect of it, and that is not so.
pub(in crate::app) fn export(cx: &mut Context) -> String {
    let mut faults = Vec::new();
    let contents = write(&mut cx.store, &mut faults);
    if !faults.is_empty() {
        cx.alert(text!("store.export_is_not_whole"), faults.join("\n"));
    }
    contents
}

fn write(store: &mut Store, faults: &mut Vec<String>) -> String {
    if let Err(cause) = store.try_keys("") {
        faults.push(text!("store.storage_cannot_be_read", cause = cause.to_string()));
    }
    let mut documents = BTreeMap::new();
    let mut history = Page::default();
    let mut lost: BTreeMap<String, usize> = BTreeMap::new();
    store.exclusively(|store| {
        let mut keys = ["", PAGE_PREFIX, RIVALS].map(|prefix| store.keys(prefix)).concat();
        keys.retain(|key| !rivalled_key(key).starts_with(DEVICE_ONLY));
        // Page 10 comes after page 9.
        keys.order_by(String::len);
        for key in keys {
            let (name, is_taken) = if key == HISTORY || key.starts_with(PAGE_PREFIX) {
                let text = store.salvage(&key, &Page::format());
                (text!("store.part_of_history"), text.and_then(|text| history.absorb(&text)).is_some())
            } else {
                let (name, text) = salvage(store, &key);
                let text = text.and_then(|text| RawValue::from_string(text).ok());
                (name, text.map(|text| documents.insert(key.clone(), text)).is_some())
            };
            if !is_taken {
                *lost.entry(name.to_owned()).or_default() += 1;
            }
        }
        let hidden =
            store.hidden_by_arrears().into_iter().filter(|(key, _)| !rivalled_key(key).starts_with(DEVICE_ONLY));
        documents.extend(hidden.filter_map(|(key, text)| Some((key, RawValue::from_string(text).ok()?))));
    });
    history.sort();
    documents.extend(RawValue::from_string(history.to_text()).map(|text| (HISTORY.to_owned(), text)));
    faults.extend(lost.into_iter().map(|(name, count)| match count {
        1 => text!("store.left_out", name),
        _ => text!("store.left_out_several", name, count),
    }));
    let file = File { format: FORMAT, version: VERSION, documents };
    let contents = serde_json::to_string(&file).expect("JSON can be written as JSON");
    if contents.len() > MOST_FILE_BYTES {
        faults.push(text!("store.too_large_to_import", limit = MOST_FILE_BYTES >> 20));
    }
    contents
}

/// What the player calls a key, and the best text under it.
fn salvage<'a>(store: &Store, key: &'a str) -> (&'a str, Option<String>) {
    match Kind::with_key(key) {
        Some(kind) => (kind.name, (kind.salvage)(store)),
        None if key.starts_with(KEY_PREFIX) => (text!("game.saved_game"), games::salvage_game(store, key)),
        None => (key, store.salvage(key, &Format::<IgnoredAny>::json("", u32::MAX))),
    }
}
