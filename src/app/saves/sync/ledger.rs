//! What this device knows of its account's parts. If it is lost, the next sync is a first one, which only adds.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::app::kit::store::Store;

const KEY: &str = "device/sync";
const VERSION: u32 = 1;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// The player's id.
    pub owner: String,
    /// Every change up to this one has been merged here.
    pub revision: u64,
    /// It has once been up to date. Until then, nothing on the device is removed.
    pub has_joined: bool,
    /// The documents, works and games in progress that the account holds, each with its text's checksum.
    pub known: BTreeMap<String, u32>,
    /// The account has had all the finished games on the archive's pages before this one.
    pub page: usize,
    /// Those that it has of the later pages.
    pub filed: BTreeSet<String>,
    /// Finished games that the player has deleted here, and the account has yet to.
    pub deleted: BTreeSet<String>,
    /// The parts that `release` could not read. They are neither replaced nor removed.
    pub unread: BTreeSet<String>,
    release: String,
}

impl Ledger {
    /// Whoever's it is.
    pub fn stored(store: &Store) -> Option<Ledger> {
        store.read_cache(KEY, VERSION)
    }

    pub fn of(owner: &str, store: &Store) -> Ledger {
        let holds = |ledger: &Ledger| ledger.owner == owner && (ledger.unread.is_empty() || ledger.release == RELEASE);
        let ledger = Ledger::stored(store).filter(holds).unwrap_or_default();
        Ledger { owner: owner.to_owned(), release: RELEASE.to_owned(), ..ledger }
    }

    /// Stores it in place of `before`, unless another window has changed that.
    pub fn replace(&self, before: &Ledger, store: &mut Store) -> Result<(), super::Hitch> {
        store.exclusively(|store| match Ledger::of(&before.owner, store) == *before {
            true if self == before => Ok(()),
            true => Ok(store.write_cache(KEY, VERSION, self)?),
            false => Err(super::Hitch::Overtaken),
        })
    }

    pub fn note_deletion(key: String, store: &mut Store) {
        store.exclusively(|store| {
            let Some(mut ledger) = Ledger::stored(store) else { return };
            ledger.filed.remove(&key);
            ledger.deleted.insert(key);
            // Without room for the note, the account merely keeps the game.
            let _ = store.write_cache(KEY, VERSION, &ledger);
        });
    }

    pub fn forget(store: &mut Store) {
        if let Err(trouble) = store.remove_cache(KEY) {
            store.report(trouble);
        }
    }
}
