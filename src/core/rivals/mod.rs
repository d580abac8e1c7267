//! Opponents with a face and a style, from `data/rivals.json`, and the player's climb among them.

mod ladder;
mod mind;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer};

use super::game::{Game, Side};
use super::json::normal_name;
use super::record::{Player, Record};
use super::search::{Level, Score};
use crate::core::json;
pub(crate) use ladder::{Bout, Ladder, Marks};
use mind::Mind;
pub(crate) use mind::{Manner, Mannered};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rival {
    /// In files and commands, and the name of the portrait.
    pub id: String,
    pub name: String,
    pub about: String,
    pub rating: u16,
    /// The nearest plain level, which answers the pie rule in the rival's place.
    #[serde(deserialize_with = "read_level")]
    pub level: Level,
    /// What is added to the score of an action of each manner.
    #[serde(default)]
    tastes: BTreeMap<Manner, Score>,
    /// Without a mind, the rival is its level.
    wachesaw: Option<Mind>,
    chess_gold: Option<Mind>,
    lines: BTreeMap<Moment, Vec<String>>,
}

/// What a rival may remark on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Moment {
    Starts,
    Takes,
    IsTaken,
    Wins,
    Loses,
}

impl Rival {
    /// Everyone, weakest first.
    pub fn ladder() -> &'static [Rival] {
        static RIVALS: LazyLock<Vec<Rival>> = LazyLock::new(|| {
            json::typed(include_str!("../../../data/rivals.json")).expect("data/rivals.json is valid")
        });
        &RIVALS
    }

    pub fn named(name: &str) -> Option<&'static Rival> {
        let name = normal_name(name);
        Rival::ladder().iter().find(|rival| rival.id == name)
    }

    /// Has the computer play `side` as this rival.
    pub fn seat<G: Game>(&'static self, record: &mut Record<G>, side: Side) {
        *(if side == Side::White { &mut record.white } else { &mut record.black }) = Player::Computer(self.level);
        record.rival = Some(self);
    }

    /// One of the lines for a moment. They take turns as `count` rises.
    pub fn line(&self, moment: Moment, count: u64) -> Option<&str> {
        let lines = self.lines.get(&moment)?;
        Some(&lines[count.checked_rem(lines.len() as u64)? as usize])
    }
}

impl PartialEq for Rival {
    fn eq(&self, other: &Rival) -> bool {
        self.id == other.id
    }
}

fn read_level<'de, D: Deserializer<'de>>(number: D) -> Result<Level, D::Error> {
    Level::from_number(u8::deserialize(number)?).ok_or_else(|| serde::de::Error::custom("there is no such level"))
}
