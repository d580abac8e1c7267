//! Dates and the pool's puzzles, in the player's words.

use std::sync::Arc;

use crate::core::challenges::practice::Topic;
use crate::core::story::daily::Day;
use crate::core::story::pool::Entry;
use crate::core::story::puzzle::Puzzle;
use crate::core::story::study::Theme;
use crate::core::wachesaw::Effect;
use crate::core::wachesaw::Goal;
use crate::ui::Icon;

const WEEKDAYS: [&str; 7] = [
    text!("calendar.monday"),
    text!("calendar.tuesday"),
    text!("calendar.wednesday"),
    text!("calendar.thursday"),
    text!("calendar.friday"),
    text!("calendar.saturday"),
    text!("calendar.sunday"),
];
const MONTHS: [&str; 12] = [
    text!("calendar.january"),
    text!("calendar.february"),
    text!("calendar.march"),
    text!("calendar.april"),
    text!("calendar.may"),
    text!("calendar.june"),
    text!("calendar.july"),
    text!("calendar.august"),
    text!("calendar.september"),
    text!("calendar.october"),
    text!("calendar.november"),
    text!("calendar.december"),
];

pub(super) fn weekday(day: Day) -> &'static str {
    WEEKDAYS[day.weekday()]
}

/// `Friday 25 December`.
pub(in crate::app) fn date(day: Day) -> String {
    let (_, month, number) = day.date();
    text!("calendar.date", weekday = weekday(day), number, month = MONTHS[month])
}

/// `25 December`.
pub(in crate::app) fn short_date(day: Day) -> String {
    let (_, month, number) = day.date();
    text!("calendar.short_date", number, month = MONTHS[month])
}

/// `December 2026`.
pub(super) fn month(day: Day) -> String {
    let (year, month, _) = day.date();
    text!("calendar.month_and_year", month = MONTHS[month], year)
}

pub(super) fn days(count: u32) -> String {
    if count == 1 { text!("daily.one_day").to_owned() } else { text!("daily.count_days", count) }
}

/// What a puzzle asks, for a list: "Win in 2".
pub(super) fn task(puzzle: &Puzzle) -> String {
    let count = puzzle.deadline();
    match puzzle.goal {
        Goal::Survive => text!("story.survive_for", count),
        Goal::Reach { square, .. } => text!("story.reach_in", square, count),
        Goal::Any | Goal::CaptureChief | Goal::CrossPiece => text!("story.win_in", count),
    }
}

pub(in crate::app) fn grade(entry: &Entry) -> &'static str {
    match entry.rating {
        ..800 => text!("puzzle.easy"),
        800..1200 => text!("puzzle.medium"),
        1200..1600 => text!("puzzle.hard"),
        1600.. => text!("puzzle.very_hard"),
    }
}

/// The entry's puzzle, with its theme as the first hint.
pub(super) fn hinted_puzzle(entry: &Entry) -> Arc<Puzzle> {
    let hint = match entry.theme {
        Theme::Swap => text!("puzzle.begin_with_swap"),
        Theme::Sacrifice => text!("puzzle.be_ready_to_give"),
        Theme::Zugzwang => text!("puzzle.your_opponent_may_not"),
        Theme::Defence => text!("puzzle.your_opponent_threatens"),
        Theme::Fork => text!("puzzle.look_for_way"),
        Theme::Race => text!("puzzle.your_opponent_has_win"),
        Theme::Quiet => text!("puzzle.begin_quietly"),
    };
    Arc::new(Puzzle { hint: Some(hint.to_owned()), ..entry.puzzle() })
}

/// Its icon, its name, and what it is about.
pub(in crate::app) fn topic(topic: Topic) -> (Icon, &'static str, &'static str) {
    match topic {
        Topic::Theme(Theme::Race) => (Icon("flag"), text!("practice.race"), text!("practice.race_about")),
        Topic::Theme(Theme::Fork) => (Icon("target"), text!("practice.fork"), text!("practice.fork_about")),
        Topic::Theme(Theme::Defence) => (Icon("warning"), text!("practice.defence"), text!("practice.defence_about")),
        Topic::Theme(Theme::Swap) => (Icon("swap"), text!("practice.swap"), text!("practice.swap_about")),
        Topic::Theme(Theme::Sacrifice) => {
            (Icon("star"), text!("practice.sacrifice"), text!("practice.sacrifice_about"))
        }
        Topic::Theme(Theme::Quiet) => (Icon("eye"), text!("practice.quiet"), text!("practice.quiet_about")),
        Topic::Theme(Theme::Zugzwang) => (Icon("lock"), text!("practice.zugzwang"), text!("practice.zugzwang_about")),
        Topic::Terrain(Effect::Bluff) => (Icon("peak"), text!("practice.bluff"), text!("practice.bluff_about")),
        Topic::Terrain(Effect::Marsh) => (Icon("reeds"), text!("practice.marsh"), text!("practice.marsh_about")),
        Topic::Terrain(Effect::Fire) => (Icon("flame"), text!("practice.fire"), text!("practice.fire_about")),
        Topic::Terrain(_) => (Icon("waves"), text!("practice.river"), text!("practice.river_about")),
    }
}
