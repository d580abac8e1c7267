//! The story's side of a match that one of its steps began: it hears the ending, and leads on after a win.

use std::rc::Rc;

use super::map::MapScreen;
use super::run::{Run, Stage};
use crate::app::kit::context::Context;
use crate::app::saves::games::Origin;
use crate::app::saves::shelves::Library;
use crate::app::session::Opener;
use crate::core::story::campaign::{Campaign, Place};
use crate::core::story::chapter::Chapter;
use crate::core::story::progress::{Mark, Progress};
use crate::core::workshop::Genre;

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

/// The step with this key, in the story or in a chapter of the library.
fn find_step(key: &str, cx: &mut Context) -> Option<(Run, Place)> {
    let (progress, library) = (cx.store.load::<Progress>(), cx.store.load::<Library>());
    let works = library.items.iter().filter(|item| Genre::of(&item.work) == Some(Genre::Chapter));
    let chapters = works.filter_map(|item| Chapter::from_json(item.work.to_string().as_bytes()).ok());
    std::iter::once(Campaign::story()).chain(chapters.map(|loaded| Campaign::of_file(loaded.value))).find_map(
        |campaign| {
            let place = campaign.places().find(|&place| campaign.key(place) == progress.current_key(key))?;
            Some((Run::saved(campaign), place))
        },
    )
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
        let key = progress.current_key(&key);
        if progress.mark(key) == Mark::Open && progress.may_skip(key) {
            cx.notify(text!("story.you_may_now_skip"));
        }
    }

    fn go_on(&self, cx: &mut Context) {
        match self {
            StoryMatch::OverItsPage(stage) => stage.finish(Mark::Done, cx),
            StoryMatch::Resumed(key) => {
                let Some((run, place)) = find_step(key, cx) else { return };
                cx.open(MapScreen::new(run.clone()));
                run.stage(place).lead_on(cx);
            }
        }
    }
}
