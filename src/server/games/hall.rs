//! The games that are in memory. A game is read in when it is asked for, and leaves when nobody wants it.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU32};

use parking_lot::Mutex;

use super::sitting::{Sitting, State};
use crate::server::ids::Id;
use crate::server::{Millis, Result, Shared};

#[derive(Default)]
pub(in crate::server) struct Hall {
    slots: Mutex<HashMap<Id, Arc<Slot>>>,
}

/// A game's place in memory. It stays while anyone holds it.
pub(in crate::server) struct Slot {
    pub id: Id,
    state: tokio::sync::Mutex<State>,
    // These can be read without waiting for the game.
    /// When the server must next look at it.
    pub(super) due_at: AtomicI64,
    pub(super) keep_until: AtomicI64,
    /// How many steps its watchers have been shown.
    pub(super) steps: AtomicU32,
    pub(super) players: std::sync::OnceLock<[Id; 2]>,
}

impl Hall {
    pub fn slot(&self, id: Id) -> Arc<Slot> {
        let empty = || Slot {
            id,
            state: Default::default(),
            due_at: Millis::MAX.into(),
            keep_until: 0.into(),
            steps: 0.into(),
            players: Default::default(),
        };
        Arc::clone(self.slots.lock().entry(id).or_insert_with(|| Arc::new(empty())))
    }

    pub(super) fn find(&self, id: Id) -> Option<Arc<Slot>> {
        self.slots.lock().get(&id).cloned()
    }

    pub fn count(&self) -> usize {
        self.slots.lock().len()
    }

    pub(super) fn gather<T>(&self, pick: impl FnMut(&Arc<Slot>) -> Option<T>) -> Vec<T> {
        self.slots.lock().values().filter_map(pick).collect()
    }

    pub fn wake_all(&self) {
        self.slots.lock().values().for_each(|slot| slot.due_at.store(0, Relaxed));
    }

    /// Lets go of the games that nobody wants, and gives those that are due.
    pub(super) fn take_due(&self, now: Millis) -> Vec<Arc<Slot>> {
        let mut due = Vec::new();
        self.slots.lock().retain(|_, slot| {
            let is_wanted = Arc::strong_count(slot) > 1 || slot.keep_until.load(Relaxed) > now;
            if is_wanted && slot.due_at.load(Relaxed) <= now {
                slot.due_at.store(Millis::MAX, Relaxed);
                due.push(Arc::clone(slot));
            }
            is_wanted
        });
        due
    }
}

impl Slot {
    /// Waits for the game's turn. Its table may not be in memory.
    pub(super) async fn lock(&self, server: Shared) -> Sitting<'_> {
        Sitting::new(server, self, self.state.lock().await)
    }

    /// For a player's request, which checks against the database only if it is refused.
    pub async fn enter(&self, server: Shared) -> Result<Sitting<'_>> {
        let mut sitting = self.lock(server).await;
        sitting.load().await?;
        sitting.keep();
        Ok(sitting)
    }

    /// For reading: with all that any server has committed, and with its clocks judged.
    pub async fn visit(&self, server: Shared) -> Result<Sitting<'_>> {
        let mut sitting = self.enter(server).await?;
        sitting.catch_up().await?;
        sitting.settle_if_possible().await?;
        Ok(sitting)
    }
}
