//! What the player has done in the challenges. Every part only grows, so two copies merge without loss.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::weekly::Week;
use crate::core::story::daily::Day;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Journal {
    /// Each day's best puzzle run.
    pub runs: Highest<Day, u32>,
    /// By topic, the numbers of the puzzles that were solved.
    pub practised: BTreeMap<String, BTreeSet<usize>>,
    pub weeks: Highest<Week, Medal>,
    pub dailies: BTreeMap<Day, DailyResult>,
    pub lessons: Highest<String, Learning>,
    /// At the end of each day: how many puzzles had been rated, and the rating.
    pub puzzle_ratings: Highest<Day, (u32, u16)>,
    /// The built-in maps and modes in which the computer has been beaten.
    pub conquests: BTreeSet<String>,
    /// When each was first earned.
    pub achievements: BTreeMap<String, Day>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Medal {
    Tried,
    Won,
    Unaided,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Learning {
    /// It was offered and not taken, so it is not offered again.
    PassedOver,
    Done,
}

/// How a daily puzzle went, up to its first solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DailyResult {
    pub is_solved: bool,
    pub failures: u32,
    pub hints: u32,
}

/// A map in which a value is only ever replaced by a higher one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Highest<K: Ord, V>(BTreeMap<K, V>);

impl<K: Ord, V> Default for Highest<K, V> {
    fn default() -> Self {
        Highest(BTreeMap::new())
    }
}

impl<K: Ord, V: Ord + Copy> Highest<K, V> {
    pub fn get(&self, key: &K) -> Option<V> {
        self.0.get(key).copied()
    }

    pub fn raise(&mut self, key: K, value: V) {
        self.0.entry(key).and_modify(|own| *own = value.max(*own)).or_insert(value);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, V)> {
        self.0.iter().map(|(key, &value)| (key, value))
    }

    fn merge(&mut self, other: Highest<K, V>) {
        other.0.into_iter().for_each(|(key, value)| self.raise(key, value));
    }
}

impl Journal {
    /// The best puzzle run since a day, or ever.
    pub fn best_run(&self, since: Option<Day>) -> u32 {
        self.runs.iter().filter(|&(&day, _)| Some(day) >= since).map(|(_, solved)| solved).max().unwrap_or(0)
    }

    /// Playing a solved daily puzzle again changes nothing.
    pub fn note_daily(&mut self, day: Day, change: impl FnOnce(&mut DailyResult)) {
        let result = self.dailies.entry(day).or_default();
        if !result.is_solved {
            change(result);
        }
    }

    /// Order and repetition make no difference.
    pub fn merge(&mut self, other: Journal) {
        let Journal { runs, practised, weeks, dailies, lessons, puzzle_ratings, conquests, achievements } = other;
        self.runs.merge(runs);
        self.weeks.merge(weeks);
        self.lessons.merge(lessons);
        self.puzzle_ratings.merge(puzzle_ratings);
        self.conquests.extend(conquests);
        for (topic, solved) in practised {
            self.practised.entry(topic).or_default().extend(solved);
        }
        // Of two solutions, the smoother was probably the second look.
        for (day, result) in dailies {
            self.dailies.entry(day).and_modify(|own| *own = result.max(*own)).or_insert(result);
        }
        for (id, day) in achievements {
            self.achievements.entry(id).and_modify(|own| *own = day.min(*own)).or_insert(day);
        }
    }
}
