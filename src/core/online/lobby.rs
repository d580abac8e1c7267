//! Finding a game: challenges, quick pairing and the lobby.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::player::{Player, Rating};
use super::terms::{RulesChoice, SideChoice, Terms};
use crate::core::play::TimeControl;

#[cfg(feature = "server")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ServerInfo {
    /// Always `wachesaw`.
    pub service: String,
    pub version: String,
    pub protocol: u32,
    /// An older client is refused.
    pub oldest_protocol: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct NewChallenge {
    pub rules: RulesChoice,
    /// The challenger's.
    #[serde(default)]
    pub side: SideChoice,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pie: bool,
    /// List it in the lobby.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub public: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Challenge {
    /// Eight letters and digits. Case, spaces and hyphens do not matter.
    pub code: String,
    pub challenger: Player,
    pub rating: Rating,
    pub terms: Terms,
    /// The challenger's.
    pub side: SideChoice,
    pub public: bool,
    pub expires_at: u64,
    /// The one friend who may accept it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitee: Option<Player>,
    /// The game, once someone has accepted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// A player's own map or mode, given only by `GET /challenges/CODE`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule_file: Option<Value>,
}

#[cfg(feature = "server")]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Challenges {
    #[cfg_attr(feature = "server", schema(max_items = 20))]
    pub challenges: Vec<Challenge>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Accepted {
    pub game: String,
}

/// A wish to be paired with anyone who wishes the same.
#[derive(Eq, Hash, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Seek {
    /// A built-in map or mode.
    pub rules: String,
    /// It must be live.
    pub clock: TimeControl,
    #[serde(default)]
    pub rated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Queue {
    #[serde(flatten)]
    pub seek: Seek,
    /// How many are waiting, the reader included if they are.
    pub waiting: u32,
}

#[derive(Default, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Lobby {
    /// Players with an open socket, the reader included.
    pub online: u32,
    /// Live games in progress.
    pub playing: u32,
    /// Only those in which somebody waits.
    #[cfg_attr(feature = "server", schema(max_items = 100))]
    pub queues: Vec<Queue>,
    /// The newest public challenges. A live one is listed only while its challenger is online.
    #[cfg_attr(feature = "server", schema(max_items = 50))]
    pub challenges: Vec<Challenge>,
}
