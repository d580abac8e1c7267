//! The player's own mistakes, kept as puzzles for later days.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::kit::store::Document;
use crate::core::sorting::Sorting;
use crate::core::story::daily::Day;

/// How long a drill rests after each day on which it is solved at the first try. After the last it is learnt.
const RESTS: [i32; 3] = [1, 3, 7];
/// Past this many, the learnt ones go first, and then the oldest.
const MOST_DRILLS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Practice {
    /// By the position in which the mistake was made.
    drills: BTreeMap<String, Drill>,
}

/// Ordered so that the one with more tries behind it is the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::app) struct Drill {
    tries: u32,
    streak: usize,
    due: Day,
    /// As text that could be pasted. Its last action is the mistake.
    pub game: String,
    pub better: String,
}

impl Drill {
    fn is_learnt(&self) -> bool {
        self.streak > RESTS.len()
    }
}

impl Practice {
    pub fn add(&mut self, id: String, game: String, better: String, today: Day) {
        let tries = self.drills.get(&id).map_or(0, |earlier| earlier.tries.saturating_add(1));
        self.drills.insert(id, Drill { tries, streak: 0, due: today, game, better });
        self.trim();
    }

    pub fn get(&self, id: &str) -> Option<&Drill> {
        self.drills.get(id)
    }

    /// The ids of the drills for `today`, the longest waiting first.
    pub fn due(&self, today: Day) -> Vec<String> {
        let mut due: Vec<_> =
            self.drills.iter().filter(|(_, drill)| !drill.is_learnt() && drill.due <= today).collect();
        due.order_by(|(_, drill)| drill.due);
        due.into_iter().map(|(id, _)| id.clone()).collect()
    }

    /// Notes the first try of a day. A drill that was failed starts again tomorrow.
    pub fn record(&mut self, id: &str, is_solved: bool, today: Day) {
        let Some(drill) = self.drills.get_mut(id).filter(|drill| drill.due <= today) else { return };
        let rest = if is_solved { RESTS.get(drill.streak).copied().unwrap_or(0) } else { 1 };
        drill.streak = if is_solved { drill.streak.saturating_add(1) } else { 0 };
        (drill.tries, drill.due) = (drill.tries.saturating_add(1), today.plus(rest));
    }

    fn trim(&mut self) {
        let mut ranked: Vec<_> =
            self.drills.iter().map(|(id, drill)| (!drill.is_learnt(), drill.due, id.clone())).collect();
        ranked.sort();
        for (.., id) in &ranked[..ranked.len().saturating_sub(MOST_DRILLS)] {
            self.drills.remove(id);
        }
    }
}

impl Document for Practice {
    const KEY: &str = "practice";
    const NAME: &str = text!("practice.mistakes_to_practise");
    const VERSION: u32 = 1;

    /// It trims nothing, as an import only adds.
    fn merge(&mut self, imported: Practice) {
        for (id, theirs) in imported.drills {
            if self.drills.get(&id).is_none_or(|ours| *ours < theirs) {
                self.drills.insert(id, theirs);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drill_returns_after_longer_rests_until_it_is_learnt_or_failed() {
        let (first, mut practice) = (Day::at(0, 0), Practice::default());
        practice.add("a".to_owned(), String::new(), String::new(), first);
        let fresh = practice.clone();
        let days_asked = |practice: &mut Practice, fails_on: i32| -> Vec<i32> {
            let is_asked = |&day: &i32| {
                let is_due = !practice.due(first.plus(day)).is_empty();
                practice.record("a", day != fails_on, first.plus(day));
                is_due
            };
            (0..40).filter(is_asked).collect()
        };
        assert_eq!(days_asked(&mut fresh.clone(), 4), [0, 1, 4, 5, 6, 9, 16]);
        assert_eq!(days_asked(&mut practice, -1), [0, 1, 4, 11]);
        let mut merged = fresh.clone();
        merged.merge(practice.clone());
        practice.merge(fresh);
        assert!(merged == practice && merged.due(first.plus(99)).is_empty());
    }
}
