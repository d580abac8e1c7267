//! Saving a work where it belongs, and keeping a copy of it until then.

use serde_json::Value;

use crate::app::host::LinkedFile;
use crate::app::kit::context::Context;
use crate::app::kit::store::Document;
use crate::app::saves::shelves::{self, Address, Library, Recovery, Unsaved};
use crate::core::json::{MAX_BYTES, document};

/// Each change is copied at once, unless the last copy is younger than this many seconds.
const COPY_INTERVAL: f64 = 0.5;

pub(super) enum Target {
    Library(String),
    File(Box<dyn LinkedFile>),
}

pub(super) enum NotSaved {
    /// Something else has changed it since it was read.
    Changed,
    Failed(String),
}

pub(super) struct Home {
    pub target: Target,
    /// The checksum of what was there when it was last read or written.
    pub based_on: Option<u32>,
    draft_id: String,
    /// The copy that it took over, until the work is saved.
    adopted: Option<Unsaved>,
    /// The revision that was last copied, and when.
    copied: (u64, f64),
}

fn checksum(bytes: Option<&[u8]>) -> Option<u32> {
    bytes.map(crc32fast::hash)
}

impl Home {
    pub fn new(target: Target, cx: &mut Context) -> Home {
        Home { target, based_on: None, draft_id: shelves::new_id(cx), adopted: None, copied: (0, f64::NEG_INFINITY) }
    }

    pub fn address(&self) -> Address {
        match &self.target {
            Target::Library(id) => Address::Library(id.clone()),
            Target::File(file) => Address::File(file.path()),
        }
    }

    pub fn read(&self, cx: &mut Context) -> Result<Option<Vec<u8>>, String> {
        match &self.target {
            Target::Library(id) => Ok(cx.store.load::<Library>().work(id).map(|work| work.to_string().into_bytes())),
            Target::File(file) => file.read(),
        }
    }

    /// The author has seen these contents, so saving may replace them.
    pub fn acknowledge(&mut self, bytes: Option<&[u8]>) {
        self.based_on = checksum(bytes);
    }

    pub fn save(&mut self, work: &Value, cx: &mut Context) -> Result<(), NotSaved> {
        let present = self.read(cx).map_err(NotSaved::Failed)?;
        if present.is_some() && checksum(present.as_deref()) != self.based_on {
            return Err(NotSaved::Changed);
        }
        let text = document::write(work);
        if text.len() > MAX_BYTES {
            return Err(NotSaved::Failed(text!("editor.it_would_be_larger").to_owned()));
        }
        match &mut self.target {
            Target::File(file) => {
                file.write(&text).map_err(NotSaved::Failed)?;
                self.acknowledge(Some(text.as_bytes()));
            }
            Target::Library(id) => {
                cx.store.update(|library: &mut Library| library.put(id, work.clone()));
                self.based_on = checksum(self.read(cx).map_err(NotSaved::Failed)?.as_deref());
                if !cx.store.is_saved(Library::KEY) {
                    return Err(NotSaved::Failed(text!("editor.this_device_would_not").to_owned()));
                }
            }
        }
        self.adopted = None;
        self.drop_copy(cx);
        Ok(())
    }

    /// Takes over a copy that an earlier editor left.
    pub fn adopt(&mut self, unsaved: &Unsaved, cx: &mut Context) {
        self.based_on = unsaved.based_on;
        self.write_copy(&unsaved.work, &unsaved.id, cx);
        self.adopted = Some(unsaved.clone());
    }

    /// Writes the copy again if another window has taken it over meanwhile.
    pub fn restore_copy(&self, work: &Value, cx: &mut Context) {
        if cx.store.load::<Recovery>().waiting().all(|draft| draft.id != self.draft_id) {
            self.write_copy(work, &self.draft_id, cx);
        }
    }

    /// Drops this editor's changes. What it took over was another's, and stays within reach.
    pub fn discard(&mut self, cx: &mut Context) {
        if let Some(adopted) = self.adopted.take() {
            cx.store.update(|recovery: &mut Recovery| recovery.discard(adopted));
        }
        self.drop_copy(cx);
    }

    /// `unsaved` is the work, if it differs from what is saved.
    pub fn keep_copy(&mut self, revision: u64, unsaved: Option<&Value>, at_once: bool, cx: &mut Context) {
        let due = self.copied.1 + COPY_INTERVAL;
        if revision == self.copied.0 {
            return;
        }
        if cx.now < due && !at_once {
            return cx.wake_by(due);
        }
        self.copied = (revision, cx.now);
        match unsaved {
            Some(work) => self.write_copy(work, &self.draft_id, cx),
            None => self.drop_copy(cx),
        }
    }

    fn write_copy(&self, work: &Value, replaced_id: &str, cx: &mut Context) {
        let (id, based_on) = (self.draft_id.clone(), self.based_on);
        let copy = Unsaved { id, address: self.address(), based_on, work: work.clone(), is_discarded: false };
        cx.store.update(|recovery: &mut Recovery| {
            recovery.drafts.retain(|draft| draft.id != replaced_id);
            recovery.drafts.insert(0, copy);
        });
    }

    fn drop_copy(&self, cx: &mut Context) {
        cx.store.update(|recovery: &mut Recovery| recovery.drafts.retain(|draft| draft.id != self.draft_id));
    }
}
