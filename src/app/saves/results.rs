//! Results for the leaderboards, which wait on the device until a server has had them.

use serde::{Deserialize, Serialize};

use crate::app::kit::context::Context;
use crate::app::kit::store::Document;
use crate::core::challenges::journal::Journal;
use crate::core::challenges::weekly::Week;
use crate::core::online::{DailyEntry, MOST_WEEKLY_ACTIONS, SLOWEST_SECONDS, WeeklyEntry};
use crate::core::story::daily::Day;
use crate::core::story::progress::Progress;
use crate::core::wachesaw::Rules;
use crate::core::{Game, Record, Timeline};

/// No leaderboard takes a result that is older than this many others.
const MOST_KEPT: usize = 4;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Results {
    /// The Unix time at which each recent daily puzzle was first seen.
    seen: Vec<(Day, i64)>,
    pub daily: Vec<DailyEntry>,
    pub weekly: Vec<WeeklyEntry>,
}

impl Document for Results {
    const KEY: &str = "device/results";
    const NAME: &str = text!("leaderboards.stored_name");
    const VERSION: u32 = 1;

    fn merge(&mut self, _: Results) {}
}

impl Results {
    pub fn has_any(&self) -> bool {
        !self.daily.is_empty() || !self.weekly.is_empty()
    }

    pub fn drop_first_of(&mut self, earlier: &Results) {
        match earlier.daily.first() {
            Some(sent) => self.daily.retain(|entry| entry != sent),
            None => self.weekly.retain(|entry| Some(entry) != earlier.weekly.first()),
        }
    }
}

fn keep<T>(list: &mut Vec<T>, item: T) {
    list.truncate(MOST_KEPT - 1);
    list.insert(0, item);
}

fn written<G: Game>(timeline: &Timeline<G>) -> impl Iterator<Item = String> {
    let plies = timeline.plies().iter().enumerate();
    plies.map(|(index, ply)| timeline.rules().write_action(timeline.position_after(index), ply.action))
}

/// Only the first solution of a recent puzzle is ranked.
fn is_ranked(day: Day, cx: &mut Context) -> bool {
    let today = Day::at(cx.clock.unix_time(), cx.clock.utc_offset());
    day.is_current_on(today) && !cx.store.load::<Progress>().daily.is_solved(day)
}

/// Starts a daily puzzle's time. Leaving it and coming back does not start it again.
pub(in crate::app) fn see_daily(day: Day, cx: &mut Context) {
    if is_ranked(day, cx) && cx.store.load::<Results>().seen.iter().all(|&(seen, _)| seen != day) {
        let now = cx.clock.unix_time();
        cx.store.update(|results: &mut Results| keep(&mut results.seen, (day, now)));
    }
}

/// Call it before the day is marked as solved.
pub(in crate::app) fn solve_daily(day: Day, timeline: &Timeline<Rules>, cx: &mut Context) {
    if !is_ranked(day, cx) {
        return;
    }
    let how = cx.store.load::<Journal>().dailies.get(&day).copied().unwrap_or_default();
    let (now, slips) = (cx.clock.unix_time(), how.failures.saturating_add(how.hints));
    cx.store.update(|results: &mut Results| {
        let seen_at = results.seen.iter().find(|&&(seen, _)| seen == day).map(|&(_, at)| at);
        let seconds = seen_at.and_then(|at| now.saturating_sub(at).try_into().ok()).unwrap_or(SLOWEST_SECONDS);
        let actions = written(timeline).step_by(2).collect();
        keep(&mut results.daily, DailyEntry { day: day.number(), actions, seconds, slips });
    });
    cx.online.results_are_sent = false;
}

/// For a win without help. Of those that wait, only a week's shortest is kept.
pub(super) fn win_weekly<G: Game>(Week(week): Week, record: &Record<G>, cx: &mut Context) {
    let entry = WeeklyEntry { week, seed: record.seed.to_string(), actions: written(&record.timeline).collect() };
    let this_week = Day::at(cx.clock.unix_time(), cx.clock.utc_offset()).week();
    if entry.actions.len() > MOST_WEEKLY_ACTIONS || week < this_week - 1 {
        return;
    }
    cx.store.update(|results: &mut Results| {
        results.weekly.retain(|other| other.week != week || other.actions.len() <= entry.actions.len());
        if results.weekly.iter().all(|other| other.week != week) {
            keep(&mut results.weekly, entry);
        }
    });
    cx.online.results_are_sent = false;
}
