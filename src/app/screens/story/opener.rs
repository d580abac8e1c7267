//! The story's side of a match that one of its steps began: it hears the ending, and leads on after a win.

use std::rc::Rc;

use super::in_play::ChaptersInPlay;
use super::map::MapScreen;
use super::run::{Run, Stage};
use crate::app::kit::context::Context;
use crate::app::saves::games::Origin;
use crate::app::saves::shelves::Library;
use crate::app::session::Opener;
use crate::core::content::Content;
use crate::core::story::campaign::{Campaign, Place};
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

/// The step with this key: in the story, in the file that its match began from, or in a chapter of the library.
fn find_step(key: &str, cx: &mut Context) -> Option<(Run, Place)> {
    let key = cx.store.load::<Progress>().current_key(key).to_owned();
    let place_in = |campaign: &Campaign| campaign.places().find(|&place| campaign.key(place) == key);
    if let Some(place) = place_in(&Campaign::story()) {
        return Some((Run::saved(Campaign::story()), place));
    }
    let (kept, library) = (cx.store.load::<ChaptersInPlay>().files.remove(&key), cx.store.load::<Library>());
    let works = library.items.iter().filter(|item| Genre::of(&item.work) == Some(Genre::Chapter));
    kept.into_iter().chain(works.map(|item| item.work.to_string())).find_map(|file| {
        let Content::Chapter(chapter) = Content::read(file.as_bytes()).ok()?.value else { return None };
        let place = place_in(&Campaign::of_file(chapter.clone()))?;
        Some((Run::of_file(chapter, &file, cx), place))
    })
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
