//! Merges in what storage holds outside its proper place: the first release's history, and rivals.
//!
//! It is an import, and its sources go only when that is done. So after a kill it simply runs again.

use super::{HISTORY, Import, Outcome};
use crate::app::kit::context::Context;
use crate::app::kit::store::{RIVALS, Store, Trouble, rivalled_key};
use crate::app::saves::games::{self, Page};

/// Where a source goes if some of it cannot be read.
const SET_ASIDE: &str = "set-aside/";
const SECONDS_AFTER_FAILURE: f64 = 30.0;

#[derive(Default)]
pub(in crate::app) struct Leftovers {
    job: Option<Job>,
    not_before: f64,
}

struct Job {
    import: Import,
    /// Each key, with what it held.
    sources: Vec<(String, Vec<u8>)>,
}

impl Leftovers {
    /// Starts on any that there are. A few are merged before it returns.
    pub fn look(&mut self, cx: &mut Context) {
        if self.job.is_none() && cx.now >= self.not_before {
            self.job = find(&mut cx.store);
            if self.job.as_ref().is_some_and(|job| job.import.is_long()) {
                cx.notify(text!("store.history_is_being_moved"));
            }
            self.work(cx);
        }
    }

    /// Does one frame's work, and says whether that was the last of it.
    pub fn work(&mut self, cx: &mut Context) -> bool {
        let Some(job) = &mut self.job else { return false };
        let Some(Outcome { faults, trouble, .. }) = job.import.advance(cx) else { return false };
        let cleared = trouble.map_or_else(|| clear(&mut cx.store, &job.sources, faults.is_empty()), Err);
        if let Err(trouble) = cleared {
            self.not_before = cx.now + SECONDS_AFTER_FAILURE;
            cx.store.report(trouble);
        }
        if !faults.is_empty() {
            cx.alert(text!("store.save_was_damaged"), faults.join("\n"));
        }
        self.job = None;
        true
    }
}

fn find(store: &mut Store) -> Option<Job> {
    let mut parts = Vec::new();
    if let Some(history) = store.read(HISTORY, &Page::format()) {
        parts.push((HISTORY.to_owned(), history.to_text()));
    }
    for key in store.keys(RIVALS) {
        parts.extend(store.peek(&key).map(|bytes| (key, String::from_utf8_lossy(&bytes).into_owned())));
    }
    if parts.is_empty() {
        return None;
    }
    if parts.iter().any(|(key, _)| rivalled_key(key).starts_with("history.")) {
        games::doubt_archive(store).ok()?;
    }
    let sources = parts.iter().filter_map(|(key, _)| Some((key.clone(), store.peek(key)?))).collect();
    let mut import = Import::of_parts(parts);
    import.trusts_ids = true;
    Some(Job { import, sources })
}

fn clear(store: &mut Store, sources: &[(String, Vec<u8>)], were_whole: bool) -> Result<(), Trouble> {
    for (key, bytes) in sources {
        if !were_whole {
            let name = format!("{SET_ASIDE}{:08x}.{}", crc32fast::hash(bytes), rivalled_key(key));
            store.try_write(&name, &String::from_utf8_lossy(bytes))?;
        }
        // An earlier release may be running too, and have written more.
        if store.peek(key).as_ref() == Some(bytes) {
            store.remove(key);
        }
    }
    Ok(())
}
