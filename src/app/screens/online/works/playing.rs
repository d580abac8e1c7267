//! Playing a published work, which needs no server, and telling from the saves whether it has been played.

use std::sync::Arc;

use serde_json::Value;

use crate::app::kit::context::Context;
use crate::app::saves::games::{self, History};
use crate::app::screens::{NewGame, story};
use crate::core::Recordable;
use crate::core::content::Content;
use crate::core::story::campaign::Campaign;
use crate::core::story::chapter::{Activity, Chapter};
use crate::core::story::progress::Progress;
use crate::core::wachesaw::Rules;

/// How far back in History a game on a map is looked for.
const RECENT_GAMES: usize = 40;

pub(super) enum Playable {
    Map(Arc<Rules>),
    /// With its file.
    Chapter(Chapter, String),
}

impl Playable {
    /// `None` if it needs a later game than this.
    pub fn read(file: &Value) -> Option<Playable> {
        let file = file.to_string();
        match Content::read(file.as_bytes()).ok()?.value {
            Content::Rules(rules) => Some(Playable::Map(rules)),
            Content::Chapter(chapter) => Some(Playable::Chapter(chapter, file)),
            _ => None,
        }
    }

    pub fn play(&self, cx: &mut Context) {
        match self {
            Playable::Map(rules) => {
                let screen = NewGame::with_either_opponent(Arc::clone(rules), cx);
                cx.open(screen);
            }
            Playable::Chapter(chapter, file) => story::open_chapter(chapter.clone(), file, None, cx),
        }
    }

    /// A game on the map has been finished, or a step of the chapter has been tried: not a dialog, if it has any other.
    pub fn was_played(&self, cx: &mut Context) -> bool {
        match self {
            Playable::Map(rules) => {
                let mut history = History::open(&mut cx.store);
                (0..RECENT_GAMES).any(|row| {
                    let game = history.row(&mut cx.store, row).filter(|(_, details)| details.title == rules.name());
                    let game = game.and_then(|(id, _)| games::find(&mut cx.store, id));
                    game.is_some_and(|game| game.record["rules"] == rules.embed())
                })
            }
            Playable::Chapter(chapter, _) => {
                let (campaign, progress) = (Campaign::of_file(chapter.clone()), cx.store.load::<Progress>());
                let is_dialog = |place| matches!(campaign.step(place).activity, Activity::Dialog(_));
                let is_all_talk = campaign.places().all(is_dialog);
                campaign
                    .places()
                    .any(|place| (is_all_talk || !is_dialog(place)) && progress.knows(&campaign.key(place)))
            }
        }
    }
}
