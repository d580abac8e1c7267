//! Playing a submitted result again, against the same replies that the game itself gives.

#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

use super::challenges::weekly::Week;
use super::online::{DailyEntry, WeeklyEntry};
use super::problem::quoted;
use super::search::{SLICE_NODES, Thinker};
use super::story::attempt::Attempt;
use super::story::daily::Day;
use super::story::puzzle::Ending;
use super::wachesaw::{Action, Rules};
use super::{Game, Side};

/// A slow device hurries its rival, but not before it has searched this much.
const FEWEST_NODES: u32 = 20_000;

fn read(rules: &Rules, text: &str) -> Result<Action, String> {
    rules.read_action(text).map_err(|_| cannot_be_played(text))
}

fn cannot_be_played(text: &str) -> String {
    format!("{} cannot be played", quoted(text))
}

pub(crate) fn daily(entry: &DailyEntry) -> Result<(), String> {
    let mut attempt = Attempt::new(Arc::new(Day::at(0, 0).plus(entry.day).puzzle().puzzle()));
    for text in &entry.actions {
        if !attempt.play(read(&attempt.puzzle().rules, text)?) {
            return Err(cannot_be_played(text));
        }
        while attempt.is_thinking() {
            attempt.think(u32::MAX);
        }
        attempt.play_reply();
    }
    (attempt.ending() == Some(Ending::Solved)).then_some(()).ok_or_else(|| "it does not solve the puzzle".to_owned())
}

pub(crate) fn weekly(entry: &WeeklyEntry) -> Result<(), String> {
    let (week, seed) = (Week(entry.week), entry.seed.parse().map_err(|_| "the seed is not a number")?);
    let mut record = week.game();
    record.seed = seed;
    for text in &entry.actions {
        let (rules, position) = (record.timeline.rules(), *record.timeline.position());
        let action = read(rules, text)?;
        let is_rivals = record.timeline.outcome().is_none() && position.side_to_move() == Side::Black;
        // A swap has two forms.
        let is_same = |choice| rules.write_action(&position, choice) == rules.write_action(&position, action);
        if is_rivals && !may_choose(week.rival().think(&record.timeline, record.turn_seed()), is_same) {
            return Err(format!("{} would not have played {}", week.rival().name, quoted(text)));
        }
        record.timeline.play(action).map_err(|_| cannot_be_played(text))?;
    }
    let is_won = record.timeline.outcome().is_some_and(|outcome| outcome.winner == Some(Side::White));
    is_won.then_some(()).ok_or_else(|| "it does not win the game".to_owned())
}

fn may_choose(mut thinker: Thinker<Rules>, is_meant: impl Fn(Action) -> bool) -> bool {
    let mut choice = thinker.step(FEWEST_NODES);
    while choice.is_none() && !is_meant(thinker.hurry()) {
        choice = thinker.step(SLICE_NODES);
    }
    choice.is_none_or(is_meant)
}
