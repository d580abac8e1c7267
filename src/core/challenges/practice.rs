//! Puzzles of one theme or on one terrain, at about the player's level.

use std::collections::BTreeSet;

use super::journal::Journal;
use crate::core::json::name_of;
use crate::core::story::pool::{self, Entry};
use crate::core::story::study::Theme;
use crate::core::wachesaw::Effect;

/// Practice starts this far below the player's rating, and rises by a step with each puzzle solved.
const KINDNESS: usize = 200;
const STEP: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Theme(Theme),
    Terrain(Effect),
}

impl Topic {
    pub const ALL: [Topic; 11] = [
        Topic::Theme(Theme::Race),
        Topic::Theme(Theme::Fork),
        Topic::Theme(Theme::Defence),
        Topic::Theme(Theme::Swap),
        Topic::Theme(Theme::Sacrifice),
        Topic::Theme(Theme::Quiet),
        Topic::Theme(Theme::Zugzwang),
        Topic::Terrain(Effect::River),
        Topic::Terrain(Effect::Bluff),
        Topic::Terrain(Effect::Marsh),
        Topic::Terrain(Effect::Fire),
    ];

    fn id(self) -> &'static str {
        match self {
            Topic::Theme(theme) => name_of(&Theme::NAMES, theme),
            Topic::Terrain(effect) => name_of(&Effect::NAMES, effect),
        }
    }

    /// Each with its line's number, which lasts, since pools only grow at the end.
    pub fn entries(self) -> impl Iterator<Item = (usize, &'static Entry)> {
        let pool = if matches!(self, Topic::Theme(_)) { pool::entries() } else { pool::on_terrain() };
        pool.iter().enumerate().filter(move |(_, entry)| match self {
            Topic::Theme(theme) => entry.theme == theme,
            Topic::Terrain(effect) => entry.rules().has_terrain(effect),
        })
    }

    pub fn solved(self, journal: &Journal) -> usize {
        journal.practised.get(self.id()).map_or(0, BTreeSet::len)
    }
}

/// One sitting of practice, at one of its puzzles.
#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub topic: Topic,
    pub entry: &'static Entry,
    /// The numbers of this sitting's puzzles, this one last.
    met: Vec<usize>,
}

impl Drill {
    pub fn start(topic: Topic, journal: &Journal, rating: u16) -> Drill {
        Drill::after(Vec::new(), topic, journal, rating)
    }

    pub fn next(&self, journal: &Journal, rating: u16) -> Drill {
        Drill::after(self.met.clone(), self.topic, journal, rating)
    }

    /// Unsolved puzzles come before solved ones, and none returns in a sitting until all have been met.
    fn after(mut met: Vec<usize>, topic: Topic, journal: &Journal, rating: u16) -> Drill {
        let target = usize::from(rating).saturating_sub(KINDNESS) + STEP * topic.solved(journal);
        let is_solved = |number| journal.practised.get(topic.id()).is_some_and(|solved| solved.contains(&number));
        let rank = |&(number, entry): &(usize, &Entry)| {
            (met.iter().rposition(|&own| own == number), is_solved(number), target.abs_diff(entry.rating.into()))
        };
        let (number, entry) = topic.entries().min_by_key(rank).expect("a topic has puzzles");
        met.push(number);
        Drill { topic, entry, met }
    }

    pub fn solve(&self, journal: &mut Journal) {
        journal.practised.entry(self.topic.id().to_owned()).or_default().extend(self.met.last());
    }
}
