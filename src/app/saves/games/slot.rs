//! Where one game is kept while it is played.

use serde_json::json;

use super::archive::{self, Archive};
use super::{Computer, Details, GameResult, StoredGame, keyed, kin, merge};
use crate::app::kit::context::Context;
use crate::app::kit::store::Store;
use crate::core::random::Random;
use crate::core::{Game, Player, Record, Side};

pub(in crate::app) struct Slot {
    pub details: Details,
    id: String,
    /// The game as this window last saw it stored. `None` until there is something to keep.
    last: Option<StoredGame>,
    is_fixed: bool,
    /// For the ids of lines that part from it.
    random: Random,
}

impl Slot {
    /// For a game of its own, whatever game the details came from.
    pub fn new(details: Details, cx: &mut Context) -> Slot {
        let details = Details { order: keyed::next_order(&mut cx.store), is_variation: false, ..details };
        let number = cx.random.next_u64();
        Slot { details, id: format!("{number:016x}"), last: None, is_fixed: false, random: Random::new(number) }
    }

    /// For a game whose identity comes from elsewhere, stored already or not. `id` holds up to 64 lower-case
    /// letters, digits and `-`. Each save replaces what is stored under it, so `find` it before each change.
    pub fn fixed(id: &str, details: Details, cx: &mut Context) -> Slot {
        Slot { id: kin::safe_id(id), is_fixed: true, ..Slot::new(details, cx) }
    }

    pub fn reopen(game: &StoredGame, cx: &mut Context) -> Slot {
        let mut slot = Slot { id: game.id.clone(), last: Some(game.clone()), ..Slot::new(game.details.clone(), cx) };
        slot.details.is_variation = game.details.is_variation;
        slot
    }

    /// Keeps a game in progress under its own key, and moves a finished one to the archive.
    pub fn save<G: Game>(&mut self, record: &Record<G>, cx: &mut Context) {
        let is_worth_keeping = self.last.is_some() || self.is_fixed || self.details.is_pasted || has_begun(record);
        if self.details.is_trial || !is_worth_keeping {
            return;
        }
        self.describe(record);
        let (now, branch) = (cx.clock.unix_time(), self.random.next_u64());
        let mut game = StoredGame { id: self.id.clone(), details: self.details.clone(), record: record.to_value() };
        cx.store.exclusively(|store| {
            // Another window may have been killed half way through finishing this very game.
            archive::recover(store);
            if self.is_fixed {
                self.last = super::find(store, &self.id);
            } else if self.is_new_paste() {
                game.id = kin::id_of_contents(&game.record);
            }
            let finished = self.last.as_ref().filter(|last| last.is_finished());
            game.details.time = finished.filter(|last| game.continues(last)).map_or(now, |last| last.details.time);
            if finished.is_some_and(|last| !game.continues(last)) && !self.is_fixed {
                (game.id, game.details.is_variation) = (kin::branch(&game.id, branch), true);
            }
            game.record["saved"] = json!(game.details);
            game.id = self.put(store, &game, branch);
            if game.is_finished() && game.details.is_variation {
                // It may have come to the very ending that it went back from, and be that game again.
                game = super::find(store, &game.id).unwrap_or(game.clone());
            }
        });
        (self.id, self.details) = (game.id.clone(), game.details.clone());
        self.last = Some(game);
    }

    /// Stores the game, and gives the id that holds it.
    fn put(&self, store: &mut Store, game: &StoredGame, branch: u64) -> String {
        let last = self.last.as_ref().filter(|last| last.id == game.id);
        let is_overtaken = |last: &StoredGame| {
            !last.is_finished() && keyed::parsed(store, &last.id).is_none_or(|stored| stored.record != last.record)
        };
        if !self.is_fixed && (self.is_new_paste() || last.is_some_and(is_overtaken)) {
            let parted = StoredGame { id: kin::branch(&game.id, branch), ..game.clone() };
            // An id that was given up elsewhere may be about to come back, as that of a finished game.
            let line = if self.is_new_paste() { game } else { &parted };
            return merge::part(store, line.clone()).unwrap_or_else(|_| {
                keyed::write(store, &parted);
                parted.id.clone()
            });
        }
        let was_finished = last.is_some_and(StoredGame::is_finished);
        if was_finished && self.is_fixed && last.is_some_and(|last| !game.continues(last)) {
            // The ending has been corrected. The game's own key holds it while the archive lets go.
            keyed::write(store, game);
            if store.is_saved(&keyed::key(&game.id)) {
                super::unfile(store, &game.id);
            }
            return game.id.clone();
        }
        // A write that is owed hides what other windows have done to the game.
        let may_be_filed = was_finished || kin::root(&game.id) != game.id || !store.is_saved(&keyed::key(&game.id));
        let filed = match game.is_finished() {
            true if may_be_filed => merge::file(store, game).ok(),
            true => file_first_time(store, game),
            false => None,
        };
        filed.unwrap_or_else(|| {
            keyed::write(store, game);
            game.id.clone()
        })
    }

    /// It may have been pasted before.
    fn is_new_paste(&self) -> bool {
        self.details.is_pasted && self.last.is_none()
    }

    fn describe<G: Game>(&mut self, record: &Record<G>) {
        let computer = |side| match record.player(side) {
            Player::Computer(level) => Some(Computer { side, level: level.number() }),
            Player::Human => None,
        };
        let names = Side::BOTH.map(|side| record.name_of(side));
        let outcome = record.timeline.outcome();
        let actions = record.timeline.plies().len();
        // A line that parted from a game by link is the player's own once they play on in it.
        self.details.link.take_if(|_| !self.is_fixed && actions != self.details.actions);
        self.details.actions = actions;
        self.details.computer = Side::BOTH.into_iter().find_map(computer);
        self.details.rival = record.rival.map(|rival| rival.name.clone());
        self.details.result = outcome.map(|outcome| GameResult { winner: outcome.winner, reason: outcome.reason });
        self.details.names = (names != [None, None]).then(|| names.map(|name| name.unwrap_or("?").to_owned()));
    }
}

/// The usual ending, of a game that has parted from no other. It needs no search for kin.
fn file_first_time(store: &mut Store, game: &StoredGame) -> Option<String> {
    let mut archive = Archive::open(store);
    archive.add(store, game.clone());
    archive.take_over(&game.id);
    archive.commit(store).ok().map(|()| game.id.clone())
}

/// Whether a person has acted. Until then there is nothing to continue, and nothing to count.
fn has_begun<G: Game>(record: &Record<G>) -> bool {
    record.timeline.plies().iter().any(|ply| record.player(ply.side) == Player::Human)
}
