//! The file of each chapter that has a match in progress. After a restart nothing else knows what follows the match.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::kit::context::Context;
use crate::app::kit::store::Document;
use crate::app::saves::games;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ChaptersInPlay {
    /// By the key of the match's step.
    pub files: BTreeMap<String, String>,
}

impl Document for ChaptersInPlay {
    const KEY: &str = "device/chapters";
    const NAME: &str = text!("story.chapters_in_play");
    const VERSION: u32 = 1;

    fn merge(&mut self, imported: ChaptersInPlay) {
        for (key, file) in imported.files {
            self.files.entry(key).or_insert(file);
        }
    }
}

/// As a match begins. The files of matches that have ended go.
pub(super) fn keep(key: &str, file: &str, cx: &mut Context) {
    let unfinished = games::unfinished(&mut cx.store);
    let has_game = |key: &str| unfinished.iter().flat_map(|game| &game.details.origin).any(|origin| origin.id == key);
    cx.store.update(|kept: &mut ChaptersInPlay| {
        kept.files.retain(|key, _| has_game(key));
        kept.files.insert(key.to_owned(), file.to_owned());
    });
}
