//! Finds what the device has changed since its account last heard from it.

use std::collections::BTreeSet;

use super::ledger::Ledger;
use super::parts::{self, WORK, checksum, game_key};
use crate::app::kit::store::Store;
use crate::app::saves::games;
use crate::core::online::{LARGEST_SYNC_PART, MOST_SYNC_PARTS, SYNC_BATCH_BYTES, SyncPart};
use crate::core::sorting::Sorting;

/// How much of the archive is read in a frame.
const PAGES_AT_A_TIME: usize = 5;

/// One call's worth of changes.
#[derive(Default)]
pub(super) struct Batch {
    pub parts: Vec<SyncPart>,
    /// As it will be once the account has them.
    pub ledger: Ledger,
    pub is_last: bool,
    /// How many parts were left out for their size.
    pub too_large: usize,
    bytes: usize,
}

impl Batch {
    pub fn gather(ledger: &Ledger, store: &mut Store) -> Batch {
        let mut batch = Batch { ledger: ledger.clone(), ..Batch::default() };
        // A removal waits until whatever takes its place has been sent.
        let mut fill = |store: &mut Store| {
            let held = batch.add_changes(store)?;
            batch.add_finished_games(store)?;
            batch.add_removals(&held)
        };
        batch.is_last = store.exclusively(&mut fill).is_some();
        // Yet it goes first in its call, so that an edited work keeps its id on the other devices.
        batch.parts.order_by(|part| part.text.is_some());
        batch
    }

    /// Gives `None` once the batch is full, and otherwise whether the part was taken.
    fn add(&mut self, key: &str, text: Option<String>) -> Option<bool> {
        let bytes = text.as_ref().map_or(0, String::len);
        if bytes > LARGEST_SYNC_PART {
            self.too_large += 1;
            return Some(false);
        }
        (self.parts.len() < MOST_SYNC_PARTS && self.bytes < SYNC_BATCH_BYTES).then(|| {
            self.bytes += bytes;
            self.parts.push(SyncPart { key: key.to_owned(), text });
            true
        })
    }

    /// Gives the keys of all that the device holds, apart from finished games.
    fn add_changes(&mut self, store: &mut Store) -> Option<BTreeSet<String>> {
        let mut held = BTreeSet::new();
        for (key, text) in parts::all(store) {
            let sum = checksum(&text);
            // Where the key tells the contents, the texts differ only in such things as ids.
            let is_known = self.ledger.known.get(&key).is_some_and(|&known| known == sum || key.contains('/'));
            if !is_known && !self.ledger.unread.contains(&key) && self.add(&key, Some(text))? {
                self.ledger.known.insert(key.clone(), sum);
            }
            held.insert(key);
        }
        Some(held)
    }

    fn add_finished_games(&mut self, store: &mut Store) -> Option<()> {
        for _ in 0..PAGES_AT_A_TIME {
            let (games, is_closed) = games::filed_on(store, self.ledger.page);
            let keys: Vec<String> = games.iter().map(game_key).collect();
            for (key, game) in keys.iter().zip(&games) {
                self.ledger.deleted.remove(key);
                if !self.ledger.filed.contains(key) && self.add(key, Some(game.to_text()))? {
                    self.ledger.filed.insert(key.clone());
                }
            }
            if !is_closed {
                self.ledger.filed.retain(|key| keys.contains(key));
                return Some(());
            }
            keys.iter().for_each(|key| _ = self.ledger.filed.remove(key));
            self.ledger.page += 1;
        }
        None
    }

    fn add_removals(&mut self, held: &BTreeSet<String>) -> Option<()> {
        // A work that has outgrown the limit must not take its earlier version from the other devices.
        let is_spared = |key: &str| !key.contains('/') || self.too_large > 0 && key.starts_with(WORK);
        let gone = self.ledger.known.keys().filter(|key| !held.contains(*key) && !is_spared(key));
        for key in gone.chain(&self.ledger.deleted).cloned().collect::<Vec<_>>() {
            self.add(&key, None)?;
            self.ledger.known.remove(&key);
            self.ledger.deleted.remove(&key);
        }
        Some(())
    }
}
