//! The proved puzzles that daily and endless play draw on.

use std::fmt;
use std::sync::LazyLock;

use super::puzzle::Puzzle;
use super::study::Theme;
use crate::core::Game;
use crate::core::json::name_of;

use crate::core::wachesaw::{Goal, Rules};

const FILE: &str = include_str!("../../../data/puzzles/pool.tsv");

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let lines = FILE.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| Entry::read(line).expect("the embedded pool is checked by tests")).collect()
});

/// A Classic position in which the side to move wins, either way, in exactly `actions`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub position: String,
    pub actions: u32,
    /// How hard it is, on the scale of the player's rating.
    pub rating: u16,
    /// The most telling one.
    pub theme: Theme,
}

pub(crate) fn entries() -> &'static [Entry] {
    &ENTRIES
}

impl Entry {
    fn read(line: &str) -> Option<Entry> {
        let mut fields = line.split('\t');
        let position = fields.next()?.to_owned();
        let (actions, rating, theme) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?, fields.next()?);
        let theme = Theme::NAMES.iter().find(|(name, _)| *name == theme)?.1;
        Some(Entry { position, actions, rating, theme })
    }

    /// It does not depend on the entry's place in the pool.
    pub fn id(&self) -> &str {
        &self.position
    }

    pub fn puzzle(&self) -> Puzzle {
        let rules = Rules::classic();
        let start = rules.read_position(&self.position).expect("the embedded pool is checked by tests");
        Puzzle::plain(rules, start, Goal::Any, self.actions)
    }
}

/// One line of the pool file.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let theme = name_of(&Theme::NAMES, self.theme);
        write!(f, "{}\t{}\t{}\t{theme}", self.position, self.actions, self.rating)
    }
}
