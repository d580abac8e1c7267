//! What two players agree on before a game.

#[cfg(feature = "server")]
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::player::Pool;
use super::tournament::Fixture;
use crate::core::play::TimeControl;

#[cfg(feature = "server")]
pub(crate) const CLOCK_SECONDS: RangeInclusive<u32> = 1..=10_800;
#[cfg(feature = "server")]
pub(crate) const CLOCK_INCREMENT: RangeInclusive<u32> = 0..=180;
#[cfg(feature = "server")]
pub(crate) const CLOCK_DAYS: RangeInclusive<u32> = 1..=14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(untagged, expecting = "the rules are a built-in name, or a rule file as an object")]
pub(crate) enum RulesChoice {
    /// A map such as `classic`, a mode such as `loot-boxes`, or a mix such as `kings+gold+pulse`, which is never rated.
    Named(String),
    /// A player's own map or mode file. It is never rated.
    #[cfg_attr(feature = "server", schema(value_type = Object))]
    File(Map<String, Value>),
}

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum SideChoice {
    White,
    Black,
    #[default]
    Random,
}

/// The terms as the server has settled them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Terms {
    /// The built-in name or the mix, or `null` for a player's own file.
    pub rules: Option<String>,
    /// The name that players see. In a player's own file it is their text.
    pub title: String,
    /// It also tells which game this is: every pool but `wachesaw` is Chess Gold.
    pub pool: Pool,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    /// Whether the second player may take over White after its first action.
    pub pie: bool,
    /// A tournament's game has no rematch, and to abort it is to resign.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Box<Fixture>>,
}

impl Terms {
    /// A game with days, or with no clock, is slow.
    pub fn is_live(&self) -> bool {
        self.clock.is_some_and(TimeControl::is_live)
    }
}
