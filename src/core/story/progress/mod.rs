//! What the player has done. Every part only grows, so two copies merge without loss.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::daily::Calendar;
use super::endless::Endless;

/// A step may be skipped after this many failures.
pub(crate) const FAILURES_BEFORE_SKIP: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// By step id. Ids that no chapter has any longer are kept.
    steps: BTreeMap<String, StepRecord>,
    /// The key that has taken over each key of the first release's kind.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    heirs: BTreeMap<String, String>,
    pub daily: Calendar,
    pub endless: Endless,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StepRecord {
    /// False in what the first release wrote, when the story had fewer steps.
    is_of_second_edition: bool,
    mark: Mark,
    failures: u32,
    /// An attempt lasts until the puzzle is solved, over any number of visits and windows.
    attempts_ended: u32,
    /// The number, from 1, of the last attempt that had a failure, a hint or an undo.
    last_aided_attempt: u32,
}

impl StepRecord {
    fn merge(&mut self, other: StepRecord) {
        self.is_of_second_edition &= other.is_of_second_edition;
        self.mark = self.mark.max(other.mark);
        self.failures = self.failures.max(other.failures);
        self.attempts_ended = self.attempts_ended.max(other.attempts_ended);
        self.last_aided_attempt = self.last_aided_attempt.max(other.last_aided_attempt);
    }
}

/// How well a step went. A later, worse result never replaces a better one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    #[default]
    Open,
    Skipped,
    Done,
    /// Solved in an attempt with no failure, hint or undo.
    Unaided,
}

impl Progress {
    pub fn mark(&self, id: &str) -> Mark {
        self.steps.get(id).map_or(Mark::Open, |record| record.mark)
    }

    pub fn was_passed_in_first_edition(&self, id: &str) -> bool {
        self.steps.get(id).is_some_and(|record| !record.is_of_second_edition && record.mark > Mark::Open)
    }

    pub fn knows(&self, id: &str) -> bool {
        self.steps.contains_key(id)
    }

    fn record_mut(&mut self, id: &str) -> &mut StepRecord {
        let fresh = StepRecord { is_of_second_edition: true, ..StepRecord::default() };
        self.steps.entry(self.current_key(id).to_owned()).or_insert(fresh)
    }

    pub fn award(&mut self, id: &str, mark: Mark) {
        let record = self.record_mut(id);
        record.mark = record.mark.max(mark);
    }

    pub fn count_failure(&mut self, id: &str) {
        let record = self.record_mut(id);
        record.failures = record.failures.saturating_add(1);
    }

    /// Whether the attempt under way has had a failure, a hint or an undo.
    pub fn is_aided(&self, id: &str) -> bool {
        self.steps.get(id).is_some_and(|record| record.last_aided_attempt > record.attempts_ended)
    }

    pub fn count_aid(&mut self, id: &str) {
        let record = self.record_mut(id);
        record.last_aided_attempt = record.attempts_ended.saturating_add(1);
    }

    /// Ends the attempt, with a star if it was not aided.
    pub fn solve(&mut self, id: &str) {
        self.award(id, if self.is_aided(id) { Mark::Done } else { Mark::Unaided });
        let record = self.record_mut(id);
        record.attempts_ended = record.attempts_ended.saturating_add(1);
    }

    /// The first to ask gets what is kept under `former`, and whatever comes to it later.
    pub fn bequeath(&mut self, former: String, heir: String) {
        let record = self.steps.get(&former).copied();
        if *self.heirs.entry(former).or_insert_with(|| heir.clone()) == heir {
            record.into_iter().for_each(|record| self.record_mut(&heir).merge(record));
        }
    }

    /// The key itself, or its heir.
    pub fn current_key<'a>(&'a self, key: &'a str) -> &'a str {
        self.heirs.get(key).map_or(key, String::as_str)
    }

    /// A step that was passed before may always be passed again.
    pub fn may_skip(&self, id: &str) -> bool {
        self.steps.get(id).is_some_and(|record| record.mark > Mark::Open || record.failures >= FAILURES_BEFORE_SKIP)
    }

    /// Takes in another tab's or a backup's progress. Order and repetition make no difference.
    pub fn merge(&mut self, other: Progress) {
        for (id, theirs) in other.steps {
            self.steps.entry(id).or_insert(theirs).merge(theirs);
        }
        for (former, theirs) in other.heirs {
            let ours = self.heirs.entry(former).or_insert_with(|| theirs.clone());
            *ours = theirs.min(ours.clone());
        }
        self.daily.merge(other.daily);
        self.endless.merge(other.endless);
    }
}
