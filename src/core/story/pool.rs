//! The proved puzzles that daily and endless play draw on.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::puzzle::Puzzle;
use super::study::Theme;
use crate::core::Game;
use crate::core::json::name_of;

use crate::core::wachesaw::{Goal, Rules};

static CLASSIC: LazyLock<Vec<Entry>> = LazyLock::new(|| read(include_str!("../../../data/puzzles/pool.tsv")));
static ON_TERRAIN: LazyLock<Vec<Entry>> = LazyLock::new(|| read(include_str!("../../../data/puzzles/terrain.tsv")));
static MAPS: LazyLock<Vec<(&str, Arc<Rules>)>> =
    LazyLock::new(|| Rules::built_in_names().filter_map(|name| Some((name, Rules::built_in(name)?))).collect());

/// A position in which the side to move wins, either way, in exactly `actions`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub position: String,
    pub actions: u32,
    /// How hard it is, on the scale of the player's rating.
    pub rating: u16,
    /// The most telling one.
    pub theme: Theme,
    /// The name of a built-in map, unless it is Classic.
    pub map: Option<&'static str>,
}

pub(crate) fn entries() -> &'static [Entry] {
    &CLASSIC
}

/// Puzzles that would go otherwise on flat ground.
pub(crate) fn on_terrain() -> &'static [Entry] {
    &ON_TERRAIN
}

fn read(file: &'static str) -> Vec<Entry> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| Entry::read(line).expect("the embedded pool is checked by tests")).collect()
}

impl Entry {
    fn read(line: &'static str) -> Option<Entry> {
        let mut fields = line.split('\t');
        let position = fields.next()?.to_owned();
        let (actions, rating, theme) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?, fields.next()?);
        let theme = Theme::NAMES.iter().find(|(name, _)| *name == theme)?.1;
        Some(Entry { position, actions, rating, theme, map: fields.next() })
    }

    /// It does not depend on the entry's place in the pool.
    pub fn id(&self) -> &str {
        &self.position
    }

    pub fn rules(&self) -> Arc<Rules> {
        let named = |map| MAPS.iter().find(|(name, _)| *name == map).expect("the embedded pool is checked by tests");
        self.map.map_or_else(Rules::classic, |map| Arc::clone(&named(map).1))
    }

    pub fn puzzle(&self) -> Puzzle {
        let rules = self.rules();
        let start = rules.read_position(&self.position).expect("the embedded pool is checked by tests");
        Puzzle::plain(rules, start, Goal::Any, self.actions)
    }
}

/// One line of the pool file.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let theme = name_of(&Theme::NAMES, self.theme);
        write!(f, "{}\t{}\t{}\t{theme}", self.position, self.actions, self.rating)?;
        self.map.map_or(Ok(()), |map| write!(f, "\t{map}"))
    }
}
