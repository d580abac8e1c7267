//! Why a puzzle is being played, which decides what its result counts for.

use super::run::Stage;
use super::{daily, words};
use crate::app::kit::context::Context;
use crate::core::story::chapter::Background;
use crate::core::story::daily::Day;
use crate::core::story::pool::Entry;
use crate::core::story::progress::Progress;

pub(super) enum Occasion {
    Step(Stage),
    Daily(Day),
    Endless {
        entry: &'static Entry,
        rating_before: u16,
        /// Set by the first result; only that one is rated.
        rating_after: Option<u16>,
        is_rated_elsewhere: bool,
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

    /// Whether the attempt was aided before this visit, or has been in another window.
    pub fn is_aided(&self, cx: &mut Context) -> bool {
        matches!(self, Occasion::Step(stage) if stage.is_aided(cx))
    }

    /// The player failed, or took a hint or an action back.
    pub fn stumbled(&mut self, cx: &mut Context) {
        self.rate(false, cx);
        if let Occasion::Step(stage) = self
            && !stage.is_aided(cx)
        {
            stage.record(cx, Progress::count_aid);
        }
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
            Occasion::Step(stage) => {
                stage.record(cx, Progress::solve);
                if is_unaided { text!("story.star_for_solving") } else { "" }.to_owned()
            }
            Occasion::Daily(day) => {
                let calendar = cx.store.update(|progress: &mut Progress| progress.daily.solve(*day)).daily;
                match (calendar.day_to_catch_up(daily::today(cx)), calendar.streak(daily::today(cx))) {
                    (Some(missed), _) => text!("daily.you_missed", weekday = words::weekday(missed)),
                    (None, 0) => String::new(),
                    (None, streak) => text!("story.your_streak_is", days = words::days(streak)),
                }
            }
            Occasion::Endless { .. } => self.stake().unwrap_or_default(),
        }
    }

    /// What a rated puzzle can do to the rating, or has done.
    pub fn stake(&self) -> Option<String> {
        let Occasion::Endless { rating_before, rating_after, is_rated_elsewhere, .. } = self else { return None };
        Some(match rating_after {
            _ if *is_rated_elsewhere => text!("puzzle.rated_in_another_window").to_owned(),
            Some(rating) => text!("story.your_rating_went", rating_before, rating),
            None => text!("puzzle.hint_lowers_rating").to_owned(),
        })
    }

    fn rate(&mut self, solved_unaided: bool, cx: &mut Context) {
        if let Occasion::Endless { entry, rating_after: rating_after @ None, is_rated_elsewhere, .. } = self {
            let progress = cx.store.update(|Progress { endless, .. }: &mut Progress| {
                // A result moves the run on, so only the first to come finds its puzzle still there.
                *is_rated_elsewhere = endless.next_puzzle() != *entry;
                if !*is_rated_elsewhere {
                    endless.record(entry, solved_unaided);
                }
            });
            *rating_after = Some(progress.endless.rating());
        }
    }
}
