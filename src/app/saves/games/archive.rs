//! Finished games, on numbered pages in the order in which they came. Adding one costs the same however many there are.
//!
//! A change takes several writes, so it is marked as unsettled until the last. Whoever finds that mark works the
//! catalog out again from the pages, and removes the keys of games that reached them.

use std::collections::{BTreeMap, BTreeSet};

use super::catalog::Catalog;
use super::{PAGE_PREFIX, Page, StoredGame, index, keyed, kin};
use crate::app::kit::store::{Store, Trouble};

const CATALOG: &str = "history/catalog";
/// Holds the ids of the games that are leaving their own keys.
const UNSETTLED: &str = "history/unsettled";
const CACHE_VERSION: u32 = 1;
/// About two screens of History.
const GAMES_ON_A_PAGE: usize = 20;
/// Bounds the catalog, whatever a stray file is called.
const MOST_PAGES: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub page: usize,
    pub index: usize,
}

/// Changes stay in memory until `commit`. Open, change and commit within one `Store::exclusively`.
#[derive(Default)]
pub(super) struct Archive {
    pub catalog: Catalog,
    /// Those that have been read.
    pages: BTreeMap<usize, Page>,
    changed: BTreeSet<usize>,
    leaving: Vec<String>,
    /// A page was not as the catalog said.
    is_in_doubt: bool,
    /// Why the pages could not be listed.
    trouble: Option<Trouble>,
}

pub(super) fn read_page(store: &mut Store, number: usize) -> Page {
    store.read(&format!("{PAGE_PREFIX}{number}"), &Page::format()).unwrap_or_default()
}

/// Completes a change that was interrupted, if there was one.
pub(super) fn recover(store: &mut Store) {
    if store.peek(UNSETTLED).is_some() {
        Archive::open(store);
    }
}

/// Has everything that follows from the pages worked out again.
pub(in crate::app::saves) fn doubt_archive(store: &mut Store) -> Result<(), Trouble> {
    index::forget(store)?;
    store.remove_cache(CATALOG)
}

impl Archive {
    pub fn open(store: &mut Store) -> Archive {
        store.exclusively(|store| {
            let is_settled = store.peek(UNSETTLED).is_none();
            match store.read_cache(CATALOG, CACHE_VERSION).filter(|_| is_settled) {
                Some(catalog) => Archive { catalog, ..Archive::default() },
                None => Archive::survey(store, is_settled),
            }
        })
    }

    fn survey(store: &mut Store, is_settled: bool) -> Archive {
        let keys = match store.try_keys(PAGE_PREFIX) {
            Ok(keys) => keys,
            Err(error) => return Archive { trouble: Some(Trouble::NotSaved(error)), ..Archive::default() },
        };
        let leaving: Vec<String> = store.read_cache(UNSETTLED, CACHE_VERSION).unwrap_or_default();
        let leaving: Vec<StoredGame> = leaving.iter().filter_map(|id| keyed::parsed(store, id)).collect();
        let mut catalog = Catalog::default();
        let numbers = keys.iter().filter_map(|key| key[PAGE_PREFIX.len()..].parse().ok());
        for number in numbers.filter(|&number| number < MOST_PAGES) {
            let page = read_page(store, number);
            catalog.describe(number, &page);
            for (index, entry) in page.games.iter().enumerate() {
                catalog.count(&entry.details, 1);
                let may_be_kin = |game: &&StoredGame| {
                    kin::root(&game.id) == kin::root(&entry.id) || game.seed().is_some() && game.seed() == entry.seed()
                };
                for game in leaving.iter().filter(may_be_kin).filter(|game| page.game(index).continues(game)) {
                    store.remove(&keyed::key(&game.id));
                }
            }
        }
        if !(keys.is_empty() && is_settled) {
            // Without room for the catalog, the next opening surveys the pages again.
            let _ = store.write_cache(CATALOG, CACHE_VERSION, &catalog).and_then(|()| store.remove_cache(UNSETTLED));
        }
        Archive { catalog, ..Archive::default() }
    }

    /// How many pages will never take another game.
    pub fn closed_pages(&self) -> usize {
        self.catalog.pages.len().saturating_sub(1)
    }

    pub fn page(&mut self, store: &mut Store, number: usize) -> &mut Page {
        self.pages.entry(number).or_insert_with(|| {
            let page = read_page(store, number);
            if page.games.len() != self.catalog.pages.get(number).map_or(0, |&(_, count)| count) {
                self.is_in_doubt = true;
                let _ = store.remove_cache(CATALOG);
            }
            page
        })
    }

    /// `place` is on a page that has been read.
    pub fn game(&self, place: Place) -> StoredGame {
        self.pages[&place.page].game(place.index)
    }

    pub fn add(&mut self, store: &mut Store, game: StoredGame) {
        let mut number = self.closed_pages();
        while self.page(store, number).games.len() >= GAMES_ON_A_PAGE {
            number += 1;
        }
        self.catalog.count(&game.details, 1);
        self.change(number, |page| {
            let entry = page.entry_for(game);
            page.games.push(entry);
        });
    }

    /// Puts another version of a game in its place.
    pub fn replace(&mut self, place: Place, game: StoredGame) {
        self.catalog.count(&game.details, 1);
        let old = self.change(place.page, |page| {
            let entry = page.entry_for(game);
            std::mem::replace(&mut page.games[place.index], entry)
        });
        self.catalog.count(&old.details, -1);
    }

    pub fn remove(&mut self, place: Place) {
        let old = self.change(place.page, |page| page.games.remove(place.index));
        self.catalog.count(&old.details, -1);
    }

    fn change<T>(&mut self, number: usize, change: impl FnOnce(&mut Page) -> T) -> T {
        let page = self.pages.get_mut(&number).expect("a page is read before it is changed");
        let result = change(page);
        self.catalog.describe(number, page);
        self.changed.insert(number);
        result
    }

    /// The game under this id's own key goes once the pages hold it.
    pub fn take_over(&mut self, id: &str) {
        self.leaving.push(id.to_owned());
    }

    /// After a failure, every game is still under its own key or on a page.
    pub fn commit(self, store: &mut Store) -> Result<(), Trouble> {
        let remove_keys = |store: &mut Store| self.leaving.iter().for_each(|id| store.remove(&keyed::key(id)));
        if self.changed.is_empty() {
            remove_keys(store);
            return Ok(());
        }
        self.trouble.clone().map_or(Ok(()), Err)?;
        store.write_cache(UNSETTLED, CACHE_VERSION, &self.leaving)?;
        for number in &self.changed {
            store.try_write(&format!("{PAGE_PREFIX}{number}"), &self.pages[number].to_text())?;
        }
        remove_keys(store);
        if !self.is_in_doubt {
            // The games are safe. If this fails, the mark stays and the pages are surveyed.
            let _ =
                store.write_cache(CATALOG, CACHE_VERSION, &self.catalog).and_then(|()| store.remove_cache(UNSETTLED));
        }
        Ok(())
    }
}
