//! All progress as one file, to keep or to take to another device.

mod export;
mod import;
mod leftovers;

use super::shelves::{Library, Recovery};
use crate::app::kit::settings::Settings;
use crate::app::kit::store::{Document, Format, Store};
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
const HISTORY: &str = "history";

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

struct Kind {
    key: &'static str,
    name: &'static str,
    salvage: fn(&Store) -> Option<String>,
    import: fn(&mut Store, &str) -> Result<(), String>,
}

impl Kind {
    const fn of<D: Document>() -> Kind {
        Kind {
            key: D::KEY,
            name: D::NAME,
            salvage: |store| store.salvage(D::KEY, &Format::<D>::json(D::NAME, D::VERSION)),
            import: Store::import::<D>,
        }
    }

    fn with_key(key: &str) -> Option<&'static Kind> {
        DOCUMENTS.iter().find(|kind| kind.key == key)
    }
}
