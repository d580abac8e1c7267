//! The daily puzzle and its streak.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::pool::{self, Entry};
use crate::core::{Problem, Refusal, code};

/// Daily puzzles come from this many entries at the start of the pool, so adding more changes no date's puzzle.
pub(super) const DAILY_ENTRIES: usize = 1200;
/// The length of each weekday's puzzle, from Monday.
const ACTIONS_BY_WEEKDAY: [u32; 7] = [2, 3, 3, 3, 4, 4, 5];
/// Time zones lie up to 26 hours apart, so a journey can swallow two dates.
const CATCH_UP_DAYS: i32 = 2;
const CODE_PREFIX: &str = "wzd1.";

/// A date on the player's own calendar, in days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(i32);

impl Day {
    pub fn at(unix_time: i64, utc_offset: i32) -> Day {
        const FARTHEST: i64 = 100_000_000;
        Day(unix_time.saturating_add(utc_offset.into()).div_euclid(86_400).clamp(-FARTHEST, FARTHEST) as i32)
    }

    pub fn number(self) -> i32 {
        self.0
    }

    /// The Unix time at which it begins.
    pub fn start(self, utc_offset: i32) -> i64 {
        i64::from(self.0) * 86_400 - i64::from(utc_offset)
    }

    pub fn plus(self, days: i32) -> Day {
        Day(self.0.saturating_add(days))
    }

    /// The week since 1970, and the day in it from Monday.
    fn week_and_weekday(self) -> (i32, usize) {
        let since_monday = self.plus(3).0;
        (since_monday.div_euclid(7), since_monday.rem_euclid(7) as usize)
    }

    /// Weeks since 1970. They begin on Monday.
    pub fn week(self) -> i32 {
        self.week_and_weekday().0
    }

    pub fn monday_of(week: i32) -> Day {
        Day(week.saturating_mul(7)).plus(-3)
    }

    pub fn days_since(self, earlier: Day) -> i32 {
        self.0.saturating_sub(earlier.0)
    }

    /// Whether a solution today counts towards the streak. A friend to the east may share tomorrow's puzzle.
    pub fn is_current_on(self, today: Day) -> bool {
        (-1..=CATCH_UP_DAYS).contains(&today.days_since(self))
    }

    /// A share code that opens this day's puzzle, and holds nothing of it.
    pub fn code(self) -> String {
        code::seal(CODE_PREFIX, &self.0.to_be_bytes())
    }

    /// The day whose code is in a message or a link, if there is such a code.
    pub fn find(text: &str) -> Option<Result<Day, Refusal>> {
        let day = |payload: Vec<u8>| match payload.try_into() {
            Ok(bytes) => Ok(Day(i32::from_be_bytes(bytes))),
            Err(_) => Err(Problem::new("", "the code names no day").into()),
        };
        Some(code::find(text, CODE_PREFIX)?.and_then(day))
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.week_and_weekday().1
    }

    /// The year, the month from 0 for January, and the day's number in it.
    pub fn date(self) -> (i64, usize, i64) {
        // Counting years from March puts the leap day last.
        let since_year_zero = i64::from(self.0) + 719_468;
        let (era, in_era) = (since_year_zero.div_euclid(146_097), since_year_zero.rem_euclid(146_097));
        let year = (in_era - in_era / 1460 + in_era / 36_524 - in_era / 146_096) / 365;
        let in_year = in_era - (365 * year + year / 4 - year / 100);
        let month = (5 * in_year + 2) / 153;
        (400 * era + year + i64::from(month >= 10), (month as usize + 2) % 12, in_year - (153 * month + 2) / 5 + 1)
    }

    /// The same on every device. Puzzles lengthen through the week, and none returns for over two years.
    pub fn puzzle(self) -> &'static Entry {
        let (week, weekday) = self.week_and_weekday();
        let actions = ACTIONS_BY_WEEKDAY[weekday];
        let count_in = |days: &[u32]| days.iter().filter(|&&length| length == actions).count() as i64;
        let turn = i64::from(week) * count_in(&ACTIONS_BY_WEEKDAY) + count_in(&ACTIONS_BY_WEEKDAY[..weekday]);
        let entries: Vec<&Entry> = pool::entries()[..DAILY_ENTRIES].iter().filter(|e| e.actions == actions).collect();
        entries[turn.rem_euclid(entries.len() as i64) as usize]
    }
}

/// The dates whose puzzles are solved. Streaks are worked out from it, so a wrong clock cannot reset one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Calendar(BTreeSet<Day>);

impl Calendar {
    pub fn is_solved(&self, day: Day) -> bool {
        self.0.contains(&day)
    }

    pub fn days(&self) -> impl Iterator<Item = Day> {
        self.0.iter().copied()
    }

    pub fn solve(&mut self, day: Day) {
        self.0.insert(day);
    }

    /// The first and last day of each unbroken run.
    fn runs(&self) -> Vec<(Day, Day)> {
        let days: Vec<Day> = self.0.iter().copied().collect();
        days.chunk_by(|day, next| day.plus(1) == *next).map(|run| (run[0], run[run.len() - 1])).collect()
    }

    /// The run that reaches today or yesterday. A journey west can put its end at tomorrow, but no later.
    pub fn streak(&self, today: Day) -> u32 {
        let is_current = |&(first, last): &(Day, Day)| first <= today.plus(1) && last >= today.plus(-1);
        self.runs().into_iter().find(is_current).map_or(0, |(first, last)| run_length((first, last.min(today.plus(1)))))
    }

    pub fn best_streak(&self) -> u32 {
        self.runs().into_iter().map(run_length).max().unwrap_or(0)
    }

    /// A recent missed day that would mend a streak.
    pub fn day_to_catch_up(&self, today: Day) -> Option<Day> {
        let mut recent = (1..=CATCH_UP_DAYS).rev().map(|back| today.plus(-back));
        recent.find(|&day| !self.is_solved(day) && self.is_solved(day.plus(-1)))
    }

    pub(super) fn merge(&mut self, other: Calendar) {
        self.0.extend(other.0);
    }
}

fn run_length((first, last): (Day, Day)) -> u32 {
    last.0.abs_diff(first.0) + 1
}
