//! All progress as one file, to keep or to take to another device.

mod export;
mod import;
mod leftovers;

use super::shelves::{Library, Recovery};
use crate::app::kit::settings::Settings;
use crate::app::kit::store::{Document, Format, Store, versioned};
use crate::app::saves::practice::Practice;
use crate::core::challenges::journal::Journal;
use crate::core::rivals::Ladder;
use crate::core::story::progress::Progress;
pub(in crate::app) use export::export;
pub(in crate::app) use import::{Import, Outcome};
pub(in crate::app) use leftovers::Leftovers;

const FORMAT: &str = "wachesaw-backup";
const VERSION: u64 = 1;
pub(in crate::app) const FILE_NAME: &str = "wachesaw-progress.json";
/// The key of all finished games in a backup, and in the first release's storage.
pub(super) const HISTORY: &str = "history";

/// How a rival's key starts if it was meant for a document that stays on its device.
const DEVICE_ONLY: &str = "device.";

/// Everything in a backup but the games.
const DOCUMENTS: &[Kind] = &[
    Kind::of::<Settings>(),
    Kind::of::<Progress>(),
    Kind::of::<Ladder>(),
    Kind::of::<Practice>(),
    Kind::of::<Journal>(),
    Kind::of::<Library>(),
    Kind::of::<Recovery>(),
];

pub(super) struct Kind {
    pub key: &'static str,
    name: &'static str,
    salvage: fn(&Store) -> Option<String>,
    /// Its text as this release writes it, if it has been stored.
    pub read: fn(&mut Store) -> Option<String>,
    pub import: fn(&mut Store, &str) -> Result<(), String>,
}

impl Kind {
    const fn of<D: Document>() -> Kind {
        Kind {
            key: D::KEY,
            name: D::NAME,
            salvage: |store| store.salvage(D::KEY, &Format::<D>::json(D::NAME, D::VERSION)),
            read: |store| store.peek(D::KEY).map(|_| versioned(D::VERSION, &store.load::<D>())),
            import: Store::import::<D>,
        }
    }

    /// Those that an account carries whole. Settings and drafts belong to a device, and works travel one by one.
    pub fn synced() -> impl Iterator<Item = &'static Kind> {
        DOCUMENTS.iter().filter(|kind| ![Settings::KEY, Recovery::KEY, Library::KEY].contains(&kind.key))
    }

    fn with_key(key: &str) -> Option<&'static Kind> {
        DOCUMENTS.iter().find(|kind| kind.key == key)
    }
}
