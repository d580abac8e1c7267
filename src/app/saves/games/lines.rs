//! Single games as they travel between an account's devices.

use serde_json::{Value, json};

use super::archive::Archive;
use super::{Index, PAGE_PREFIX, Page, StoredGame, keyed, kin};
use crate::app::kit::store::Store;
use crate::core::json::typed;

impl StoredGame {
    /// Names exactly this line of this game, whatever id and date a device has given it.
    pub(in crate::app::saves) fn line_name(&self) -> String {
        let (record, details) = (&self.record, &self.details);
        let post = details.link.map(|post| (post.seat, post.shared, post.is_owed));
        let line =
            json!([record["start"], record["actions"], record["pie"], details.result, details.is_variation, post]);
        let game = self.seed().filter(|_| !self.is_finished()).map(kin::safe_id);
        format!("{}/{:016x}", game.as_deref().unwrap_or(kin::root(&self.id)), kin::digest(&line.to_string()))
    }

    /// A page of one game if it is finished, and otherwise its record, with its id.
    pub(in crate::app::saves) fn to_text(&self) -> String {
        if self.is_finished() {
            let mut page = Page::default();
            let entry = page.entry_for(self.clone());
            page.games.push(entry);
            return page.to_text();
        }
        let mut record = self.record.clone();
        record["saved"] = json!(self.details);
        record["saved"]["id"] = json!(self.id);
        record.to_string()
    }
}

/// The key under which to import the text of a game in progress.
pub(in crate::app::saves) fn key_in(text: &str) -> Option<String> {
    typed::<Value>(text).ok()?["saved"]["id"].as_str().map(keyed::key)
}

/// The games on a page of the archive, and whether it will never take another.
pub(in crate::app::saves) fn filed_on(store: &mut Store, number: usize) -> (Vec<StoredGame>, bool) {
    let mut archive = Archive::open(store);
    let is_closed = number < archive.closed_pages();
    let page = archive.page(store, number);
    ((0..page.games.len()).map(|index| page.game(index)).collect(), is_closed)
}

/// Whether the archive has been begun as far as this page.
pub(in crate::app::saves) fn has_reached(store: &Store, number: usize) -> bool {
    number == 0 || store.peek(&format!("{PAGE_PREFIX}{number}")).is_some()
}

/// The finished games that may have this `line_name`.
pub(in crate::app::saves) fn filed_like(store: &mut Store, line_name: &str) -> Vec<StoredGame> {
    let root = line_name.split('/').next().unwrap_or_default();
    let mut archive = Archive::open(store);
    let places = Index::complete(store, &archive).with_root(store, &mut archive, root);
    places.into_iter().map(|place| archive.game(place)).collect()
}
