//! The story's side of a match that one of its steps began: it hears the ending, and leads on after a win.

use std::rc::Rc;

use super::map::MapScreen;
use super::run::{Run, Stage};
use crate::app::kit::context::Context;
use crate::app::saves::games::Origin;
use crate::app::session::Opener;
use crate::core::story::campaign::Campaign;
use crate::core::story::progress::{Mark, Progress};

pub(super) enum StoryMatch {
    /// The step's page waits underneath.
    OverItsPage(Stage),
    /// From the menu or History, with the key that its progress is kept under.
    Resumed(String),
}

/// For a stored game that is taken up again.
pub(in crate::app) fn opener_of(origin: &Origin) -> Rc<dyn Opener> {
    Rc::new(StoryMatch::Resumed(origin.id.clone()))
}

impl Opener for StoryMatch {
    fn hear_ending(&self, player_won: bool, cx: &mut Context) {
        let key = match self {
            StoryMatch::OverItsPage(stage) => stage.key(),
            StoryMatch::Resumed(key) => key.clone(),
        };
        if key.is_empty() {
            return;
        }
        let progress = cx.store.update(|progress: &mut Progress| match player_won {
            true => progress.award(&key, Mark::Done),
            false => progress.count_failure(&key),
        });
        if progress.mark(&key) == Mark::Open && progress.may_skip(&key) {
            cx.notify(text!("story.you_may_now_skip"));
        }
    }

    fn go_on(&self, cx: &mut Context) {
        match self {
            StoryMatch::OverItsPage(stage) => stage.finish(Mark::Done, cx),
            StoryMatch::Resumed(key) => {
                let run = Run::saved(Campaign::story());
                let Some(place) = run.campaign.places().find(|&place| run.campaign.key(place) == *key) else { return };
                cx.open(MapScreen::new(run.clone()));
                run.stage(place).lead_on(cx);
            }
        }
    }
}
