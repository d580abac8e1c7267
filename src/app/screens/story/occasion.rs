//! Why a puzzle is being played, which decides what its result counts for.

use super::run::Stage;
use super::{daily, words};
use crate::app::kit::context::Context;
use crate::core::story::chapter::Background;
use crate::core::story::daily::Day;
use crate::core::story::pool::Entry;
use crate::core::story::progress::{Mark, Progress};

pub(super) enum Occasion {
    Step(Stage),
    Daily(Day),
    Endless {
        entry: &'static Entry,
        rating_before: u16,
        /// Set by the first result; only that one is rated.
        rating_after: Option<u16>,
    },
}

impl Occasion {
    pub fn title(&self) -> String {
        match self {
            Occasion::Step(stage) => stage.title().to_owned(),
            Occasion::Daily(day) => words::date(*day),
            Occasion::Endless { rating_before, rating_after, .. } => {
                text!("story.puzzles_rating", rating = rating_after.unwrap_or(*rating_before))
            }
        }
    }

    pub fn background(&self) -> Background {
        match self {
            Occasion::Step(stage) => stage.step().background,
            Occasion::Daily(_) => Background::River,
            Occasion::Endless { .. } => Background::Forest,
        }
    }

    /// For a puzzle that has no words of its own.
    pub fn entry(&self) -> Option<&'static Entry> {
        match self {
            Occasion::Step(_) => None,
            Occasion::Daily(day) => Some(day.puzzle()),
            Occasion::Endless { entry, .. } => Some(entry),
        }
    }

    pub fn may_skip(&self, cx: &mut Context) -> bool {
        match self {
            Occasion::Step(stage) => stage.may_skip(cx),
            Occasion::Daily(_) => false,
            Occasion::Endless { rating_after, .. } => rating_after.is_some(),
        }
    }

    /// The player failed, or took a hint or an action back.
    pub fn stumbled(&mut self, cx: &mut Context) {
        self.rate(false, cx);
    }

    pub fn failed(&self, cx: &mut Context) {
        if let Occasion::Step(stage) = self {
            stage.count_failure(cx);
        }
    }

    /// Saves the result, and says what it earned.
    pub fn solved(&mut self, is_unaided: bool, cx: &mut Context) -> String {
        self.rate(is_unaided, cx);
        match self {
            Occasion::Step(stage) if is_unaided => {
                stage.award(Mark::Unaided, cx);
                text!("story.star_for_solving").to_owned()
            }
            Occasion::Step(stage) => {
                stage.award(Mark::Done, cx);
                String::new()
            }
            Occasion::Daily(day) => {
                let progress = cx.store.update(|progress: &mut Progress| progress.daily.solve(*day));
                text!("story.your_streak_is", days = words::days(progress.daily.streak(daily::today(cx))))
            }
            Occasion::Endless { .. } => self.stake().unwrap_or_default(),
        }
    }

    /// What a rated puzzle can do to the rating, or has done.
    pub fn stake(&self) -> Option<String> {
        let Occasion::Endless { rating_before, rating_after, .. } = self else { return None };
        Some(match rating_after {
            Some(rating) => text!("story.your_rating_went", rating_before, rating),
            None => text!("puzzle.hint_lowers_rating").to_owned(),
        })
    }

    fn rate(&mut self, solved_unaided: bool, cx: &mut Context) {
        if let Occasion::Endless { entry, rating_after: rating_after @ None, .. } = self {
            let progress = cx.store.update(|progress: &mut Progress| progress.endless.record(entry, solved_unaided));
            *rating_after = Some(progress.endless.rating());
        }
    }
}
