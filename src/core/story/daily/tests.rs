use std::collections::HashSet;

use super::{Calendar, DAILY_ENTRIES, Day};
use crate::core::random::scramble;
use crate::core::story::pool;

const LEAP_DAY_2028_NOON: i64 = 1_835_438_400;

fn calendar(days: impl IntoIterator<Item = i32>) -> Calendar {
    Calendar(days.into_iter().map(Day).collect())
}

#[test]
fn any_clock_gives_a_puzzle() {
    for time in [i64::MIN, -1, 0, i64::MAX] {
        assert!((2..=5).contains(&Day::at(time, 3600).puzzle().actions));
    }
}

/// Players on different releases must meet the same puzzle on the same date.
#[test]
fn the_daily_puzzles_never_change() {
    let days = (0..DAILY_ENTRIES as i32 * 2).map(|days| Day::at(LEAP_DAY_2028_NOON, 0).plus(days));
    let bytes = days.flat_map(|day| day.puzzle().id().bytes());
    assert_eq!(bytes.fold(0, |sum, byte| scramble(sum ^ u64::from(byte))), 12_753_260_947_438_088_124);
    assert!(pool::entries().len() >= DAILY_ENTRIES);
}

#[test]
fn no_puzzle_returns_within_two_years() {
    assert_eq!((20_000..20_731).map(|day| Day(day).puzzle().id()).collect::<HashSet<_>>().len(), 731);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = calendar([1, 2, 3, 4, 10, 11]);
    assert_eq!([11, 12, 13].map(|today| solved.streak(Day(today))), [2, 2, 0]);
    assert_eq!(solved.best_streak(), 4);
}

#[test]
fn a_wrong_clock_loses_nothing() {
    let mut solved = calendar([100, 101, 102]);
    assert_eq!((solved.streak(Day(0)), solved.best_streak()), (0, 3));
    assert_eq!(solved.streak(Day(101)), 3, "a journey west");
    solved.solve(Day(5000));
    assert_eq!(solved.streak(Day(4635)), 0, "a date solved a year ahead");
    solved.solve(Day(103));
    assert_eq!(solved.streak(Day(103)), 4);
}

#[test]
fn dates_lost_to_a_journey_can_be_caught_up() {
    let (mut solved, today) = (calendar([100, 101]), Day(104));
    while let Some(day) = solved.day_to_catch_up(today) {
        solved.solve(day);
    }
    assert_eq!(solved.streak(today), 4);
    assert_eq!(calendar([100]).day_to_catch_up(today), None);
}
