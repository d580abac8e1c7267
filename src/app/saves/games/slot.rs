//! Where one game is kept while it is played.

use serde_json::json;

use super::{Computer, Details, GameResult, History, KEY_PREFIX, StoredGame, unfinished};
use crate::app::kit::context::Context;
use crate::app::kit::store::Document;
use crate::core::{Game, Player, Record, Side};

pub(in crate::app) struct Slot {
    pub details: Details,
    id: String,
    /// What this window last saw under the game's key.
    seen: Option<Vec<u8>>,
    is_in_history: bool,
    is_fixed: bool,
}

impl Slot {
    pub fn new(details: Details, cx: &mut Context) -> Slot {
        let order = unfinished(&mut cx.store).first().map_or(0, |latest| latest.details.order.saturating_add(1));
        Slot {
            details: Details { order, ..details },
            id: new_id(cx),
            seen: None,
            is_in_history: false,
            is_fixed: false,
        }
    }

    /// For a game whose identity comes from elsewhere, stored already or not. `id` holds up to 64 lower-case
    /// letters, digits and `-`. Each save replaces what is stored under it, so `find` it before each change.
    pub fn fixed(id: &str, details: Details, cx: &mut Context) -> Slot {
        Slot { id: id.to_owned(), is_fixed: true, ..Slot::new(details, cx) }
    }

    pub fn reopen(game: &StoredGame, cx: &mut Context) -> Slot {
        let mut slot = Slot {
            id: game.id.clone(),
            is_in_history: game.details.result.is_some(),
            ..Slot::new(game.details.clone(), cx)
        };
        // The list that the game was picked from may be older than another window's last save.
        slot.seen = cx
            .store
            .peek(&slot.key())
            .filter(|bytes| serde_json::from_slice(bytes).ok().as_ref() == Some(&game.record));
        slot
    }

    fn key(&self) -> String {
        format!("{KEY_PREFIX}{}", self.id)
    }

    /// Keeps a game in progress under its own key, and moves a finished one to the history.
    pub fn save<G: Game>(&mut self, record: &Record<G>, cx: &mut Context) {
        let is_stored = self.seen.is_some() || self.is_in_history || self.is_fixed;
        if record.timeline.plies().is_empty() && !is_stored {
            return;
        }
        // A line that parts from a finished game, or from another window's play, is a game of its own.
        let parts =
            cx.store.peek(&self.key()) != self.seen || (self.is_in_history && record.timeline.outcome().is_none());
        if parts && !self.is_fixed {
            self.id = new_id(cx);
        }
        self.describe(record, cx.clock.unix_time());
        let mut value = record.to_value();
        value["saved"] = json!(self.details);
        if self.details.result.is_some() {
            let game = StoredGame { id: self.id.clone(), details: self.details.clone(), record: value };
            cx.store.update(|history: &mut History| {
                history.remove(&game.id);
                history.add(game);
            });
            if cx.store.is_saved(History::KEY) {
                cx.store.remove(&self.key());
            }
        } else {
            cx.store.write(&self.key(), value.to_string());
        }
        self.is_in_history = self.details.result.is_some();
        self.seen = cx.store.peek(&self.key());
    }

    fn describe<G: Game>(&mut self, record: &Record<G>, time: i64) {
        let computer = |side| match record.player(side) {
            Player::Computer(level) => Some(Computer { side, level: level.number() }),
            Player::Human => None,
        };
        let outcome = record.timeline.outcome();
        self.details.time = time;
        self.details.actions = record.timeline.plies().len();
        self.details.computer = Side::BOTH.into_iter().find_map(computer);
        self.details.result = outcome.map(|outcome| GameResult { winner: outcome.winner, reason: outcome.reason });
    }
}

fn new_id(cx: &mut Context) -> String {
    format!("{:016x}", cx.random.next_u64())
}
