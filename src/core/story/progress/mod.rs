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
    pub daily: Calendar,
    pub endless: Endless,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StepRecord {
    mark: Mark,
    failures: u32,
}

/// How well a step went. A later, worse result never replaces a better one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    #[default]
    Open,
    Skipped,
    Done,
    /// Solved at the first try of a visit, with no hint and no undo.
    Unaided,
}

impl Progress {
    pub fn mark(&self, id: &str) -> Mark {
        self.steps.get(id).map_or(Mark::Open, |record| record.mark)
    }

    pub fn award(&mut self, id: &str, mark: Mark) {
        let record = self.steps.entry(id.to_owned()).or_default();
        record.mark = record.mark.max(mark);
    }

    pub fn count_failure(&mut self, id: &str) {
        let record = self.steps.entry(id.to_owned()).or_default();
        record.failures = record.failures.saturating_add(1);
    }

    /// A step that was passed before may always be passed again.
    pub fn may_skip(&self, id: &str) -> bool {
        self.steps.get(id).is_some_and(|record| record.mark > Mark::Open || record.failures >= FAILURES_BEFORE_SKIP)
    }

    /// Takes in another tab's or a backup's progress. Order and repetition make no difference.
    pub fn merge(&mut self, other: Progress) {
        for (id, theirs) in other.steps {
            let ours = self.steps.entry(id).or_default();
            *ours = StepRecord { mark: ours.mark.max(theirs.mark), failures: ours.failures.max(theirs.failures) };
        }
        self.daily.merge(other.daily);
        self.endless.merge(other.endless);
    }
}
