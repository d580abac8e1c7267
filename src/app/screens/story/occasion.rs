//! Why a puzzle is being played, which decides what its result counts for.

use super::run::Stage;
use super::{daily, words};
use crate::app::kit::context::Context;
use crate::core::challenges::journal::{DailyResult, Journal};
use crate::core::challenges::practice::Drill;
use crate::core::story::chapter::Background;
use crate::core::story::daily::Day;
use crate::core::story::pool::Entry;
use crate::core::story::progress::Progress;

pub(super) enum Occasion {
    Step(Stage),
    Daily(Day),
    Practice(Drill),
    /// One that was missed in a run. Nothing hangs on it.
    Missed(&'static Entry),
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
            Occasion::Practice(drill) => words::topic(drill.topic).1.to_owned(),
            Occasion::Missed(_) => text!("run.puzzle_run").to_owned(),
            Occasion::Endless { rating_before, rating_after, .. } => {
                text!("story.puzzles_rating", rating = rating_after.unwrap_or(*rating_before))
            }
        }
    }

    pub fn background(&self) -> Background {
        match self {
            Occasion::Step(stage) => stage.step().background,
            Occasion::Daily(_) => Background::River,
            Occasion::Endless { .. } | Occasion::Practice(_) | Occasion::Missed(_) => Background::Forest,
        }
    }

    /// For a puzzle that has no words of its own.
    pub fn entry(&self) -> Option<&'static Entry> {
        match self {
            Occasion::Step(_) => None,
            Occasion::Daily(day) => Some(day.puzzle()),
            Occasion::Endless { entry, .. } | Occasion::Practice(Drill { entry, .. }) | Occasion::Missed(entry) => {
                Some(entry)
            }
        }
    }

    pub fn may_skip(&self, cx: &mut Context) -> bool {
        match self {
            Occasion::Step(stage) => stage.may_skip(cx),
            Occasion::Daily(_) | Occasion::Missed(_) => false,
            Occasion::Practice(_) => true,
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
        self.note_daily(cx, |result| result.failures = result.failures.saturating_add(1));
    }

    pub fn hinted(&self, cx: &mut Context) {
        self.note_daily(cx, |result| result.hints = result.hints.saturating_add(1));
    }

    fn note_daily(&self, cx: &mut Context, change: impl FnOnce(&mut DailyResult)) {
        if let Occasion::Daily(day) = *self
            && !cx.store.load::<Progress>().daily.is_solved(day)
        {
            cx.store.update(|journal: &mut Journal| journal.note_daily(day, change));
        }
    }

    /// Whether another puzzle follows this one.
    pub fn is_a_series(&self) -> bool {
        matches!(self, Occasion::Endless { .. } | Occasion::Practice(_))
    }

    /// Saves the result, and says what it earned.
    pub fn solved(&mut self, is_unaided: bool, cx: &mut Context) -> String {
        self.rate(is_unaided, cx);
        self.note_daily(cx, |result| result.is_solved = true);
        match self {
            Occasion::Step(stage) => {
                stage.record(cx, Progress::solve);
                if is_unaided { text!("story.star_for_solving") } else { "" }.to_owned()
            }
            Occasion::Practice(drill) => {
                let journal = cx.store.update(|journal: &mut Journal| drill.solve(journal));
                text!(
                    "practice.that_makes",
                    count = drill.topic.solved(&journal),
                    total = drill.topic.entries().count()
                )
            }
            Occasion::Missed(_) => String::new(),
            Occasion::Daily(day) if !day.is_current_on(daily::today(cx)) => String::new(),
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
            let (today, standing) = (daily::today(cx), (progress.endless.played(), progress.endless.rating()));
            cx.store.update(|journal: &mut Journal| journal.puzzle_ratings.raise(today, standing));
            *rating_after = Some(progress.endless.rating());
        }
    }
}
