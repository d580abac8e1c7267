//! Clubs, their members, and the matches between them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::player::Player;
use super::terms::Terms;
use crate::core::play::TimeControl;

/// The topic of `changed` for my club and its matches.
pub(crate) const CLUB_TOPIC: &str = "club";
/// In characters.
pub(crate) const CLUB_NAME_LENGTH: RangeInclusive<usize> = 3..=24;
pub(crate) const LONGEST_MOTTO: usize = 120;
#[cfg(feature = "server")]
pub(crate) const MATCH_BOARDS: RangeInclusive<u32> = 1..=25;

/// Each part is one of the game's own, by its number from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Emblem {
    /// Up to 3.
    pub shape: u8,
    /// Up to 3.
    pub pattern: u8,
    /// Up to 7.
    pub color: u8,
    /// Up to 11.
    pub sign: u8,
}

impl Emblem {
    /// How many there are of each part.
    pub const CHOICES: Emblem = Emblem { shape: 4, pattern: 4, color: 8, sign: 12 };

    pub fn parts(self) -> [u8; 4] {
        [self.shape, self.pattern, self.color, self.sign]
    }
}

/// From the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClubRole {
    /// Has asked to join.
    Applicant,
    Member,
    /// Admits and removes members, and arranges matches.
    Officer,
    /// Also gives roles, and changes the club.
    Leader,
}

/// A line of the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Club {
    pub id: String,
    /// Empty if its last member has left, or the operator has hidden it.
    pub name: String,
    pub emblem: Emblem,
    pub members: u32,
    /// Three for each match won, and one for each drawn.
    pub points: u32,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// What a leader may change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Charter {
    /// It counts only as the club is founded.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub motto: String,
    #[serde(default)]
    pub emblem: Emblem,
    /// Whoever wants to join must be admitted by an officer.
    #[serde(default)]
    pub closed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ClubView {
    pub club: Club,
    pub motto: String,
    pub closed: bool,
    pub leader: Player,
    /// In the table, if it is among the first thousand.
    pub place: Option<u32>,
    /// The caller's, in this club.
    pub role: Option<ClubRole>,
}

/// Both or neither.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Membership {
    pub club: Option<Club>,
    pub role: Option<ClubRole>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Member {
    pub player: Player,
    pub role: ClubRole,
    /// Two for each game won for the club, and one for each drawn.
    pub points: u32,
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Appointment {
    /// An id, or an account's name.
    pub player: String,
    /// `null` removes them from the club.
    pub role: Option<ClubRole>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct NewClubMatch {
    /// The other club's id.
    pub against: String,
    /// A built-in map or mode.
    pub rules: String,
    pub clock: TimeControl,
    #[serde(default)]
    pub rated: bool,
    /// How many games, from 1 to 25.
    pub boards: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClubMatchStage {
    Offered,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ClubMatch {
    pub id: String,
    /// The club that offered it.
    pub home: ClubSide,
    pub away: ClubSide,
    pub terms: Terms,
    pub boards: u32,
    pub stage: ClubMatchStage,
    /// When the offer lapses, or after which no more games begin.
    pub closes_at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ClubSide {
    pub club: Club,
    /// Two for each game won, and one for each drawn.
    pub score: u32,
    /// How many of its members are waiting for an opponent.
    pub waiting: u32,
}

/// One game of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ClubBoard {
    pub game: String,
    pub home: Player,
    pub away: Player,
    /// 2, 1 or 0, once it is over.
    pub home_score: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ClubMatchView {
    pub summary: ClubMatch,
    #[cfg_attr(feature = "server", schema(max_items = 25))]
    pub games: Vec<ClubBoard>,
    /// The caller's, in whichever club.
    pub membership: Membership,
    /// The caller is waiting for an opponent.
    pub seated: bool,
}
