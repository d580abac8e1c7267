//! Leaderboards: each rating, the daily puzzle and the weekly challenge.

use serde::{Deserialize, Serialize};

use super::player::Player;

/// What each failure or hint adds to a daily puzzle's time.
#[cfg(feature = "server")]
pub(crate) const SLIP_SECONDS: u32 = 60;
/// A slower solution counts as this.
pub(crate) const SLOWEST_SECONDS: u32 = 3_600;
/// Of both sides, in a weekly challenge that is sent in.
pub(crate) const MOST_WEEKLY_ACTIONS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ranking {
    Wachesaw,
    Chess,
    ChessGold,
    Daily,
    Weekly,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Among {
    #[default]
    Everyone,
    /// Those who chose the caller's region.
    Region,
    /// The caller and their friends.
    Friends,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Region {
    Africa,
    EastAsia,
    Europe,
    LatinAmerica,
    MiddleEast,
    NorthAmerica,
    Oceania,
    SouthAndCentralAsia,
    SoutheastAsia,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct RegionChoice {
    /// `null` leaves every region.
    pub region: Option<Region>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Placing {
    /// From 1. Equal scores share a place.
    pub place: u32,
    pub player: Player,
    /// A rating; the daily puzzle's seconds; or the actions that the weekly challenge took.
    pub score: i32,
    /// A provisional rating comes after every settled one.
    pub provisional: bool,
}

/// One page, from the best score down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Leaderboard {
    pub items: Vec<Placing>,
    /// If there are more, pass this as `before`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<String>,
    /// How many players it holds.
    pub total: u32,
    /// The caller's own, on every page.
    pub mine: Option<Placing>,
    /// The one that the caller has chosen.
    pub region: Option<Region>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct DailyEntry {
    /// On the player's own calendar, in days since 1 January 1970.
    pub day: i32,
    /// The solver's own. The server plays the replies.
    pub actions: Vec<String>,
    /// From first seeing the puzzle to solving it.
    pub seconds: u32,
    /// Failures and hints.
    pub slips: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct WeeklyEntry {
    /// Week 0 began on Monday 29 December 1969.
    pub week: i32,
    /// The game's, in decimal. The rival's choices follow from it.
    pub seed: String,
    /// Both sides', in order.
    pub actions: Vec<String>,
}
