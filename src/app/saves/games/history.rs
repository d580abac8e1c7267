//! Finished games as a list, the latest first. It reads only the pages that the rows asked for are on.

use std::collections::BTreeMap;

use super::archive::Archive;
use super::{Details, Index};
use crate::app::kit::store::Store;
use crate::core::search::Level;

/// When a game ended, and then where it is, which puts the games of one second in order.
type Rank = (i64, usize, usize);

#[derive(Default)]
pub(in crate::app) struct History {
    archive: Archive,
    len: usize,
    /// The ids and details of the first rows.
    rows: Vec<(String, Details)>,
    /// Games that have been read, but that a game on an unread page may come before.
    waiting: BTreeMap<Rank, (String, Details)>,
    /// The highest rank that each unread page may hold, the highest last.
    unread: Vec<Rank>,
}

impl History {
    pub fn open(store: &mut Store) -> History {
        let mut unfiled = super::settle(store);
        let mut archive = Archive::open(store);
        unfiled.retain(|game| {
            game.is_finished() && Index::complete(store, &archive).locate(store, &mut archive, &game.id).is_none()
        });
        let pages = archive.catalog.pages.iter().enumerate();
        let mut unread: Vec<Rank> = pages.map(|(number, &(latest, _))| (latest, number, usize::MAX)).collect();
        unread.sort_unstable();
        let len = unfiled.len() + archive.catalog.pages.iter().map(|&(_, count)| count).sum::<usize>();
        let mut waiting = BTreeMap::new();
        for (index, game) in unfiled.into_iter().enumerate() {
            archive.catalog.count(&game.details, 1);
            waiting.insert((game.details.time, usize::MAX, index), (game.id, game.details));
        }
        History { archive, len, rows: Vec::new(), waiting, unread }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Games won, drawn and lost against a level.
    pub fn results(&self, level: Level) -> [usize; 3] {
        self.archive.catalog.results.get(&level.number()).copied().unwrap_or_default()
    }

    /// A game's id and details.
    pub fn row(&mut self, store: &mut Store, index: usize) -> Option<&(String, Details)> {
        while self.rows.len() <= index {
            let best = self.waiting.last_key_value().map(|(&rank, _)| rank);
            if let Some((_, number, _)) = self.unread.pop_if(|&mut rank| Some(rank) > best) {
                for (index, entry) in self.archive.page(store, number).games.drain(..).enumerate() {
                    self.waiting.insert((entry.details.time, number, index), (entry.id, entry.details));
                }
            } else {
                self.rows.push(self.waiting.pop_last()?.1);
            }
        }
        self.rows.get(index)
    }
}
