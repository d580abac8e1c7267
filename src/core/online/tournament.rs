//! Tournaments: knockout and Swiss.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::player::Player;
use super::terms::{RulesChoice, Terms};
use crate::core::play::TimeControl;

/// In characters.
pub(crate) const TOURNAMENT_NAME_LENGTH: RangeInclusive<usize> = 3..=40;
#[cfg(feature = "server")]
pub(crate) const MOST_ENTRANTS: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Format {
    Knockout,
    Swiss,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct NewTournament {
    pub name: String,
    pub format: Format,
    pub rules: RulesChoice,
    pub clock: TimeControl,
    #[serde(default)]
    pub rated: bool,
    /// List it for anyone to find.
    #[serde(default)]
    pub public: bool,
    /// Without it, the tournament waits for its host to start it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts_in_seconds: Option<u32>,
    /// The most rounds of a Swiss: 5 unless it is given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounds: Option<u32>,
    /// Between a round's last game and the next round: 15 unless it is given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub break_seconds: Option<u32>,
    /// For each side's first action in a live game: 60 unless it is given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wait_seconds: Option<u32>,
}

/// What ties a game to its tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Fixture {
    pub id: String,
    /// In a live game, a side that takes longer over its first action forfeits.
    pub wait_seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    /// It has not started.
    Open,
    Playing,
    Finished,
    /// By its host, or for want of two entrants.
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct TournamentCard {
    pub id: String,
    pub name: String,
    pub format: Format,
    pub terms: Terms,
    /// `null` for the server's regular tournaments.
    pub host: Option<Player>,
    pub phase: Phase,
    /// Until the first round, or the next. `null` during a round, and while it waits for its host.
    pub next_in_ms: Option<u64>,
    /// The latest to have begun, from 1.
    pub round: u32,
    /// How many there are to be, with the entrants as they are.
    pub rounds: u32,
    pub entrants: u32,
    pub winner: Option<Player>,
    /// The caller has joined, and has not withdrawn.
    pub joined: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct TournamentView {
    pub card: TournamentCard,
    /// Every entrant, from first place to last.
    #[cfg_attr(feature = "server", schema(max_items = 256))]
    pub standings: Vec<Entrant>,
    /// A knockout's whole bracket so far, or one round of a Swiss.
    #[cfg_attr(feature = "server", schema(max_items = 256))]
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Entrant {
    pub player: Player,
    /// From 1, by rating on joining. Those who join a Swiss late come last.
    pub seed: u32,
    pub rating: i32,
    /// They left, or did not turn up, and are not paired.
    pub withdrawn: bool,
    /// A win or a bye is 1, and a draw a half.
    pub points: f32,
    /// The sum of the opponents' points.
    pub buchholz: f32,
    /// The sum of the points of the opponents beaten, and half those of the opponents drawn with.
    pub sonneborn_berger: f32,
}

/// Two entrants who meet in a round, named by their seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Pairing {
    pub round: u32,
    /// From 0. In a knockout, board B takes the winners of boards 2B and 2B + 1.
    pub board: u32,
    /// Begins as White.
    pub first: u32,
    /// `null` is a bye.
    pub second: Option<u32>,
    /// A knockout's first game was drawn, and this is the second, with the sides exchanged.
    pub replayed: bool,
    /// `null` until both players are free to begin it.
    pub game: Option<String>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Verdict {
    First,
    Second,
    /// In a knockout, both games were drawn and the better seed goes through.
    Draw,
    FirstByForfeit,
    SecondByForfeit,
    /// Nobody turned up.
    Neither,
    Bye,
}

impl Format {
    /// For so many entrants. A Swiss stops short of `most` once everybody has met.
    pub fn rounds(self, entrants: u32, most: u32) -> u32 {
        match self {
            Format::Knockout => entrants.max(2).next_power_of_two().ilog2(),
            Format::Swiss if entrants < 2 => most,
            Format::Swiss => most.min(entrants.next_multiple_of(2) - 1),
        }
    }
}

impl Pairing {
    pub fn has(&self, seed: u32) -> bool {
        self.first == seed || self.second == Some(seed)
    }

    pub fn winner(&self, format: Format) -> Option<u32> {
        match self.verdict? {
            Verdict::First | Verdict::FirstByForfeit | Verdict::Bye => Some(self.first),
            Verdict::Second | Verdict::SecondByForfeit => self.second,
            Verdict::Draw if format == Format::Knockout => self.second.map(|second| second.min(self.first)),
            Verdict::Draw | Verdict::Neither => None,
        }
    }
}
