//! Merges a backup into what is stored, a little in each frame.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::{DEVICE_ONLY, FORMAT, HISTORY, Kind, VERSION};
use crate::app::kit::context::Context;
use crate::app::kit::store::{Store, Trouble, rivalled_key};
use crate::app::saves::games::{self, KEY_PREFIX, Merge, UnreadPage};
use crate::core::json::{decode, document};
use crate::core::problem::quoted;
use crate::core::sorting::Sorting;

const SECONDS_IN_A_FRAME: f64 = 0.008;
/// How many finished games are written together.
const BATCH: usize = 100;
const MOST_FAULTS_TOLD: usize = 20;

pub(in crate::app) struct Import {
    /// Keys and texts, the next last.
    parts: Vec<(String, String)>,
    /// The finished games that are being taken in.
    page: Option<UnreadPage>,
    merge: Option<Merge>,
    /// The games are this device's own.
    pub(super) trusts_ids: bool,
    bytes: usize,
    bytes_done: usize,
    bad_games: usize,
    outcome: Outcome,
}

#[derive(Debug, Default)]
pub(in crate::app) struct Outcome {
    /// How many games were new here, or went further than they had here.
    pub games: usize,
    /// A sentence for each part that could not be read.
    pub faults: Vec<String>,
    /// Why the rest is not all stored.
    pub trouble: Option<Trouble>,
}

#[derive(Deserialize)]
struct File {
    format: String,
    #[serde(default)]
    version: Value,
    documents: Option<Box<RawValue>>,
}

impl Import {
    /// `None` unless the file says that it is a backup. An error says why none of it can be used.
    pub fn of_file(bytes: &[u8]) -> Option<Result<Import, &'static str>> {
        // The first try has no size limit, as a long history passes that of other files.
        let plain = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let leniently = || {
            let text = decode(bytes).ok().filter(|text| text.contains(FORMAT))?;
            serde_json::from_slice(document::read(text.as_bytes()).ok()?.to_string().as_bytes()).ok()
        };
        let Some(file) = serde_json::from_slice::<File>(plain).ok().or_else(leniently) else {
            let is_ours = String::from_utf8_lossy(&plain[..plain.len().min(80)]).contains(&format!("\"{FORMAT}\""));
            return is_ours.then_some(Err(text!("store.backup_is_cut_short")));
        };
        (file.format == FORMAT).then(|| {
            if file.version.as_u64().ok_or(text!("store.backup_is_cut_short"))? > VERSION {
                return Err(text!("store.backup_needs_newer_wachesaw"));
            }
            let documents: Option<BTreeMap<String, Box<RawValue>>> =
                file.documents.and_then(|documents| serde_json::from_str(documents.get()).ok());
            let parts = documents.ok_or(text!("store.backup_holds_no_documents"))?.into_iter();
            Ok(Import::of_parts(parts.map(|(key, text)| (key, Box::<str>::from(text).into())).collect()))
        })
    }

    pub(in crate::app::saves) fn of_parts(mut parts: Vec<(String, String)>) -> Import {
        // Finished games come before those in progress, some of which they may hold.
        parts.order_by(|(key, _)| !rivalled_key(key).starts_with(KEY_PREFIX));
        let bytes = parts.iter().map(|(_, text)| text.len()).sum();
        let outcome = Outcome::default();
        Import { parts, page: None, merge: None, trusts_ids: false, bytes, bytes_done: 0, bad_games: 0, outcome }
    }

    /// Whether it will take long enough to be noticed.
    pub(super) fn is_long(&self) -> bool {
        self.bytes > 1 << 18
    }

    /// From 0 to 100.
    pub fn percent(&self) -> usize {
        (100 * self.bytes_done as u64 / self.bytes.max(1) as u64) as usize
    }

    /// Does one frame's work. Frames keep coming until it gives the outcome, which waits for storage's last word.
    pub fn advance(&mut self, cx: &mut Context) -> Option<Outcome> {
        let deadline = cx.clock.seconds() + SECONDS_IN_A_FRAME;
        while !cx.store.is_writing() {
            let is_over = self.outcome.trouble.is_some() || self.parts.is_empty() && self.page.is_none();
            if is_over {
                return Some(self.finish(&mut cx.store));
            }
            let failure = self.step(&mut cx.store).err();
            self.outcome.trouble = failure.or(cx.store.arrears().filter(|why| matches!(why, Trouble::NotSaved(_))));
            if cx.clock.seconds() >= deadline {
                break;
            }
        }
        cx.wake_by(cx.now);
        None
    }

    fn finish(&mut self, store: &mut Store) -> Outcome {
        let mut outcome = std::mem::take(&mut self.outcome);
        outcome.trouble = outcome.trouble.or(store.arrears());
        if let Some(merge) = &mut self.merge {
            merge.finish(store);
            outcome.games = merge.added;
        }
        outcome.faults.truncate(MOST_FAULTS_TOLD);
        if self.bad_games > 0 {
            outcome.faults.push(text!("store.games_that_cannot_be_read", count = self.bad_games));
        }
        outcome
    }

    fn step(&mut self, store: &mut Store) -> Result<(), Trouble> {
        let merge = self.merge.get_or_insert_with(|| Merge::new(store));
        merge.trusts_ids = self.trusts_ids;
        if !merge.prepare(store) {
            return Ok(());
        }
        if let Some(page) = &mut self.page {
            let (games, lengths): (Vec<_>, Vec<_>) = page.take(BATCH).unzip();
            self.page.take_if(|_| games.len() < BATCH);
            self.bytes_done += lengths.iter().sum::<usize>();
            self.bad_games += games.iter().filter(|game| game.is_none()).count();
            return merge.add(store, games.into_iter().flatten().collect());
        }
        let Some((key, text)) = self.parts.pop() else { return Ok(()) };
        let key = rivalled_key(&key);
        if key == HISTORY || key.starts_with("history.page-") {
            self.page = UnreadPage::new(&text).map_err(|fault| self.outcome.faults.push(fault)).ok();
            return Ok(());
        }
        self.bytes_done += text.len();
        if key.starts_with(KEY_PREFIX) {
            match games::read_game(key, &text) {
                Some(game) => merge.add(store, vec![game])?,
                None => self.bad_games += 1,
            }
        } else if let Some(kind) = Kind::with_key(key) {
            self.outcome.faults.extend((kind.import)(store, &text).err());
        } else if !key.starts_with("history.") && !key.starts_with(DEVICE_ONLY) {
            // The archive's other keys are worked out from its pages, and of a device's own the first write stands.
            self.outcome.faults.push(text!("store.its_part_is_unknown", part = quoted(key)));
        }
        Ok(())
    }
}
