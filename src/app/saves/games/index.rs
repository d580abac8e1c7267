//! Which pages may hold a game. A closed page never gains one, so what is known of it never goes out of date.

use std::collections::{BTreeSet, HashMap};

use super::archive::{Archive, Place, read_page};
use super::page::Entry;
use super::{StoredGame, kin};
use crate::app::kit::store::{Store, Trouble};

const KEY: &str = "history/index";
const VERSION: u32 = 1;

pub(super) struct Index {
    /// For each closed page, the checksums of its games' roots and seeds.
    marks: Vec<Vec<u32>>,
    /// How many of them are stored.
    stored: usize,
    /// The pages that have each mark. It is worth making only for many searches.
    table: Option<HashMap<u32, Vec<usize>>>,
}

fn mark(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

pub(super) fn forget(store: &mut Store) -> Result<(), Trouble> {
    store.remove_cache(KEY)
}

impl Index {
    pub fn load(store: &Store) -> Index {
        let marks: Vec<Vec<u32>> = store.read_cache(KEY, VERSION).unwrap_or_default();
        Index { stored: marks.len(), marks, table: None }
    }

    pub fn complete(store: &mut Store, archive: &Archive) -> Index {
        let mut index = Index::load(store);
        index.extend(store, archive, usize::MAX);
        index.keep(store);
        index
    }

    pub fn for_many_searches(mut self) -> Index {
        self.table = Some(HashMap::new());
        std::mem::take(&mut self.marks).into_iter().for_each(|marks| self.push(marks));
        self
    }

    /// Reads up to `most` of the closed pages that it does not know, and says whether it now knows them all.
    pub fn extend(&mut self, store: &mut Store, archive: &Archive, most: usize) -> bool {
        for number in (self.marks.len()..archive.closed_pages()).take(most) {
            let page = read_page(store, number);
            if page.games.len() != archive.catalog.pages[number].1 {
                // It may be readable another time. Until then it and the pages after it are searched.
                return true;
            }
            let names = page.games.iter().flat_map(|entry| [Some(kin::root(&entry.id)), entry.seed()]);
            self.push(names.flatten().map(mark).collect());
        }
        self.marks.len() >= archive.closed_pages()
    }

    fn push(&mut self, marks: Vec<u32>) {
        if let Some(table) = &mut self.table {
            marks.iter().for_each(|&mark| table.entry(mark).or_default().push(self.marks.len()));
        }
        self.marks.push(marks);
    }

    /// Stores what it has learnt, if there is room.
    pub fn keep(&mut self, store: &mut Store) {
        if self.marks.len() > self.stored && store.write_cache(KEY, VERSION, &self.marks).is_ok() {
            self.stored = self.marks.len();
        }
    }

    pub fn locate(&self, store: &mut Store, archive: &mut Archive, id: &str) -> Option<Place> {
        self.search(store, archive, kin::root(id), |entry| entry.id == id).pop()
    }

    pub fn with_root(&self, store: &mut Store, archive: &mut Archive, root: &str) -> Vec<Place> {
        self.search(store, archive, root, |entry| kin::root(&entry.id) == root)
    }

    /// The finished games that may be versions of this one.
    pub fn kin_of(&self, store: &mut Store, archive: &mut Archive, game: &StoredGame) -> Vec<Place> {
        let mut places = self.with_root(store, archive, kin::root(&game.id));
        if let Some(seed) = game.seed().filter(|_| !game.is_finished()) {
            places.extend(self.search(store, archive, seed, |entry| entry.seed() == Some(seed)));
        }
        places
    }

    fn search(
        &self,
        store: &mut Store,
        archive: &mut Archive,
        name: &str,
        fits: impl Fn(&Entry) -> bool,
    ) -> Vec<Place> {
        let (mark, count) = (mark(name), archive.catalog.pages.len());
        let mut pages: BTreeSet<usize> = match &self.table {
            Some(table) => table.get(&mark).into_iter().flatten().copied().collect(),
            None => (0..self.marks.len()).filter(|&page| self.marks[page].contains(&mark)).collect(),
        };
        pages.extend(self.marks.len().min(archive.closed_pages())..count);
        let mut places = Vec::new();
        for page in pages {
            let entries = archive.page(store, page).games.iter().enumerate();
            places.extend(entries.filter(|(_, entry)| fits(entry)).map(|(index, _)| Place { page, index }));
        }
        places
    }
}
