//! The WebSocket: a player's requests, and all their news.

mod conversation;
mod link;
mod wire;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub(super) use conversation::converse;
pub(super) use link::{Link, Text, encode};
use parking_lot::Mutex;

use super::Shared;
use super::ids::Id;
use super::players::Caller;
use crate::core::online::{ApiError, ErrorCode, PROTOCOL};

/// The oldest that is still served.
pub(super) const OLDEST_PROTOCOL: u32 = 1;
const MOST_SOCKETS_EACH: usize = 16;

pub(super) fn check_protocol(protocol: u32) -> Result<(), ApiError> {
    let cause = || format!("this client speaks protocol {protocol}, and the server {PROTOCOL}: update the game");
    (protocol >= OLDEST_PROTOCOL).then_some(()).ok_or_else(|| ErrorCode::TooOld.because(cause()))
}

/// The open sockets of this server.
#[derive(Default)]
pub(super) struct Sockets {
    by_player: Mutex<HashMap<Id, Vec<Arc<Link>>>>,
    /// Those without a token, by their own ids.
    onlookers: Mutex<HashMap<Id, Arc<Link>>>,
    /// Players who may have come or gone since presence was last recorded.
    comings_and_goings: Mutex<HashSet<Id>>,
    are_closing: AtomicBool,
}

impl Sockets {
    pub fn of(&self, player: Id) -> Vec<Arc<Link>> {
        self.by_player.lock().get(&player).cloned().unwrap_or_default()
    }

    pub fn players_online(&self) -> usize {
        self.by_player.lock().len()
    }

    pub fn take_comings_and_goings(&self) -> HashSet<Id> {
        std::mem::take(&mut self.comings_and_goings.lock())
    }

    pub fn note_comings_and_goings(&self, players: impl IntoIterator<Item = Id>) {
        self.comings_and_goings.lock().extend(players);
    }

    pub fn count(&self) -> usize {
        let onlookers = self.onlookers.lock().len();
        onlookers + self.by_player.lock().values().map(Vec::len).sum::<usize>()
    }

    /// The server is stopping, so a player whose socket closes has not left their game.
    pub fn are_closing(&self) -> bool {
        self.are_closing.load(Relaxed)
    }

    pub async fn close_all(&self) {
        self.are_closing.store(true, Relaxed);
        while self.count() > 0 {
            let bye = ErrorCode::Unavailable.because("the server is stopping; games will go on when it is back");
            self.onlookers.lock().values().for_each(|link| link.close(bye.clone()));
            self.by_player.lock().values().flatten().for_each(|link| link.close(bye.clone()));
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    }

    fn add(&self, link: &Arc<Link>) {
        let Some(player) = link.player else { return drop(self.onlookers.lock().insert(link.id, Arc::clone(link))) };
        let mut by_player = self.by_player.lock();
        let links = by_player.entry(player).or_default();
        links.push(Arc::clone(link));
        self.note_comings_and_goings([player]);
        // The newest always works, however many dead ones still look open.
        for oldest in links.iter().rev().skip(MOST_SOCKETS_EACH) {
            oldest.close(ErrorCode::TooMany.because(format!("a player may have {MOST_SOCKETS_EACH} sockets open")));
        }
    }

    fn remove(&self, link: &Link) {
        let Some(player) = link.player else { return drop(self.onlookers.lock().remove(&link.id)) };
        let mut by_player = self.by_player.lock();
        let links = by_player.entry(player).or_default();
        links.retain(|other| other.id != link.id);
        if links.is_empty() {
            by_player.remove(&player);
            self.note_comings_and_goings([player]);
        }
    }
}

pub(super) async fn close_revoked(server: Shared, player: Id) {
    for link in server.sockets.of(player) {
        // If it is the database that fails, those whose tokens hold will connect again.
        if let Err(refusal) = Caller::with_hash(&server.db, link.token_hash.clone()).await {
            link.close(refusal);
        }
    }
}
