//! A run of chapters, and which of their steps the player has reached.

mod identity;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use super::chapter::{Activity, Background, Chapter, Step};
use super::progress::{Mark, Progress};

const FILES: [&str; 5] = [
    include_str!("../../../../data/story/chapter_1.json"),
    include_str!("../../../../data/story/chapter_2.json"),
    include_str!("../../../../data/story/chapter_3.json"),
    include_str!("../../../../data/story/chapter_4.json"),
    include_str!("../../../../data/story/chapter_5.json"),
];

/// The ids of the steps that the story had in its first edition.
const FIRST_EDITION: &str = include_str!("../../../../data/story/first-edition.txt");

static STORY: LazyLock<Arc<Campaign>> = LazyLock::new(|| {
    let read = |file: &str| Chapter::from_json(file.as_bytes()).expect("embedded chapters are checked by tests").value;
    Arc::new(Campaign::of_story(FILES.map(read).into()))
});

#[derive(Debug)]
pub(crate) struct Campaign {
    pub chapters: Vec<Chapter>,
    /// False for a chapter opened from a file, in which nothing is locked.
    pub is_the_story: bool,
    /// By chapter, then by step.
    keys: Vec<Vec<String>>,
}

/// A step's place in a campaign. Places sort in playing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub chapter: usize,
    pub step: usize,
}

/// Counts over a chapter's puzzles and matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally {
    pub total: usize,
    pub solved: usize,
    pub unaided: usize,
}

impl Campaign {
    pub fn story() -> Arc<Campaign> {
        Arc::clone(&STORY)
    }

    fn of_story(chapters: Vec<Chapter>) -> Campaign {
        let ids = |chapter: &Chapter| chapter.steps.iter().map(|step| step.id.clone()).collect();
        Campaign { keys: chapters.iter().map(ids).collect(), chapters, is_the_story: true }
    }

    pub fn of_file(chapter: Chapter) -> Arc<Campaign> {
        Arc::new(Campaign { keys: vec![identity::keys(&chapter)], chapters: vec![chapter], is_the_story: false })
    }

    /// The scene of a step, or of the end.
    pub fn scene_at(&self, place: Option<Place>) -> Background {
        let last = || self.chapters.last()?.steps.iter().rfind(|step| matches!(step.activity, Activity::Dialog(_)));
        place.map(|place| self.step(place)).or_else(last).map(|step| step.background).unwrap_or_default()
    }

    pub fn step(&self, place: Place) -> &Step {
        &self.chapters[place.chapter].steps[place.step]
    }

    pub fn places_in(&self, chapter: usize) -> impl DoubleEndedIterator<Item = Place> + use<> {
        (0..self.chapters[chapter].steps.len()).map(move |step| Place { chapter, step })
    }

    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place> {
        (0..self.chapters.len()).flat_map(|chapter| self.places_in(chapter))
    }

    /// The steps that lead to the end, without the optional ones.
    pub fn way_through(&self) -> impl DoubleEndedIterator<Item = Place> {
        self.places().filter(|&place| !self.step(place).is_optional)
    }

    /// An optional step leads only to another.
    pub fn after(&self, place: Place) -> Option<Place> {
        self.places().find(|&other| other > place && self.step(other).is_optional == self.step(place).is_optional)
    }

    /// What the step's progress is kept under.
    pub fn key(&self, place: Place) -> String {
        self.keys[place.chapter][place.step].clone()
    }

    /// Takes over what the first release kept under a file's title, unless another chapter has. `is_in_use` knows
    /// of keys that have no progress yet, such as an unfinished match's.
    pub fn claim_former_progress(&self, progress: &mut Progress, is_in_use: impl Fn(&str) -> bool) {
        for place in self.places() {
            let chapter = &self.chapters[place.chapter];
            let former = identity::former_key(chapter, self.step(place));
            if !self.is_the_story && chapter.id.is_none() && (progress.knows(&former) || is_in_use(&former)) {
                progress.bequeath(former, self.key(place));
            }
        }
    }

    pub fn mark(&self, place: Place, progress: &Progress) -> Mark {
        progress.mark(&self.key(place))
    }

    /// The step after the furthest one passed, so a step added to an earlier chapter locks nothing.
    /// `None` once the last step is passed.
    pub fn frontier(&self, progress: &Progress) -> Option<Place> {
        match self.way_through().rfind(|&place| self.mark(place, progress) > Mark::Open) {
            Some(furthest) => self.after(furthest),
            None => self.way_through().next(),
        }
    }

    /// The last step that may be opened, or `None` if all may.
    pub fn last_unlocked(&self, progress: &Progress) -> Option<Place> {
        let frontier = self.frontier(progress).filter(|_| self.is_the_story)?;
        Some(self.reached_in_first_edition(progress).map_or(frontier, |reached| reached.max(frontier)))
    }

    /// The step that was next when the story was shorter. Those put in before it must not lock it again.
    fn reached_in_first_edition(&self, progress: &Progress) -> Option<Place> {
        let furthest = self.way_through().rfind(|&place| progress.was_passed_in_first_edition(&self.key(place)))?;
        let was_there = |place: Place| FIRST_EDITION.split_whitespace().any(|id| id == self.step(place).id);
        self.way_through().find(|&place| place > furthest && was_there(place))
    }

    /// Whether a step may be opened, given [`Campaign::last_unlocked`].
    pub fn is_open(&self, place: Place, last_unlocked: Option<Place>) -> bool {
        last_unlocked.is_none_or(|last| place <= last && !self.step(place).is_optional)
    }

    /// Optional steps count once they are open.
    pub fn tally(&self, chapter: usize, progress: &Progress) -> Tally {
        let is_all_open = self.last_unlocked(progress).is_none();
        let is_played = |&place: &Place| {
            let step = self.step(place);
            matches!(step.activity, Activity::Puzzle(_) | Activity::Match(_)) && (is_all_open || !step.is_optional)
        };
        let marks: Vec<Mark> = self.places_in(chapter).filter(is_played).map(|at| self.mark(at, progress)).collect();
        let at_least = |least: Mark| marks.iter().filter(|&&mark| mark >= least).count();
        Tally { total: marks.len(), solved: at_least(Mark::Done), unaided: at_least(Mark::Unaided) }
    }
}
