//! What the workshop stores: the player's saved works, and work that is not saved yet.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::kit::context::Context;
use crate::app::kit::store::Document;

const MOST_DISCARDED: usize = 3;

/// Saved works, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct Library {
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct Item {
    pub id: String,
    pub work: Value,
}

impl Library {
    pub fn work(&self, id: &str) -> Option<&Value> {
        self.items.iter().find(|item| item.id == id).map(|item| &item.work)
    }

    pub fn put(&mut self, id: &str, work: Value) {
        self.items.retain(|item| item.id != id);
        self.items.insert(0, Item { id: id.to_owned(), work });
    }
}

impl Document for Library {
    const KEY: &str = "library";
    const NAME: &str = text!("workshop.library");
    const VERSION: u32 = 1;

    /// Where the two differ about one work, both versions are kept.
    fn merge(&mut self, imported: Library) {
        for mut item in imported.items {
            if self.items.iter().all(|own| own.work != item.work) {
                while self.work(&item.id).is_some() {
                    item.id.push('+');
                }
                self.items.push(item);
            }
        }
    }
}

/// What each editor had when it last changed, until it saves or discards it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct Recovery {
    pub drafts: Vec<Unsaved>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct Unsaved {
    /// One for each time an editor is opened, so that two windows keep a draft each.
    pub id: String,
    pub address: Address,
    /// The checksum of what was saved there when the editing began.
    pub based_on: Option<u32>,
    pub work: Value,
    /// Another editor took it over and discarded it. Its own may still be open, in another window.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_discarded: bool,
}

impl Recovery {
    /// The drafts that wait to be saved or discarded.
    pub fn waiting(&self) -> impl Iterator<Item = &Unsaved> {
        self.drafts.iter().filter(|draft| !draft.is_discarded)
    }

    /// Keeps a draft within reach, until a few more have been discarded.
    pub fn discard(&mut self, draft: Unsaved) {
        if self.drafts.iter().all(|own| own.id != draft.id) {
            self.drafts.insert(0, Unsaved { is_discarded: true, ..draft });
        }
        let mut discarded = 0;
        self.drafts.retain(|own| {
            discarded += usize::from(own.is_discarded);
            !own.is_discarded || discarded <= MOST_DISCARDED
        });
    }
}

/// Where a work is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::app) enum Address {
    Library(String),
    File(String),
}

impl Document for Recovery {
    const KEY: &str = "drafts";
    const NAME: &str = text!("workshop.unsaved_work_spoken");
    const VERSION: u32 = 1;

    fn merge(&mut self, imported: Recovery) {
        for mut draft in imported.drafts {
            if self.drafts.iter().all(|own| own.work != draft.work) {
                while self.drafts.iter().any(|own| own.id == draft.id) {
                    draft.id.push('+');
                }
                self.drafts.push(draft);
            }
        }
    }
}

pub(in crate::app) fn new_id(cx: &mut Context) -> String {
    format!("{:016x}", cx.random.next_u64())
}

/// Adds a work to the library unless it is there, and gives its id.
pub(in crate::app) fn shelve_once(cx: &mut Context, work: &Value) -> String {
    let known = cx.store.load::<Library>().items.into_iter().find(|item| item.work == *work);
    known.map(|item| item.id).unwrap_or_else(|| {
        cx.notify_if_saved::<Library>(text!("workshop.it_is"));
        shelve(cx, work)
    })
}

/// Adds a work to the library, and gives its id.
pub(in crate::app) fn shelve(cx: &mut Context, work: &Value) -> String {
    let id = new_id(cx);
    cx.store.update(|library: &mut Library| library.put(&id, work.clone()));
    id
}
