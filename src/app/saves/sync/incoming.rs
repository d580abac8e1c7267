//! Takes in what the other devices have changed. All but a removal is merged as an import is.

use super::Hitch;
use super::ledger::Ledger;
use super::parts::{FINISHED, IN_PROGRESS, WORK, checksum, game_key, work_key};
use crate::app::kit::context::Context;
use crate::app::kit::store::Store;
use crate::app::saves::backup::{HISTORY, Import, Kind};
use crate::app::saves::games::{self, Page};
use crate::app::saves::shelves::Library;
use crate::core::online::{SyncPage, SyncPart};

pub(super) struct Intake {
    /// As it will be once all is stored.
    ledger: Ledger,
    games: Import,
    /// The keys of the parts in `games`.
    game_keys: Vec<String>,
    pub is_last: bool,
}

impl Intake {
    /// Merges all but the games.
    pub fn begin(page: SyncPage, mut ledger: Ledger, store: &mut Store) -> Intake {
        remove(&page.parts, &mut ledger, store);
        let (mut history, mut games, mut game_keys) = (Page::default(), Vec::new(), Vec::new());
        for SyncPart { key, text } in page.parts {
            // The player's deletion here stands, though the account has yet to hear of it.
            let Some(text) = text.filter(|_| !ledger.deleted.contains(&key)) else { continue };
            let is_read = if key.starts_with(FINISHED) {
                history.absorb(&text).is_some()
            } else if key.starts_with(IN_PROGRESS) {
                games::key_in(&text).map(|stored_key| games.push((stored_key, text.clone()))).is_some()
            } else if key.starts_with(WORK) {
                ledger.known.contains_key(&key) || store.import::<Library>(&text).is_ok()
            } else {
                Kind::synced().find(|kind| kind.key == key).is_some_and(|kind| (kind.import)(store, &text).is_ok())
            };
            if !is_read {
                ledger.unread.insert(key);
                continue;
            }
            ledger.unread.remove(&key);
            if key.starts_with(FINISHED) {
                ledger.filed.insert(key);
            } else {
                game_keys.extend(key.starts_with(IN_PROGRESS).then(|| key.clone()));
                ledger.known.insert(key, checksum(&text));
            }
        }
        games.extend((!history.is_empty()).then(|| (HISTORY.to_owned(), history.to_text())));
        let is_last = page.next.is_none();
        (ledger.revision, ledger.has_joined) = (page.revision, ledger.has_joined || is_last);
        Intake { ledger, games: Import::of_parts(games), game_keys, is_last }
    }

    /// Does one frame's work, and gives the new ledger once storage has everything.
    pub fn advance(&mut self, cx: &mut Context) -> Option<Result<Ledger, Hitch>> {
        let outcome = self.games.advance(cx)?;
        if !outcome.faults.is_empty() {
            // A game that could not be read must not pass for one that the player has deleted.
            let held: Vec<String> = games::unfinished(&mut cx.store).iter().map(game_key).collect();
            for key in self.game_keys.drain(..).filter(|key| !held.contains(key)) {
                self.ledger.known.remove(&key);
                self.ledger.unread.insert(key);
            }
        }
        Some(outcome.trouble.map_or_else(|| Ok(std::mem::take(&mut self.ledger)), |trouble| Err(trouble.into())))
    }
}

/// Removes what was deleted or changed on another device, if it is here exactly as it was there.
fn remove(parts: &[SyncPart], ledger: &mut Ledger, store: &mut Store) {
    let mut gone = Vec::new();
    for SyncPart { key, .. } in parts.iter().filter(|part| part.text.is_none()) {
        ledger.unread.remove(key);
        ledger.filed.remove(key);
        if (ledger.known.remove(key).is_some() || key.starts_with(FINISHED)) && ledger.has_joined {
            gone.push(key.clone());
        }
    }
    let named = |prefix: &'static str| gone.iter().filter_map(move |key| key.strip_prefix(prefix));
    store.exclusively(|store| {
        if named(WORK).next().is_some() {
            store.update(|library: &mut Library| library.items.retain(|item| !gone.contains(&work_key(&item.work))));
        }
        let mut games = named(IN_PROGRESS).next().map(|_| games::unfinished(store)).unwrap_or_default();
        named(FINISHED).for_each(|name| games.extend(games::filed_like(store, name)));
        games.iter().filter(|game| gone.contains(&game_key(game))).for_each(|game| games::delete(store, game));
    });
}
