//! The story, the daily puzzle and endless puzzles.

pub(in crate::app) mod art;
mod blocking;
mod calendar;
mod credits;
mod daily;
mod daily_share;
mod dialog;
mod in_play;
mod map;
mod match_step;
mod occasion;
mod opener;
mod puzzle;
mod run;
#[cfg(test)]
mod tests;
mod unplayable;
pub(in crate::app) mod words;

use crate::app::kit::context::{Context, Screen};
use crate::app::kit::menu_entry::MenuEntry;
use crate::core::challenges::practice::{Drill, Topic};
use crate::core::story::campaign::{Campaign, Place};
use crate::core::story::chapter::{Background, Chapter};
use crate::core::story::pool::Entry;
use crate::core::story::progress::{Mark, Progress};
use crate::ui::Icon;
use crate::ui::widgets::Lead;
use daily::DailyScreen;
pub(in crate::app) use daily::today;
pub(in crate::app) use daily_share::open_shared_daily;
use map::MapScreen;
use occasion::Occasion;
pub(in crate::app) use opener::opener_of;
use puzzle::PuzzleScreen;
use run::Run;
#[cfg(test)]
pub(in crate::app) use tests::tour;

const FIRST_STEP: Place = Place { chapter: 0, step: 0 };

pub(in crate::app) fn menu_entries(cx: &mut Context) -> Vec<MenuEntry> {
    let (story, progress) = (Campaign::story(), cx.store.load::<Progress>());
    let frontier = story.frontier(&progress);
    let story_detail = match frontier {
        Some(FIRST_STEP) => text!("story.start_here").to_owned(),
        Some(Place { chapter, .. }) => {
            text!("story.chapter_number_label", number = chapter + 1, title = story.chapters[chapter].title)
        }
        None if story
            .places()
            .any(|place| story.step(place).is_optional && story.mark(place, &progress) < Mark::Done) =>
        {
            text!("story.finished_hard_puzzles").to_owned()
        }
        None => text!("story.finished_play_any_step").to_owned(),
    };
    let open_story = move |cx: &mut Context| {
        let run = Run::saved(Campaign::story());
        cx.open(MapScreen::new(run.clone()));
        if frontier == Some(FIRST_STEP) {
            run.open(FIRST_STEP, cx);
        }
    };
    let today = daily::today(cx);
    let daily_detail = match (progress.daily.is_solved(today), progress.daily.streak(today)) {
        (true, _) => text!("story.solved_today").to_owned(),
        (false, 0) => text!("story.new_each_day").to_owned(),
        (false, streak) => text!("story.streak", streak),
    };
    let daily = MenuEntry::tile(Lead::Icon(Icon("calendar")), label!("common.daily_puzzle"), daily_detail, |cx| {
        cx.open(DailyScreen::default())
    });
    let rating = text!("story.rating", rating = progress.endless.rating());
    let story = MenuEntry::row(Lead::Icon(Icon("book")), label!("story.story"), story_detail, open_story);
    vec![
        MenuEntry { may_lead: frontier.is_some(), ..story },
        MenuEntry {
            may_lead: !progress.daily.is_solved(today),
            good_until: daily::streak_changes_at(&progress.daily, cx),
            ..daily
        },
        MenuEntry::tile(Lead::Icon(Icon("target")), label!("story.puzzles"), rating, |cx| {
            let screen = PuzzleScreen::endless(cx);
            cx.open(screen);
        }),
    ]
}

/// Opens a chapter from a file, at the step with this id or else where the player left it.
pub(in crate::app) fn open_chapter(chapter: Chapter, file: &str, step_id: Option<&str>, cx: &mut Context) {
    let step = step_id.map(|id| chapter.find_step(id)).transpose();
    let run = Run::of_file(chapter, file, cx);
    let frontier = run.campaign.frontier(&run.progress(cx)).unwrap_or(FIRST_STEP);
    cx.open(MapScreen::new(run.clone()));
    match step {
        Ok(step) => run.open(step.map_or(frontier, |step| Place { chapter: 0, step }), cx),
        Err(cause) => cx.alert(text!("story.that_step_cannot"), cause),
    }
}

/// Where the player has come to.
pub(in crate::app) fn present_scene(cx: &mut Context) -> Background {
    let story = Campaign::story();
    story.scene_at(story.frontier(&cx.store.load()))
}

pub(super) fn practise(topic: Topic, cx: &mut Context) {
    let rating = cx.store.load::<Progress>().endless.rating();
    let drill = Drill::start(topic, &cx.store.load(), rating);
    cx.open(PuzzleScreen::practice(drill));
}

/// Opens a puzzle of the pool, with nothing at stake.
pub(super) fn try_again(entry: &'static Entry, cx: &mut Context) {
    cx.open(PuzzleScreen::new(Occasion::Missed(entry), words::hinted_puzzle(entry)));
}

/// How many chapters the player has come to the end of.
pub(in crate::app) fn finished_chapters(cx: &mut Context) -> usize {
    let story = Campaign::story();
    story.frontier(&cx.store.load()).map_or(story.chapters.len(), |place| place.chapter)
}

/// Plays a chapter from a step without touching saved progress. Its end, or Back, returns to the caller.
pub(in crate::app) fn rehearse(chapter: Chapter, step: usize, cx: &Context) -> Box<dyn Screen> {
    let step = step.min(chapter.steps.len().saturating_sub(1));
    Run::trial(Campaign::of_file(chapter)).screen(Place { chapter: 0, step }, cx)
}
