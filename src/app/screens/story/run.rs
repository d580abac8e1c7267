//! Leads from step to step of a campaign, and keeps the player's progress in it.

use std::rc::Rc;
use std::sync::Arc;

use super::credits::Credits;
use super::dialog::DialogScreen;
use super::in_play;
use super::match_step::MatchScreen;
use super::occasion::Occasion;
use super::puzzle::PuzzleScreen;
use super::unplayable::Unplayable;
use crate::app::kit::context::{Context, Screen};
use crate::app::saves::games;
use crate::core::story::campaign::{Campaign, Place};
use crate::core::story::chapter::{Activity, Chapter, Step};
use crate::core::story::progress::{Mark, Progress};

#[derive(Clone)]
pub(super) struct Run {
    pub campaign: Arc<Campaign>,
    /// What a chapter was read from, unless it is the story's or a play-test.
    file: Option<Rc<str>>,
    /// An author's play-test, which keeps nothing.
    is_trial: bool,
}

/// The step that a screen is showing.
#[derive(Clone)]
pub(super) struct Stage {
    run: Run,
    place: Place,
}

impl Run {
    pub fn saved(campaign: Arc<Campaign>) -> Run {
        Run { campaign, file: None, is_trial: false }
    }

    /// A chapter from a file, with the progress that it has had in any release.
    pub fn of_file(chapter: Chapter, file: &str, cx: &mut Context) -> Run {
        let (campaign, unfinished) = (Campaign::of_file(chapter), games::unfinished(&mut cx.store));
        let has_game =
            |key: &str| unfinished.iter().flat_map(|game| &game.details.origin).any(|origin| origin.id == key);
        let before: Progress = cx.store.load();
        let mut claimed = before.clone();
        campaign.claim_former_progress(&mut claimed, has_game);
        if claimed != before {
            cx.store.update(|progress: &mut Progress| progress.merge(claimed));
        }
        Run { file: Some(file.into()), ..Run::saved(campaign) }
    }

    pub fn trial(campaign: Arc<Campaign>) -> Run {
        Run { campaign, file: None, is_trial: true }
    }

    pub fn progress(&self, cx: &mut Context) -> Progress {
        if self.is_trial { Progress::default() } else { cx.store.load() }
    }

    pub fn stage(&self, place: Place) -> Stage {
        Stage { run: self.clone(), place }
    }

    pub fn open(&self, place: Place, cx: &mut Context) {
        cx.open_boxed(self.screen(place, cx));
    }

    pub fn screen(&self, place: Place, cx: &Context) -> Box<dyn Screen> {
        let stage = self.stage(place);
        match &self.campaign.step(place).activity {
            Activity::Dialog(lines) => Box::new(DialogScreen::new(stage, lines.clone(), cx.now)),
            Activity::Puzzle(puzzle) => Box::new(PuzzleScreen::new(Occasion::Step(stage), Arc::clone(puzzle))),
            Activity::Match(game) => Box::new(MatchScreen::new(stage, game.clone())),
            Activity::Unplayable(reasons) => Box::new(Unplayable::new(stage, reasons.clone())),
        }
    }
}

pub(super) fn title_of(step: &Step) -> &str {
    match step.activity {
        _ if !step.title.is_empty() => &step.title,
        Activity::Dialog(_) => text!("story.story"),
        Activity::Puzzle(_) | Activity::Unplayable(_) => text!("common.puzzle"),
        Activity::Match(_) => text!("common.match"),
    }
}

impl Stage {
    pub fn step(&self) -> &Step {
        self.run.campaign.step(self.place)
    }

    pub fn title(&self) -> &str {
        title_of(self.step())
    }

    /// What progress is kept under. It is empty in a play-test.
    pub fn key(&self) -> String {
        if self.run.is_trial { String::new() } else { self.run.campaign.key(self.place) }
    }

    /// Sees that the step's match can lead on after a restart.
    pub fn keep_chapter(&self, cx: &mut Context) {
        self.run.file.iter().for_each(|file| in_play::keep(&self.key(), file, cx));
    }

    pub fn mark(&self, cx: &mut Context) -> Mark {
        self.run.progress(cx).mark(&self.key())
    }

    pub fn may_skip(&self, cx: &mut Context) -> bool {
        self.run.is_trial || self.run.progress(cx).may_skip(&self.key())
    }

    pub fn award(&self, mark: Mark, cx: &mut Context) {
        self.record(cx, |progress, key| progress.award(key, mark));
    }

    pub fn count_failure(&self, cx: &mut Context) {
        self.record(cx, Progress::count_failure);
    }

    /// Whether `key` is this step's, in this release or the first.
    pub fn answers_to(&self, key: &str, progress: &Progress) -> bool {
        !self.run.is_trial && progress.current_key(key) == self.key()
    }

    pub fn is_aided(&self, cx: &mut Context) -> bool {
        self.run.progress(cx).is_aided(&self.key())
    }

    pub fn record(&self, cx: &mut Context, change: impl FnOnce(&mut Progress, &str)) {
        if !self.run.is_trial {
            cx.store.update(|progress| change(progress, &self.key()));
        }
    }

    /// Marks the step and goes on: to the next one, to the map between chapters, or to the credits.
    pub fn finish(&self, mark: Mark, cx: &mut Context) {
        self.award(mark, cx);
        cx.close();
        self.lead_on(cx);
    }

    pub fn lead_on(&self, cx: &mut Context) {
        match self.run.campaign.after(self.place) {
            Some(next) if next.chapter == self.place.chapter => self.run.open(next, cx),
            None if self.run.campaign.is_the_story && !self.step().is_optional => cx.open(Credits::at_the_end()),
            _ => {}
        }
    }
}
